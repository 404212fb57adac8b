// An analysis. The solver replays its moves from the starting position, and stops at the first that does not fit.

/** @import { AnalyseScene, Analysis, Ask, State } from "../types.js" */

import { laidOut } from "../state/hand.js";
import { YOU } from "../state/moves.js";
import { bookOf } from "./book.js";
import { rackOf, sideOf } from "./rack.js";

/** More make no difference to a hint. */
export const MOST_TURNS = 20;

/**
 * A guess from the height of the pile, for a player who has not said.
 * @param {Analysis} analysis
 */
export const likelyTurns = ({ open, players }) => Math.floor(Math.max(open.length - 1, 0) / players);

/** @type {(ask: Ask, analysis: Analysis) => ReturnType<typeof ask<"FollowRound">>} */
export async function follow(ask, analysis) {
  const { rules, wild, tiles, open, isStarter, picked, turns, players, first, moves } = analysis;
  const { handSize } = (await ask("GetRules", { rules })).rules;
  const turnsTaken = Math.min(turns ?? likelyTurns(analysis), MOST_TURNS);
  const start =
    isStarter && open.length === 1 && !picked && !turns && tiles.length === handSize
      ? { openTile: open[0], dealer: (first + players - 1) % players }
      : { midway: { openPile: open, openIsStarter: isStarter, turn: first, turnsTaken, justPicked: picked } };
  return ask("FollowRound", { rules, wild, tiles, players, seat: YOU, ...start, moves, stopAtMisfit: true });
}

/** @type {(ask: Ask, state: State, analysis: Analysis) => Promise<Omit<AnalyseScene, "state" | "words">>} */
export async function analyseScene(ask, state, analysis) {
  const { rules, wild, tiles, hand, open, isStarter, turns } = analysis;
  const book = await bookOf(ask, rules, wild);
  if (tiles.length < book.rules.handSize) {
    return { analysis, book, pile: open, moves: [], ...(await rackOf(ask, book, laidOut(hand, tiles))) };
  }
  const { round, moves, misfit } = await follow(ask, analysis);
  const priceAfter = async (/** @type {number} */ count) =>
    (await follow(ask, { ...analysis, turns: count })).round.dropPoints;
  const mayMatter = turns === null && !isStarter && round.turn === YOU && !round.hasDrawn;
  const needsTurns = mayMatter && (await priceAfter(0)) !== (await priceAfter(1));
  const side = await sideOf(ask, book, round, hand, state.hint === analysis);
  return { analysis, book, round, moves, misfit, needsTurns, ...side };
}
