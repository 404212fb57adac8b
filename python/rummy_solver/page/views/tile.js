// One tile, large or small.

import { element } from "../dom.js";
import { JOKER, numberOf, suitOf } from "../game.js";

const SVG = "http://www.w3.org/2000/svg";
const SUIT_NAMES = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

export const nameOf = (tile) => (tile === JOKER ? "joker" : `${numberOf(tile)} of ${SUIT_NAMES[suitOf(tile)]}`);

function mark(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#mark-${name}`);
  return svg;
}

function face(tag, size, tile, wild, attributes) {
  const suit = tile === JOKER ? "joker" : suitOf(tile);
  const isWild = tile !== JOKER && numberOf(tile) === wild.number;
  const label = nameOf(tile) + (isWild ? ", wild" : "");
  return element(
    tag,
    { class: `${size} suit-${suit}${isWild ? " wild" : ""}`, "data-tile": tile, "aria-label": label, ...attributes },
    element("b", {}, tile === JOKER ? JOKER : numberOf(tile)),
    mark(suit),
  );
}

export const tileButton = (tile, wild, attributes) => face("button", "tile", tile, wild, attributes);

export const tileImage = (tile, wild) => face("span", "tile", tile, wild, { role: "img" });

/** A tile that fits in a line of text. */
export const chip = (tile, wild) => face("span", "chip", tile, wild, { role: "img" });

/** A reason's message, with each tile that it names drawn as one. The page sends only the standard spellings. */
export function withChips({ message, tiles, versus }, wild) {
  const words = message.split(/\b/);
  return words.map((word, index) => {
    if ([...tiles, versus].includes(word)) return chip(word, wild);
    return index ? word : word[0].toUpperCase() + word.slice(1);
  });
}
