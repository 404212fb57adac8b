// Changes to an analysis. Each enters, corrects or removes one entry where it stands, and the solver replays the rest.

/** @import { AnalyseScene, Analysis, Ask, Change, Entry, Hand, Move, Pile, Place, Rules, State } from "../types.js" */

import { follow, likelyTurns } from "../scene/analyse.js";
import { bookOf } from "../scene/book.js";
import { sorted } from "../scene/rack.js";
import { NO_HAND, withDrawn } from "./hand.js";
import { asEntered } from "./link.js";
import { DECLARE, DISCARD, DRAW_CLOSED, DRAW_FROM, SKIP, YOU } from "./moves.js";
import { Problem, whyNot } from "./problem.js";
import { afterDeal } from "./state.js";

const UNDOS_KEPT = 40;

/** @type {Omit<Analysis, "rules">} */
export const EMPTY = {
  wild: "none",
  tiles: [],
  open: [],
  isStarter: true,
  picked: "",
  turns: null,
  players: 2,
  first: YOU,
  moves: [],
  hand: NO_HAND,
};

/**
 * Every change but a regrouping comes through here, so Undo can take it back.
 * @type {(state: State, analysis: Analysis) => State}
 */
export const withAnalysis = (state, analysis) => ({
  ...state,
  screen: "analyse",
  dialog: null,
  analysis,
  earlier: state.analysis ? [...state.earlier, state.analysis].slice(-UNDOS_KEPT) : [],
});

/** @param {AnalyseScene} scene */
export const canUndo = ({ state, analysis }) => state.earlier.length > 0 || analysis.moves.length > 0;

/**
 * With nothing earlier, as for a link that has just been opened, the last move goes.
 * @type {Change<AnalyseScene>}
 */
export const undo = ({ state, analysis }) => ({
  ...state,
  hint: null,
  analysis: state.earlier.at(-1) ?? { ...analysis, moves: analysis.moves.slice(0, -1) },
  earlier: state.earlier.slice(0, -1),
});

/** @type {(rules: Rules, players?: number) => Change<{ state: State }>} */
export const dealAnalysis =
  (rules, players = 2) =>
  async ({ state }, ask) => {
    const { record } = await ask("PlayRound", { rules, players, seed: `${state.seed}`, seat: YOU });
    const { wild, tiles, openTile } = record;
    const hand = await sorted(ask, await bookOf(ask, rules, wild), tiles);
    return withAnalysis(afterDeal(state), { ...EMPTY, rules, wild, tiles, open: [openTile], players, hand });
  };

/** @type {(hasHadOne: boolean) => Change<AnalyseScene>} */
export const answerTurns =
  (hasHadOne) =>
  ({ state, analysis }) =>
    withAnalysis(state, { ...analysis, turns: hasHadOne ? Math.max(1, likelyTurns(analysis)) : 0 });

/**
 * The analysis with some moves in the place of `count` others. It is refused if one of the new ones does not fit.
 * @type {(ask: Ask, analysis: Analysis, index: number, count: number, ...added: Move[]) => Promise<Analysis>}
 */
async function spliced(ask, analysis, index, count, ...added) {
  const moves = [...analysis.moves];
  moves.splice(index, count, ...added.map(asEntered));
  const { moves: made, misfit } = await follow(ask, { ...analysis, moves });
  const isNew = made.length >= index && made.length < index + added.length;
  if (misfit && isNew) throw new Problem(misfit.reason, { why: whyNot(misfit) });
  return { ...analysis, moves };
}

/**
 * A move in the position on screen. If a later move does not fit, this one goes in before it.
 * @type {(move: Move, hand?: Hand) => Change<AnalyseScene>}
 */
export const enter = (move, hand) => async (scene, ask) => {
  const shown = { ...scene.analysis, hand: scene.hand };
  const analysis = await spliced(ask, shown, scene.moves.length, 0, move);
  return withAnalysis({ ...scene.state, analysis: shown }, { ...analysis, hand: hand ?? scene.hand });
};

/**
 * A draw by whoever is to play. An opponent's is entered together with the discard that follows it.
 * @type {(pile: Pile, place?: Place) => Change<AnalyseScene>}
 */
export const enterDraw = (pile, place) => async (scene, ask) => {
  const { state, analysis, round, moves, hand } = scene;
  const draw = { seat: round?.turn ?? YOU, kind: DRAW_FROM[pile], tile: "" };
  const asking = { kind: /** @type {const} */ ("entry"), index: moves.length };
  if (draw.seat !== YOU) {
    await spliced(ask, analysis, moves.length, 0, draw);
    return { ...state, dialog: { ...asking, question: "discarded", draw, move: { ...draw, kind: DISCARD } } };
  }
  if (pile === "open") return enter(draw, withDrawn(hand, scene.pile.at(-1) ?? "", place))(scene, ask);
  // The tile is not known yet, so a missed turn stands in to find out whether the turn may begin.
  await spliced(ask, analysis, moves.length, 0, { ...draw, kind: SKIP });
  return { ...state, dialog: { ...asking, question: "drawn", move: draw, place } };
};

/** @type {(index: number, replaces: boolean, move?: Move) => Change<AnalyseScene>} */
export const openEntry =
  (index, replaces, move) =>
  ({ state, analysis }) => ({
    ...state,
    dialog: { kind: "entry", index, replaces, move: move ?? analysis.moves[index] },
  });

/** @param {State} state */
const entryOf = ({ dialog }) => /** @type {Entry} */ (dialog);

/** @type {(part: Partial<Move>) => Change<AnalyseScene>} */
export const editEntry =
  (part) =>
  ({ state }) => ({
    ...state,
    dialog: { ...entryOf(state), move: { ...entryOf(state).move, ...part } },
  });

/** @type {Change<AnalyseScene>} */
export const showInstead = ({ state }) => ({
  ...state,
  dialog: { ...entryOf(state), question: undefined, move: { ...entryOf(state).move, kind: DECLARE } },
});

/** @type {(tile?: string) => Change<AnalyseScene>} */
export const finishEntry =
  (tile) =>
  async ({ state, analysis, hand }, ask) => {
    const { index, replaces, draw, place, question, move } = entryOf(state);
    const made = { ...move, tile: tile ?? move.tile };
    const changed = await spliced(ask, analysis, index, replaces ? 1 : 0, ...(draw ? [draw, made] : [made]));
    const isDrawn = question && made.kind === DRAW_CLOSED;
    return withAnalysis(state, isDrawn ? { ...changed, hand: withDrawn(hand, made.tile, place) } : changed);
  };

/** @type {(index: number, count: number) => Change<AnalyseScene>} */
export const removeMoves =
  (index, count) =>
  async ({ state, analysis }, ask) =>
    withAnalysis(state, await spliced(ask, analysis, index, count));
