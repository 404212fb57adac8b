// One tile, large or small.

/** @import { Attributes } from "../shell/dom.js" */
/** @import { Wild } from "../solver/game.js" */

import { element, shape } from "../shell/dom.js";
import { JOKER, numberOf, suitOf } from "../solver/game.js";
import { words } from "../words/language.js";

// The page sends only the standard spellings, so replies have no others.
const TILE_IN_TEXT = /\b((?:1[0-3]|[1-9AJQK])[SHDC]|JK)\b/;

/** @param {string} tile */
export const nameOf = (tile) =>
  tile === JOKER ? words.joker : words.tileName(numberOf(tile), words.suits[suitOf(tile)]);

/**
 * @param {"button" | "span"} tag
 * @param {string} size
 * @param {string} tile
 * @param {Wild | null} wild
 * @param {Attributes} attributes
 */
function face(tag, size, tile, wild, attributes) {
  const suit = tile === JOKER ? "joker" : suitOf(tile);
  const isWild = tile !== JOKER && numberOf(tile) === wild?.number;
  const label = isWild ? words.wildTile(nameOf(tile)) : nameOf(tile);
  return element(
    tag,
    { class: `${size} suit-${suit}${isWild ? " wild" : ""}`, "data-tile": tile, "aria-label": label, ...attributes },
    element("b", {}, tile === JOKER ? JOKER : numberOf(tile)),
    shape("svg", {}, shape("use", { href: `#mark-${suit}` })),
  );
}

/** @type {(tile: string, wild: Wild, attributes: Attributes) => HTMLElement} */
export const tileButton = (tile, wild, attributes) =>
  face("button", "tile", tile, wild, { type: "button", ...attributes });

/** @type {(tile: string, wild: Wild | null) => HTMLElement} */
export const tileImage = (tile, wild) => face("span", "tile", tile, wild, { role: "img" });

export const tileBack = () => element("span", { class: "tile back" });

/**
 * A tile that fits in a line of text.
 * @type {(tile: string, wild: Wild | null) => HTMLElement}
 */
export const chip = (tile, wild) => face("span", "chip", tile, wild, { role: "img" });

/** @type {(tiles: string[], wild: Wild) => HTMLElement} */
export const chips = (tiles, wild) =>
  element(
    "span",
    { class: "chips" },
    tiles.map((tile) => chip(tile, wild)),
  );

/**
 * A text with a capital letter, and with each tile that it names drawn as one.
 * @param {string} text
 * @param {Wild} wild
 */
export function withChips(text, wild) {
  const parts = (text.charAt(0).toUpperCase() + text.slice(1)).split(TILE_IN_TEXT);
  return element(
    "span",
    {},
    parts.map((part, index) => (index % 2 ? chip(part, wild) : part)),
  );
}
