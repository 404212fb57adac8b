// A player's tiles as they are laid out, and the ways to change that. Each returns a new hand.

/** @import { Arrangement, Hand, Place } from "../types.js" */

/** @type {Hand} */
export const NO_HAND = { groups: [], finish: "" };

/** @param {string} piece */
export const tileOf = (piece) => piece.split("#")[0];

/** @param {Hand} hand */
export const piecesOf = ({ groups, finish }) => (finish ? [...groups.flat(), finish] : groups.flat());

/** @param {Hand} hand */
export const untagged = ({ groups }) => groups.map((pieces) => pieces.map(tileOf));

/** @param {string[][]} groups */
export const layoutOf = (groups) => ({ groups: groups.map((tiles) => ({ tiles })) });

/** @type {(arrangement: Arrangement, finish: string) => Hand} */
export const asArranged = ({ groups, ungrouped }, finish) => ({
  groups: [...groups.map(({ tiles }) => tiles), ungrouped].filter(({ length }) => length),
  finish,
});

/** @type {(hand: Hand, tile: string) => string | undefined} */
export const lastCopy = (hand, tile) =>
  piecesOf(hand)
    .reverse()
    .find((piece) => tileOf(piece) === tile);

/** @type {(tile: string, taken: string[], copy?: number) => string} */
export function newPiece(tile, taken, copy = 1) {
  const piece = copy === 1 ? tile : `${tile}#${copy}`;
  return taken.includes(piece) ? newPiece(tile, taken, copy + 1) : piece;
}

/** @type {(hand: Hand, piece: string) => Hand} */
export const without = ({ groups, finish }, piece) => ({
  groups: groups.map((pieces) => pieces.filter((other) => other !== piece)).filter(({ length }) => length),
  finish: finish === piece ? "" : finish,
});

/**
 * The piece need not be in the hand yet. One that was in the finish slot returns to the rack if this takes its place.
 * @type {(hand: Hand, piece: string, to?: Place) => Hand}
 */
export function placed(hand, piece, to = "last") {
  if (typeof to === "object" && to.beside === piece) return hand;
  const { groups, finish } = without(hand, piece);
  if (to === "finish") return { groups: finish ? [...groups, [finish]] : groups, finish: piece };
  if (to === "first") return { groups: [[piece], ...groups], finish };
  if (to === "last" || !groups.flat().includes(to.beside)) return { groups: [...groups, [piece]], finish };
  const pair = to.isBefore ? [piece, to.beside] : [to.beside, piece];
  return { groups: groups.map((pieces) => pieces.flatMap((other) => (other === to.beside ? pair : other))), finish };
}

/** @type {(hand: Hand, tile: string, to?: Place) => Hand} */
export const withDrawn = (hand, tile, to) => placed(hand, newPiece(tile, piecesOf(hand)), to);

/** @param {Hand} hand */
export const withoutFinish = (hand) => (hand.finish ? placed(hand, hand.finish) : hand);

/**
 * Exactly `tiles`, each where `hand` has it. Those that it lacks make a last group. The solver says which tiles are
 * held, and a hand only says where they lie, so the rack never shows another position.
 * @type {(hand: Hand, tiles: string[]) => Hand}
 */
export function laidOut({ groups, finish }, tiles) {
  const left = [...tiles];
  /** @type {string[]} */
  const taken = [];
  const take = (/** @type {string} */ piece) => {
    if (!left.includes(tileOf(piece))) return [];
    left.splice(left.indexOf(tileOf(piece)), 1);
    taken.push(taken.includes(piece) ? newPiece(tileOf(piece), taken) : piece);
    return taken.slice(-1);
  };
  const kept = groups.map((pieces) => pieces.flatMap(take));
  const [inSlot = ""] = take(finish ?? "");
  return { groups: [...kept, [...left].flatMap(take)].filter(({ length }) => length), finish: inSlot };
}
