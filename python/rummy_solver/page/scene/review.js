// A graded record, at one of its steps.

/** @import { Ask, Book, Decision, Hand, Move, Review, ReviewScene } from "../types.js" */

import { laidOut, lastCopy, withDrawn } from "../state/hand.js";
import { DISCARD, givesTile, pileOf, viewOf, WRONG_SHOW } from "../state/moves.js";
import { Problem } from "../state/problem.js";
import { bookOf, readTiles, respelled } from "./book.js";
import { rackOf, sorted } from "./rack.js";

/** @param {Decision} decision */
export const isMistake = ({ grade }) => grade !== "GRADE_BEST" && grade !== "GRADE_GOOD";

/** @type {(ask: Ask, review: Review) => Promise<Omit<ReviewScene, "state" | "words">>} */
export async function reviewScene(ask, review) {
  const { rules, wild, players, seat, dealer, emptySeats } = review.record;
  const book = await bookOf(ask, rules, wild);
  // A file may spell its tiles in any way, and replies keep the spelling.
  const [tiles, [openTile], moves] = await Promise.all([
    readTiles(ask, rules, ...review.record.tiles),
    readTiles(ask, rules, review.record.openTile),
    respelled(ask, rules, review.record.moves),
  ]);
  const graded = await ask("ReviewRound", { ...review.record, tiles, openTile, moves });
  const decision = graded.decisions[review.step];
  if (!decision) throw new Problem("nothingToReview");

  const start = { rules, wild, players, seat, dealer, emptySeats, tiles, openTile };
  const { round } = await ask("FollowRound", { ...start, moves: moves.slice(0, decision.moveIndex) });
  const { played, best } = decision;
  // Sorting the tiles of a wrong show could make a valid one.
  const hand =
    played.kind === WRONG_SHOW
      ? laidOut({ groups: review.shown ?? [], finish: played.tile }, decision.tiles)
      : await sortedFor(ask, book, decision.tiles, isMistake(decision) ? best : played);
  const target = (/** @type {Move} */ { kind, tile }) => pileOf(kind) ?? lastCopy(hand, tile);
  const marks = isMistake(decision) ? { advised: target(best), mistaken: target(played) } : { advised: target(played) };
  return { review, graded, book, pile: viewOf(round).table.openPile, ...marks, ...(await rackOf(ask, book, hand)) };
}

/**
 * The tile that a good move gives up lies apart. A sort of all the tiles could put it in a meld.
 * @type {(ask: Ask, book: Book, tiles: string[], move: Move) => Promise<Hand>}
 */
async function sortedFor(ask, book, tiles, move) {
  if (!givesTile(move) || !move.tile) return sorted(ask, book, tiles);
  const kept = tiles.filter((_, index) => index !== tiles.indexOf(move.tile));
  return withDrawn(await sorted(ask, book, kept), move.tile, move.kind === DISCARD ? "last" : "finish");
}
