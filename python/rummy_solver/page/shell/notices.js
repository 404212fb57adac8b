// The messages that float over the page: an error, and the sign that the solver is slow to answer.

import { words } from "../words/language.js";
import { all, byId, element, fill } from "./dom.js";
import { Problem } from "./problem.js";

const [notices, error, waiting] = ["notices", "error", "waiting"].map(byId);

/** An open dialog hides all that is outside it. */
function bringForward() {
  const parent = all("dialog[open]").at(-1) ?? document.body;
  if (notices.parentNode !== parent) parent.append(notices);
}
addEventListener("close", bringForward, { capture: true });

/**
 * @param {string} text
 * @param {() => void} click
 */
const button = (text, click) => element("button", { type: "button", class: "action", click }, text);

/**
 * @param {unknown} cause
 * @param {() => void} retry
 */
export function showError(cause, retry) {
  if (!(cause instanceof Problem)) reportError(cause);
  const { message, detail, isOutage } = cause instanceof Problem ? cause : new Problem(words.problems.unexpected);
  bringForward();
  fill(
    error,
    element("p", {}, message, detail && element("small", { lang: "en" }, ` ${detail}`)),
    isOutage && button(words.tryAgain, retry),
  );
}

export const clearError = () => fill(error);
error.addEventListener("click", clearError);
addEventListener("keydown", ({ key }) => key === "Escape" && clearError());

/** @param {() => void} cancel */
export function showWaiting(cancel) {
  clearError();
  bringForward();
  fill(waiting, element("p", {}, words.waiting), button(words.cancel, cancel));
}

export const clearWaiting = () => fill(waiting);
