// A player's tiles as they are laid out, and the ways to change that. Each returns a new hand.

/** @import { Arrangement } from "../solver/messages.js" */

/**
 * A group may be empty until the hand is judged, so that the others keep their numbers.
 * @typedef {{ groups: string[][], finish: string }} Hand
 *
 * On the rack, a tile goes before the one at `index`. A group past either end is a new one.
 * @typedef {{ group: number, index: number } | "finish"} Place
 */

/** @type {Hand} */
export const NO_HAND = { groups: [], finish: "" };
const NEW_GROUP = { group: Infinity, index: 0 };

/** @param {Hand} hand */
export const tilesOf = ({ groups, finish }) => (finish ? [...groups.flat(), finish] : groups.flat());

/** @param {Hand} hand */
export const layoutOf = ({ groups }) => ({ groups: groups.filter(({ length }) => length).map((tiles) => ({ tiles })) });

/**
 * @param {Hand} hand
 * @param {Place} place
 */
export const tileAt = (hand, place) => (place === "finish" ? hand.finish : hand.groups[place.group][place.index]);

/**
 * The place of a tile's last copy.
 * @param {Hand} hand
 * @param {string} tile
 * @returns {Place | null}
 */
export function placeOf({ groups, finish }, tile) {
  if (tile === finish) return "finish";
  const group = groups.findLastIndex((tiles) => tiles.includes(tile));
  return group < 0 ? null : { group, index: groups[group].lastIndexOf(tile) };
}

/**
 * @param {Hand} hand
 * @param {Place | null} place
 * @returns {Hand}
 */
export function without({ groups, finish }, place) {
  if (place === null) return { groups, finish };
  if (place === "finish") return { groups, finish: "" };
  return { groups: groups.with(place.group, groups[place.group].toSpliced(place.index, 1)), finish };
}

/**
 * A tile that was in the finish slot returns to the rack if another takes its place.
 * @param {Hand} hand
 * @param {string} tile
 * @param {Place} [to]
 * @returns {Hand}
 */
export function withTile({ groups, finish }, tile, to = NEW_GROUP) {
  if (to === "finish") return { groups: finish ? [...groups, [finish]] : groups, finish: tile };
  if (!groups[to.group]) return { groups: to.group < 0 ? [[tile], ...groups] : [...groups, [tile]], finish };
  return { groups: groups.with(to.group, groups[to.group].toSpliced(to.index, 0, tile)), finish };
}

/**
 * @param {Hand} hand
 * @param {Place} from
 * @param {Place} [to]
 */
export function moved(hand, from, to = NEW_GROUP) {
  const isLater = from !== "finish" && to !== "finish" && to.group === from.group && to.index > from.index;
  return withTile(without(hand, from), tileAt(hand, from), isLater ? { ...to, index: to.index - 1 } : to);
}

/**
 * The hand after a discard, which leaves nothing in the finish slot.
 * @param {Hand} hand
 * @param {Place} from
 */
export function afterDiscard(hand, from) {
  const kept = without(hand, from);
  return kept.finish ? moved(kept, "finish") : kept;
}

/**
 * @param {Arrangement} arrangement
 * @param {string} finish
 * @returns {Hand}
 */
export const laidOut = ({ groups, ungrouped }, finish) => ({
  groups: [...groups.map(({ tiles }) => tiles), ungrouped].filter(({ length }) => length),
  finish,
});

/**
 * The tiles of one list that another lacks, counting copies.
 * @param {string[]} tiles
 * @param {string[]} others
 */
export const lacking = (tiles, others) =>
  others.reduce((left, tile) => (left.includes(tile) ? left.toSpliced(left.indexOf(tile), 1) : left), tiles);
