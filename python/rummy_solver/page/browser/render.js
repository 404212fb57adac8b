// The one render. It draws a scene, and then brings the focus, the scroll and the address into line with it.

/** @import { AnalyseScene, Change, Scene, Status } from "../types.js" */

import { addressOf } from "../state/address.js";
import { page, screenOf } from "../views/page.js";
import { all, patch } from "./dom.js";
import { sliding } from "./motion.js";

/** @typedef {Scene & Partial<AnalyseScene>} Shown */

const FILE_NAME = "rummy-round.json";

/** @type {(act: (change: Change) => unknown) => (scene: Shown, status: Status, made?: Change) => void} */
export function renderer(act) {
  /** @type {Shown | undefined} */
  let shown;
  return (scene, status, made) => {
    const { state, words, moves } = scene;
    const before = shown?.book && shown;
    shown = scene;
    document.documentElement.lang = state.language;
    document.title = words.title;
    if (before?.state.dialog?.kind !== state.dialog?.kind) document.querySelector("dialog")?.close();

    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const draw = () => patch(all("#root")[0], [page(scene, status)], { act, isBusy: status.isBusy });
    const isNewScreen = !before || screenOf(before) !== screenOf(scene);
    if (made && !isNewScreen)
      sliding(draw, moves?.length === (before.moves?.length ?? 0) + 1 ? moves.at(-1) : undefined);
    else draw();

    const sheet = document.querySelector("dialog");
    if (sheet && !sheet.open) {
      sheet.showModal();
      all("#sheet-title")[0].focus();
    }
    if (made && state.dialog && "fault" in state.dialog && !made.field)
      all("[aria-invalid=true]").at(0)?.scrollIntoView({ block: "nearest" });
    if (state.problem !== before?.state.problem) all("#token input").at(0)?.focus();
    if (focused !== document.body && !focused.offsetParent) refocus(focused);
    if (!made) return;
    if (isNewScreen) scrollTo({ top: 0, behavior: "instant" });
    else reveal(before, scene);
    if (state.download && state.download !== before?.state.download) save(state.download.text);
    keepAddress(scene, made);
  };
}

/**
 * A tile keeps the focus when it moves. From anything else that has gone, the focus moves to the next thing to do.
 * @param {HTMLElement} gone
 */
function refocus(gone) {
  if (gone.isConnected && gone.closest("#notices")) return;
  const wanted = [
    `button[data-piece="${gone.dataset.piece}"]`,
    "#sheet-title",
    "#actions .main",
    "main .main",
    "#actions button",
    "main",
  ];
  const found = wanted.flatMap((selector) => all(selector)).find(({ offsetParent }) => offsetParent);
  found?.focus({ preventScroll: true });
}

/**
 * On a narrow screen, the panel is below the table.
 * @type {(before: Shown, scene: Shown) => void}
 */
function reveal(before, { advice, state, misfit, needsTurns }) {
  const show = (/** @type {string} */ selector) => all(selector).at(0)?.scrollIntoView({ block: "nearest" });
  if (state.screen === "review" && state.review?.step !== before.state.review?.step) show("#course");
  if (Boolean(advice) !== Boolean(before.advice)) show(advice ? "#follow" : "#board");
  if ((misfit && misfit !== before.misfit) || (needsTurns && !before.needsTurns)) show("#turn");
}

/** @param {string} text */
function save(text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: FILE_NAME }).click();
}

/**
 * Each entry of the history for a review holds its record, so that Back returns to that review.
 * @type {(scene: Scene, made: Change) => void}
 */
function keepAddress({ state }, { isArrival }) {
  const [address, review] = [addressOf(state), state.screen === "review" ? state.review : undefined];
  const isOther = JSON.stringify(review?.record) !== JSON.stringify(history.state?.review?.record);
  try {
    if (isArrival) history.replaceState({ review }, "", address);
    else if (address !== location.hash || isOther) history.pushState({ review }, "", address);
  } catch {
    // Safari allows only so many of these in a short time. The next change catches up.
  }
}
