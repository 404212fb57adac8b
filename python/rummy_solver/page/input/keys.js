// The rack and the box are each one stop for Tab, and the arrow keys go among their tiles.

/** @import { Destination } from "./moving.js" */

import { all, closest } from "../shell/dom.js";
import { perform } from "../shell/work.js";
import { moveTile, placeOnRack } from "./moving.js";

/** @typedef {(group: number) => Destination} Change */

const TILE = ":is(#rack, #box) button.tile";
/** @type {Record<string, number>} */
export const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {KeyboardEvent} event */
export const isShortcut = ({ altKey, ctrlKey, metaKey }) => altKey || ctrlKey || metaKey;

/** @param {HTMLElement} tile */
const tilesBeside = (tile) => all("button.tile", closest(tile, "#rack, #box") ?? tile);

export function steerByKeys() {
  addEventListener("focusin", ({ target }) => {
    const tile = closest(target, TILE);
    for (const other of tile ? tilesBeside(tile) : []) other.tabIndex = other === tile ? 0 : -1;
  });
  addEventListener("keydown", (event) => {
    const tile = closest(event.target, TILE);
    if (!tile || isShortcut(event)) return;
    const change = tile.matches("#rack *") && changeFor(event);
    if (change) perform(() => moveFocused(change));
    else if (!stepFocus(tile, event.key)) return;
    event.preventDefault();
  });
}

/**
 * The destination that a key asks for, given the tile's group.
 * @param {KeyboardEvent} event
 * @returns {Change | null}
 */
function changeFor({ key, shiftKey }) {
  if (key === "Delete" || key === "Backspace") return () => "box";
  if (!shiftKey || !(key in STEPS)) return null;
  return (group) => ({ group: group + STEPS[key], index: STEPS[key] > 0 ? 0 : Infinity });
}

/**
 * The tile is looked up late, so that keys pressed faster than the solver answers still follow it.
 * @param {Change} change
 */
function moveFocused(change) {
  const tile = closest(document.activeElement, "#rack .tile");
  return tile && moveTile(tile, change(placeOnRack(tile).group));
}

/**
 * @param {HTMLElement} tile
 * @param {string} key
 */
function stepFocus(tile, key) {
  const tiles = tilesBeside(tile);
  const index = key in STEPS ? (tiles.indexOf(tile) + STEPS[key]) % tiles.length : { Home: 0, End: -1 }[key];
  if (index !== undefined) tiles.at(index)?.focus();
  return index !== undefined;
}
