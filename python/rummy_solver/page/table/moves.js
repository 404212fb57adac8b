// The kinds of move, and what a list of moves leaves in plain sight. The solver judges whether they are legal.

/** @import { Move } from "../solver/messages.js" */

/** The player's seat, in Play and in Analyse. */
export const YOU = 0;

export const DRAW_OPEN = "MOVE_KIND_DRAW_OPEN";
export const DRAW_CLOSED = "MOVE_KIND_DRAW_CLOSED";
export const DISCARD = "MOVE_KIND_DISCARD";
export const DECLARE = "MOVE_KIND_DECLARE";
const WRONG_SHOW = "MOVE_KIND_WRONG_SHOW";
export const DROP = "MOVE_KIND_DROP";
export const SKIP = "MOVE_KIND_SKIP";
export const FORFEIT = "MOVE_KIND_FORFEIT";

/** @typedef {"open" | "closed"} Pile */

export const DRAW_FROM = { open: DRAW_OPEN, closed: DRAW_CLOSED };

/**
 * The pile that a move draws from, if it is a draw.
 * @param {string} kind
 */
export const pileOf = (kind) => /** @type {Pile[]} */ (["open", "closed"]).find((pile) => DRAW_FROM[pile] === kind);

/**
 * The move that an `Action` of the advice asks for.
 * @param {string} action
 */
export const kindOf = (action) => action.replace("ACTION_", "MOVE_KIND_");

/** @param {Move} [move] */
export const isDraw = (move) => move?.kind === DRAW_OPEN || move?.kind === DRAW_CLOSED;

/** @param {Move} move */
export const isLeaving = ({ kind }) => [DROP, FORFEIT, WRONG_SHOW].includes(kind);

/**
 * @param {string[]} start
 * @param {Move[]} moves
 */
export function pileAfter(start, moves) {
  const pile = [...start];
  for (const { kind, tile } of moves) {
    if (kind === DRAW_OPEN) pile.pop();
    if (kind === DISCARD || kind === WRONG_SHOW) pile.push(tile);
  }
  return pile;
}

/**
 * Each draw together with the move that follows it. Any other move is a turn by itself.
 * @param {Move[]} moves
 */
export function turnsOf(moves) {
  /** @type {Move[][]} */
  const turns = [];
  for (const [index, move] of moves.entries()) {
    const before = moves[index - 1];
    if (isDraw(before) && before.seat === move.seat) turns.at(-1)?.push(move);
    else turns.push([move]);
  }
  return turns;
}
