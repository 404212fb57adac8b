// Tiles: large, small, in a sentence, and all of them to choose from.

/** @import { Change, Reason, Scene } from "../types.js" */
/** @import { Attributes, Part } from "./parts.js" */

import { JOKER } from "../scene/book.js";
import { tileOf } from "../state/hand.js";
import { h } from "./parts.js";

/** @type {(scene: Scene, piece: string) => { numeral: string, suit: string, isWild: boolean }} */
function describe({ book }, piece) {
  const { face = JOKER, number = 0, suit = "", isJoker = false } = book.tiles.get(tileOf(piece)) ?? {};
  return number
    ? { numeral: face.slice(0, -1), suit, isWild: isJoker }
    : { numeral: face, suit: "JOKER", isWild: false };
}

/** @type {(scene: Scene, piece: string) => string} */
export const numeralOf = (scene, piece) => piece && describe(scene, piece).numeral;

/** @type {(scene: Scene, piece: string) => string} */
export function nameOf(scene, piece) {
  const [{ numeral, suit }, { words }] = [describe(scene, piece), scene];
  return suit in words.suits ? words.tileName(numeral, words.suits[suit]) : words.joker;
}

/**
 * It is a button if it has an `onclick`. Its `class` is added to its size.
 * @type {(scene: Scene, piece: string, attributes?: Attributes, size?: string) => Part}
 */
export function tile(scene, piece, attributes = {}, size = "tile") {
  const { numeral, suit, isWild } = describe(scene, piece);
  return h(
    attributes.onclick ? "button" : "span",
    {
      ...(attributes.onclick ? { type: "button" } : { role: "img" }),
      "data-tile": tileOf(piece),
      "data-suit": suit,
      "aria-label": isWild ? scene.words.wildTile(nameOf(scene, piece)) : nameOf(scene, piece),
      ...attributes,
      class: [size, isWild && "wild", attributes.class].filter(Boolean).join(" "),
    },
    h("b", {}, numeral),
    h("svg", {}, h("use", { href: `#${suit}` })),
  );
}

/** @type {(scene: Scene, piece: string) => Part} */
export const chip = (scene, piece) => tile(scene, piece, {}, "chip");

/** @type {(scene: Scene, pieces: string[], attributes?: Attributes) => Part} */
export const chips = (scene, pieces, attributes) =>
  h(
    "span",
    { class: "chips", ...attributes },
    pieces.map((piece) => chip(scene, piece)),
  );

/**
 * A tile as a sentence marks it.
 * @param {string} piece
 */
export const braced = (piece) => piece && `{${tileOf(piece)}}`;

/**
 * A text with a capital letter, and with each tile between braces drawn as one.
 * @type {(scene: Scene, text: string) => Part}
 */
export function sentence(scene, text) {
  const parts = (text.charAt(0).toUpperCase() + text.slice(1)).split(/[{}]/);
  return h(
    "span",
    {},
    parts.map((part, index) => (index % 2 && scene.book.tiles.has(part) ? chip(scene, part) : part)),
  );
}

/** @type {(scene: Scene, text: string) => Part} */
export const coaching = (scene, text) => h("p", { class: "coaching" }, sentence(scene, text));

/** @type {Record<string, string>} */
const STANCE_MARKS = { STANCE_FOR: "+", STANCE_AGAINST: "−", STANCE_NEUTRAL: "·" };

/** @type {(scene: Scene, reasons: Reason[]) => Part} */
export function reasonList(scene, reasons) {
  const item = (/** @type {Reason} */ { stance, message }) =>
    h(
      "li",
      { "data-stance": stance },
      h("span", { class: "stance", role: "img", "aria-label": scene.words.stances[stance] }, STANCE_MARKS[stance]),
      h("p", {}, sentence(scene, message)),
    );
  return h("ul", { class: "reasons" }, reasons.map(item));
}

/** @type {(scene: Scene, choose: (tile: string) => Change, chosen?: string) => Part} */
export const box = (scene, choose, chosen) =>
  h(
    "div",
    { id: "box", role: "group", "aria-label": scene.words.allTiles },
    [...scene.book.tiles.keys()].map((face, index) =>
      tile(scene, face, { onclick: choose(face), tabindex: index ? -1 : 0, class: face === chosen && "advised" }),
    ),
  );
