// A position: how the table stood at some moment, the moves since then, and the hand as it is now.

/** @import { Move } from "../solver/messages.js" */
/** @import { Hand } from "../table/hand.js" */

import { NO_HAND, placeOf, without, withTile } from "../table/hand.js";
import { DISCARD, DRAW_OPEN, isDraw, isLeaving, pileAfter, YOU } from "../table/moves.js";
import { words } from "../words/language.js";

/**
 * @typedef {object} Table
 * @property {string[]} open The open pile, top last.
 * @property {boolean} isStarter Its top tile was dealt.
 * @property {string} picked The tile that the player has just taken from it.
 * @property {number | null} turns How many turns the player has finished, if that is known.
 * @property {number} players
 * @property {number} turn The seat that is to move. The player is at seat 0.
 *
 * @typedef {{ wild: string, hand: Hand, start: Table, moves: Move[] }} Position
 */

/** @type {Position} */
export const EMPTY = {
  wild: "none",
  hand: NO_HAND,
  start: { open: [], isStarter: false, picked: "", turns: null, players: 2, turn: YOU },
  moves: [],
};

/** @param {number} seat */
export const seatName = (seat) => (seat === YOU ? words.you : words.player(seat + 1));

/** @param {Position} position */
export const seatsOf = ({ start }) => Array.from({ length: start.players }, (_, seat) => seat);

/** @type {(position: Position, seat: number) => Move | undefined} */
export const leavingOf = ({ moves }, seat) => moves.find((move) => move.seat === seat && isLeaving(move));

/** @param {Position} position */
export const seatsStillIn = (position) => seatsOf(position).filter((seat) => !leavingOf(position, seat));

/** @param {Position} position */
export const isOver = (position) => Boolean(leavingOf(position, YOU)) || seatsStillIn(position).length === 1;

/**
 * Whether the moves go back to the deal, and so are the round's whole history.
 * @param {Position} position
 */
export const isFromDeal = ({ start, moves }) =>
  start.open.length === 1 && start.isStarter && !start.picked && !start.turns && moves[0]?.kind !== DISCARD;

/**
 * The table after the moves.
 * @param {Position} position
 * @returns {Table}
 */
export function tableOf(position) {
  const { start, moves } = position;
  const last = moves.at(-1);
  if (!last) return start;
  const stillIn = seatsStillIn(position);
  const turnsBefore = start.turns ?? Math.floor(Math.max(start.open.length - 1, 0) / start.players);
  return {
    open: pileAfter(start.open, moves),
    isStarter: start.isStarter && !moves.some(({ kind }) => kind === DRAW_OPEN || kind === DISCARD),
    picked: last.kind === DRAW_OPEN && last.seat === YOU ? last.tile : "",
    turns: turnsBefore + moves.filter(({ seat, kind }) => seat === YOU && kind === DISCARD).length,
    players: start.players,
    turn: isDraw(last) ? last.seat : (stillIn.find((seat) => seat > last.seat) ?? stillIn[0]),
  };
}

/**
 * Start afresh from the table as it is now, with some changes. The moves no longer lead there, so they go.
 * @param {Position} position
 * @param {Partial<Table>} changes
 * @returns {Position}
 */
export const restarted = (position, changes) => ({
  ...position,
  start: { ...tableOf(position), ...changes },
  moves: [],
});

/**
 * A pile of one tile is the tile that was dealt, unless turns have been played.
 * @param {Position} position
 * @param {string[]} open
 */
export const withPile = (position, open) =>
  restarted(position, { open, isStarter: open.length === 1 && !tableOf(position).turns });

/**
 * Another hand belongs to another round.
 * @param {Position} position
 * @param {Hand} hand
 */
export const withAnotherHand = (position, hand) => ({
  ...restarted(position, { picked: "", turns: null, turn: YOU }),
  hand,
});

/** @type {(position: Position, hand: Hand, ...moves: Move[]) => Position} */
export const after = (position, hand, ...moves) => ({ ...position, hand, moves: [...position.moves, ...moves] });

/**
 * The position before the player's last move, or before an opponent's last turn.
 * @param {Position} position
 * @returns {Position}
 */
export function undone(position) {
  const { hand, moves } = position;
  const { seat, kind, tile } = moves[moves.length - 1];
  if (seat !== YOU) return { ...position, moves: moves.slice(0, kind === DISCARD ? -2 : -1) };
  const before = { ...position, moves: moves.slice(0, -1) };
  if (kind === DISCARD) return { ...before, hand: withTile(hand, tile) };
  return tile && isDraw(moves.at(-1)) ? { ...before, hand: without(hand, placeOf(hand, tile)) } : before;
}
