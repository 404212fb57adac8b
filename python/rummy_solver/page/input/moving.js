// Passes a tile that the player has moved, by any means, to the screen that owns the board.

/** @import { Place } from "../table/hand.js" */
/** @import { Pile } from "../table/moves.js" */

import { currentScreen } from "../shell/address.js";
import { all, closest } from "../shell/dom.js";

/**
 * @typedef {Place | "open" | "box"} Destination
 *
 * @typedef {object} Owner
 * @property {(pile: Pile, to?: Place) => unknown} draw
 * @property {(from: Place, to?: Destination) => unknown} move With no destination, the tile starts a group.
 */

/** @type {Map<string | undefined, Owner>} */
const owners = new Map();

/** @type {(screen: string, owner: Owner) => void} */
export const ownBoard = (screen, owner) => void owners.set(screen, owner);

/** @param {HTMLElement} tile */
export const placeOnRack = (tile) => ({
  group: Number(closest(tile, ".group")?.dataset.group),
  index: Number(tile.dataset.index),
});

/**
 * @param {HTMLElement} source A tile on the rack, a pile, or the finish slot.
 * @param {Destination} [to]
 */
export async function moveTile(source, to) {
  const owner = owners.get(currentScreen());
  // A tile that has left the page belongs to an earlier position.
  if (!owner || !source.isConnected || to === source.id) return;
  if (source.id === "open" || source.id === "closed") {
    if (to !== "open" && to !== "box") await owner.draw(source.id, to);
  } else if (source.id === "finish") {
    if (source.querySelector(".tile")) await owner.move("finish", to);
  } else {
    const [from, wasAlone] = [placeOnRack(source), source.matches(":only-child")];
    await owner.move(from, to);
    if (typeof to !== "object") return focusTile(from.group);
    // The group that it left is gone if it was alone there.
    focusTile(to.group - Number(wasAlone && to.group > from.group), source.dataset.tile);
  }
}

/**
 * Give the focus to a tile in a group, or to the group's first tile if it is not there.
 * @param {number} group
 * @param {string} [face]
 */
function focusTile(group, face) {
  const groups = all("#rack .group");
  if (!groups.length) return;
  const tiles = all(".tile", groups[Math.max(0, Math.min(group, groups.length - 1))]);
  (tiles.find(({ dataset }) => dataset.tile === face) ?? tiles[0]).focus({ preventScroll: true });
}
