// The editor of a starting position. It holds text, and nothing reaches the table until all of it has been read.

/** @import { AnalyseScene, Ask, Change, Editor, Keys, Scene, State } from "../types.js" */

import { analyseScene } from "../scene/analyse.js";
import { sorted } from "../scene/rack.js";
import { EMPTY, withAnalysis } from "./analyse.js";
import { withoutFinish } from "./hand.js";
import { analysisOf, groupsText, keysOf, snakeCase } from "./link.js";
import { faultOf } from "./problem.js";
import { marked } from "./state.js";

/** The key that holds the start's hand. With moves, `hand` is only how the rack is laid out after them. */
export const handKey = (/** @type {Keys} */ keys) => ("dealt" in keys ? "dealt" : "hand");

/**
 * The key for a field that the solver refused.
 * @type {(keys: Keys, field: string) => string}
 */
function keyOf(keys, field) {
  if (field === "rules.preset") return "rules";
  if (field.startsWith("rules.")) return snakeCase(field).replace("rules.", "rule.");
  if (/^(tiles|layout)/.test(field)) return handKey(keys);
  if (field === "midway.turn") return "first";
  return /^(midway|open_tile)/.test(field) ? "open" : field;
}

/**
 * Puts a position on the table. If it is refused, all of it waits in the editor to be corrected.
 * @type {(state: State, ask: Ask, keys: Keys, isTyped?: boolean) => Promise<State>}
 */
export async function withPosition(state, ask, keys, isTyped = false) {
  try {
    const analysis = await analysisOf(ask, keys);
    const { book, round } = await analyseScene(ask, state, analysis);
    if (isTyped && analysis.open.length > 1) analysis.isStarter = false;
    const isUngrouped = isTyped && round && !analysis.moves.length && analysis.hand.groups.length === 1;
    return withAnalysis(state, isUngrouped ? { ...analysis, hand: await sorted(ask, book, analysis.tiles) } : analysis);
  } catch (error) {
    const fault = faultOf(error);
    const field = keyOf(keys, fault.field);
    const target = ["wild", "open"].includes(field) ? field : handKey(keys);
    const dialog = { kind: /** @type {const} */ ("editor"), keys, target, fault: { ...fault, field } };
    return {
      ...state,
      screen: "analyse",
      analysis: state.analysis ?? { ...EMPTY, rules: state.choices.rules },
      dialog,
    };
  }
}

/** @type {(state: State, keys: Keys) => State} */
const editing = (state, keys) => ({ ...state, dialog: { kind: "editor", keys, target: handKey(keys) } });

/** @type {Change<AnalyseScene>} */
export const editStart = ({ state, analysis }) =>
  editing(state, keysOf({ ...analysis, hand: withoutFinish(analysis.hand) }));

/** @type {Change<AnalyseScene>} */
export const newPosition = ({ state, analysis: { rules, players } }) =>
  editing(state, keysOf({ ...EMPTY, rules, players, wild: "" }));

/** @param {State} state */
const editorOf = ({ dialog }) => /** @type {Editor} */ (dialog);

/** @type {(keys: Keys) => Change<Scene>} */
export const editKeys = (keys) =>
  marked(
    ({ state }) => {
      const { keys: old, target, fault } = editorOf(state);
      const next = { ...old, ...keys };
      if (keys.players && Number(next.first) >= Number(keys.players)) next.first = "";
      const tapped = ["hand", "dealt", "wild", "open"].find((key) => key in keys);
      return { ...state, dialog: { kind: "editor", keys: next, target: tapped ?? target, fault } };
    },
    { field: Object.keys(keys).join() },
  );

/** @type {(target: string) => Change<Scene>} */
export const chooseTarget =
  (target) =>
  ({ state }) => ({ ...state, dialog: { ...editorOf(state), target } });

/** @type {(tile: string) => Change<Scene>} */
export const tapIn = (tile) => (scene, ask) => {
  const { keys, target } = editorOf(scene.state);
  return editKeys({ [target]: target === "wild" ? tile : `${keys[target] ?? ""} ${tile}`.trim() })(scene, ask);
};

/** @type {(tile: string) => Change<Scene>} */
export const tapOut = (tile) => (scene, ask) => {
  if (!scene.entered) return scene.state;
  const groups = scene.entered.map((tiles) => [...tiles]);
  const group = groups.filter((tiles) => tiles.includes(tile)).at(-1);
  group?.splice(group.lastIndexOf(tile), 1);
  return editKeys({ [editorOf(scene.state).target]: groupsText(groups.filter(({ length }) => length)) })(scene, ask);
};

/** @type {Change<Scene>} */
export const applyEditor = ({ state }, ask) => withPosition(state, ask, editorOf(state).keys, true);
