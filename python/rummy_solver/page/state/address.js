// The part of the URL after `#`, which names a screen or holds a position.

/** @import { Ask, Change, Review, State } from "../types.js" */

import { sceneOf } from "../scene/scene.js";
import { dealAnalysis } from "./analyse.js";
import { withPosition } from "./editor.js";
import { keysIn, linkOf, rulesIn } from "./link.js";
import { Problem } from "./problem.js";
import { USUAL_CHOICES } from "./state.js";

/** @param {State} state */
export const addressOf = ({ screen, analysis }) =>
  screen === "analyse" && analysis ? linkOf(analysis) : `#${screen === "setup" ? "new" : screen}`;

/** @type {(state: State, ask: Ask, address: string) => State | Promise<State>} */
function arrive(state, ask, address) {
  const { game, analysis, review, choices } = state;
  if (address === "#new") return { ...state, screen: "setup" };
  if (address === "#review" && review) return { ...state, screen: "review" };
  if (["", "#", "#play", "#review"].includes(address)) return { ...state, screen: game ? "play" : "setup" };
  if (analysis && (address === "#analyse" || address === linkOf(analysis))) return { ...state, screen: "analyse" };
  const keys = keysIn(address);
  if ("hand" in keys || "wild" in keys) return withPosition(state, ask, keys);
  return dealAnalysis("rules" in keys ? rulesIn(keys) : choices.rules)({ state }, ask);
}

/**
 * Goes to an address. If what was stored for it cannot be shown, Setup says so, and a stored game stays as it is.
 * @param {string} address
 * @param {{ review?: Review, isReload?: boolean }} [entry] What the browser's history has for that address.
 * @returns {Change<{ state: State }>}
 */
export const visit =
  (address, { review, isReload } = {}) =>
  async ({ state: before }, ask) => {
    const isOther = review && JSON.stringify(review.record) !== JSON.stringify(before.review?.record);
    const form = isReload && { editor: "analyse", rules: address === "#new" ? "setup" : "analyse" };
    // What is stored may be the bare record, with no step.
    const kept = before.review && !before.review.record ? { record: Object(before.review), step: 0 } : before.review;
    const state = { ...before, dialog: null, review: isOther ? review : kept };
    try {
      const next = await arrive(state, ask, address);
      // A form that was being filled in comes back after a reload, but a question does not.
      const isResumed =
        form && Reflect.get(form, before.dialog?.kind ?? "") === next.screen && next.analysis === before.analysis;
      await sceneOf(next, ask);
      return isResumed && !next.dialog ? { ...next, dialog: before.dialog } : next;
    } catch (error) {
      if (error instanceof Problem && error.isOutage) throw error;
      const setup = { ...state, screen: /** @type {const} */ ("setup"), problem: new Problem("lost") };
      const isSound = await sceneOf(setup, ask).then(Boolean, (cause) => cause.isOutage);
      const analysis = address === "#analyse" ? null : state.analysis;
      return { ...setup, analysis, choices: isSound ? state.choices : USUAL_CHOICES };
    }
  };
