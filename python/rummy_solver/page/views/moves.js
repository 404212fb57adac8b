// What the players have done: each opponent's last turn above the piles, and the list of all the turns.

/** @import { Content } from "../shell/dom.js" */
/** @import { Wild } from "../solver/game.js" */
/** @import { Move } from "../solver/messages.js" */

import { byId, element, update } from "../shell/dom.js";
import { isDraw, isLeaving, turnsOf } from "../table/moves.js";
import { words } from "../words/language.js";
import { chip, nameOf, withChips } from "./tile.js";

/**
 * The player is at seat 0.
 * @typedef {{ names: string[], turn: number | undefined, moves: Move[] }} Seats
 */

/** @param {number} seat */
export const seatOf = (seat) => document.querySelector(`#seats [data-seat="${seat}"]`);

/** @type {(turn: Move[], spell?: (tile: string) => string) => string} */
const inWords = (turn, spell = String) =>
  turn.map(({ kind, tile }) => words.played[kind](tile && spell(tile))).join(" · ");

/**
 * @param {Seats | null} seats
 * @param {Wild} wild
 */
export function drawSeats(seats, wild) {
  const turns = turnsOf(seats?.moves ?? []);
  const drawSeat = (/** @type {string} */ name, /** @type {number} */ seat) => {
    const last = turns.findLast(([move]) => move.seat === seat) ?? [];
    const state = (seat === seats?.turn && "playing") || (last.some(isLeaving) && "left");
    return element("li", { class: state, "data-seat": seat }, element("b", {}, name), inBrief(last, wild));
  };
  update(byId("seats"), seats?.names.map(drawSeat).slice(1));
}

/**
 * @param {Move[]} turn
 * @param {Wild} wild
 */
function inBrief(turn, wild) {
  const last = turn.at(-1);
  if (!last) return element("span", {}, words.noMoveYet);
  if (!isDraw(turn[0]) || isLeaving(last)) return withChips(inWords([last]), wild);
  const change = (/** @type {Move} */ move) => [
    element("i", {}, isDraw(move) ? "+" : "−"),
    move.tile ? chip(move.tile, wild) : element("span", { class: "chip back" }, "?"),
  ];
  const label = inWords(turn, nameOf);
  return element("span", { role: "img", "aria-label": label, title: label }, turn.map(change));
}

/**
 * @param {Seats} seats
 * @param {Wild} wild
 * @param {Content} [buttons]
 */
export function drawLog({ names, moves }, wild, buttons) {
  const row = (/** @type {Move[]} */ turn) =>
    element("li", {}, element("b", {}, names[turn[0].seat]), withChips(inWords(turn), wild));
  update(
    byId("log"),
    moves.length > 0 && [
      element("div", { class: "heading" }, element("h2", {}, words.moves), buttons),
      element("ol", { reversed: true, tabindex: 0 }, turnsOf(moves).map(row).reverse()),
    ],
  );
}
