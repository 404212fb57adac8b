// The messages that float over the page: a problem, and the sign that the solver is slow to answer.

/** @import { Change, Fault, Scene, Status } from "../types.js" */
/** @import { Content, Part } from "./parts.js" */

import { dismiss, marked, stop } from "../state/state.js";
import { button, h } from "./parts.js";
import { sentence } from "./tile.js";

// The solver's message for these quotes what was typed or saved, so it helps to find the place.
const QUOTING = ["UNKNOWN_TILE", "AMBIGUOUS_TILE", "TOO_MANY_COPIES", "badValue", "badRecord", "badMatch"];

/** @type {(scene: Scene, problem: Fault & { why?: string }) => Content} */
export function problemText(scene, { words: name, why, detail }) {
  const { words, state } = scene;
  const english = h("small", { lang: "en" }, detail);
  return h(
    "div",
    {},
    h("p", {}, why ? sentence(scene, words.becauseOf(why)) : (words.problems[name] ?? words.problems.refused)),
    detail &&
      (QUOTING.includes(name) && state.language === "en"
        ? english
        : h("details", {}, h("summary", {}, words.inEnglish), english)),
  );
}

/** @type {(scene: Scene, retry: Change) => Part} */
const tokenForm = ({ words }, retry) =>
  h(
    "form",
    { id: "token", onsubmit: (/** @type {{ token: string }} */ { token }) => marked(retry, { token: token.trim() }) },
    h("input", {
      name: "token",
      type: "password",
      required: true,
      pattern: "\\s*[!-~]+\\s*",
      "aria-label": words.token,
    }),
    h("button", { class: "action" }, words.proceed),
  );

/** @type {(scene: Scene, status: Status) => Part} */
export function notices(scene, { isSlow }) {
  const {
    words,
    book,
    state: { problem },
  } = scene;
  const needsToken = problem?.words === "needsToken" || problem?.words === "tokenRefused";
  const error = problem &&
    !isSlow && [
      problemText(scene, problem),
      problem.retry && (needsToken ? tokenForm(scene, problem.retry) : button(words.tryAgain, problem.retry)),
      // With no scene behind it, closing the message would leave nothing to press.
      book && button("×", dismiss, "close", { "aria-label": words.close }),
    ];
  return h(
    "div",
    { id: "notices" },
    h("div", { id: "error", role: "alert" }, error),
    h("div", { id: "waiting", role: "status" }, isSlow && [h("p", {}, words.waiting), button(words.cancel, stop)]),
  );
}
