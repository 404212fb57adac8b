// The names of the moves. The solver says which of them are legal, and what they lead to.

/** @import { Kind, Move, Pile, Round } from "../types.js" */

/** The player's seat, in Play and in Analyse. */
export const YOU = 0;

export const DRAW_OPEN = "MOVE_KIND_DRAW_OPEN";
export const DRAW_CLOSED = "MOVE_KIND_DRAW_CLOSED";
export const DISCARD = "MOVE_KIND_DISCARD";
export const DECLARE = "MOVE_KIND_DECLARE";
export const WRONG_SHOW = "MOVE_KIND_WRONG_SHOW";
export const DROP = "MOVE_KIND_DROP";
export const SKIP = "MOVE_KIND_SKIP";
export const FORFEIT = "MOVE_KIND_FORFEIT";

/** @type {Record<Pile, Kind>} */
export const DRAW_FROM = { open: DRAW_OPEN, closed: DRAW_CLOSED };

/** @param {string} kind */
export const pileOf = (kind) => /** @type {Pile[]} */ (["open", "closed"]).find((pile) => DRAW_FROM[pile] === kind);

/** @param {Move} move */
export const givesTile = ({ kind }) => [DISCARD, DECLARE, WRONG_SHOW].includes(kind);

/**
 * Whether the player must say which tile it was.
 * @param {Move} move
 */
export const needsTile = (move) =>
  move.seat === YOU ? givesTile(move) || move.kind === DRAW_CLOSED : givesTile(move) && move.kind !== DECLARE;

/**
 * Which of a seat's turns a move is in. As in a review's lesson, a missed turn does not count.
 * @type {(moves: Move[], index: number) => number}
 */
export const turnNumber = (moves, index) =>
  moves.slice(0, index + 1).filter(({ seat, kind }) => seat === moves[index].seat && (pileOf(kind) || kind === DROP))
    .length;

/**
 * The index of each move, by turn: a draw together with the move that follows it, or any other move by itself.
 * @param {Move[]} moves
 */
export function turnsOf(moves) {
  /** @type {number[][]} */
  const turns = [];
  for (const [index, { seat }] of moves.entries()) {
    if (moves[index - 1]?.seat === seat && pileOf(moves[index - 1].kind)) turns.at(-1)?.push(index);
    else turns.push([index]);
  }
  return turns;
}

/** @param {Round} round */
export const viewOf = (round) => round.afterDraw ?? round.beforeDraw;

/** @type {(round: Round, seat?: number) => boolean} */
export const isPlaying = (round, seat = YOU) =>
  round.turn !== undefined && round.outcomes[seat] === "OUTCOME_UNSPECIFIED";
