// The form for house rules, which Setup and Analyse each apply to their own.

/** @import { Change, Rules, RulesForm, Scene, State } from "../types.js" */

import { bookOf, houseRules } from "../scene/book.js";
import { withPosition } from "./editor.js";
import { camelCase, keysOf } from "./link.js";
import { faultOf } from "./problem.js";
import { marked } from "./state.js";

/** @param {State} state */
const formOf = ({ dialog }) => /** @type {RulesForm} */ (dialog);

/** @type {Change<Scene>} */
export const openRules = ({ state, book }) => ({
  ...state,
  dialog: { kind: "rules", rules: { ...book.about.rules, preset: book.rules.preset } },
});

/** @type {(name: string, value: unknown) => Change<Scene>} */
export const editRule = (name, value) =>
  marked(
    ({ state }) => ({ ...state, dialog: { ...formOf(state), rules: { ...formOf(state).rules, [name]: value } } }),
    { field: name },
  );

/** @type {Change<Scene>} */
export const resetRules = ({ state }) => ({
  ...state,
  dialog: { kind: "rules", rules: { preset: formOf(state).rules.preset } },
});

/**
 * Changing the preset keeps the house rules, and the tiles of an analysis.
 * @type {(rules: Rules) => Change<Scene>}
 */
export const chooseRules =
  (chosen) =>
  async ({ state }, ask) => {
    const book = await bookOf(ask, chosen);
    const rules = { preset: book.rules.preset, ...houseRules(book) };
    if (state.screen === "analyse" && state.analysis)
      return withPosition(state, ask, keysOf({ ...state.analysis, rules }));
    const players = Math.min(state.choices.players, book.seats);
    // Only a deal shows whether these rules leave enough tiles.
    await ask("PlayRound", { rules, players: Math.max(players, 2) });
    return { ...state, dialog: null, choices: { ...state.choices, rules, players } };
  };

/** @type {Change<Scene>} */
export const applyRules = async (scene, ask) => {
  try {
    return await chooseRules(formOf(scene.state).rules)(scene, ask);
  } catch (error) {
    const field = camelCase(faultOf(error).field.replace("rules.", ""));
    return { ...scene.state, dialog: { ...formOf(scene.state), fault: { words: "BAD_RULE", detail: "", field } } };
  }
};
