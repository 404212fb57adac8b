// A hint: the moves, best first, each with a bar for its value.

/** @import { Content } from "../shell/dom.js" */
/** @import { Wild } from "../solver/game.js" */
/** @import { Candidate, Choice, DiscardAdvice, DrawAdvice, Out, Ranked } from "../solver/messages.js" */
/** @import { Pile } from "../table/moves.js" */

import { element } from "../shell/dom.js";
import { DECLARE, DISCARD, kindOf, pileOf } from "../table/moves.js";
import { percent, signed } from "../words/figures.js";
import { words } from "../words/language.js";
import { revealBoard } from "./board.js";
import { action, MAIN } from "./controls.js";
import { fillPanel, note } from "./panel.js";
import { listReasons } from "./reasons.js";
import { chip, withChips } from "./tile.js";

/**
 * How to play each move that a hint may list.
 * @typedef {object} Plays
 * @property {(pile: Pile) => unknown} draw
 * @property {() => unknown} drop
 * @property {(tile: string) => unknown} discard
 * @property {(finish: string) => unknown} declareWith
 *
 * @typedef {Ranked & { name: Content, details: Content }} Row
 */

// The worst move still gets a short bar, and moves of nearly equal value get bars of nearly equal length.
const SHORTEST_BAR = 0.06;
const NARROWEST_RANGE = 2;

/** @type {(text: string, play: () => unknown) => HTMLElement} */
const playButton = (text, play) =>
  action(
    text,
    () => {
      revealBoard();
      return play();
    },
    MAIN,
  );

/**
 * @param {Wild} wild
 * @param {DrawAdvice} advice
 * @param {Plays} plays
 */
export function drawChoices(wild, { action: advised, choices, unavailable, truncated }, plays) {
  const row = (/** @type {Choice} */ choice) => {
    const kind = kindOf(choice.action);
    const pile = pileOf(kind);
    const play = () => (pile ? plays.draw(pile) : plays.drop());
    return { ...choice, name: words.choices[kind], details: playButton(words.advised[kind](""), play) };
  };
  const forbidden = unavailable.map(({ reasons }) =>
    element("div", { class: "unavailable" }, element("h3", {}, words.openForbidden), listReasons(reasons, wild)),
  );
  drawRows(words.advised[kindOf(advised)](""), choices.map(row), wild, truncated, forbidden);
}

/**
 * @param {Wild} wild
 * @param {DiscardAdvice} advice
 * @param {Plays} plays
 */
export function drawDiscards(wild, { discard, candidates, declare, truncated }, plays) {
  const row = (/** @type {Candidate} */ candidate) => {
    const { tile, distance, points, feedRisk, outs } = candidate;
    const details =
      distance === 0
        ? playButton(words.declareWithIt, () => plays.declareWith(tile))
        : [
            playButton(words.discardIt, () => plays.discard(tile)),
            drawOuts(outs, wild),
            note(words.afterDiscard(points, percent(feedRisk))),
          ];
    return { ...candidate, name: chip(tile, wild), details };
  };
  drawRows(words.advised[declare ? DECLARE : DISCARD](discard), candidates.map(row), wild, truncated, null);
}

/**
 * @param {Out[]} outs
 * @param {Wild} wild
 */
function drawOuts(outs, wild) {
  const out = (/** @type {Out} */ { tile, live }) =>
    element("li", { class: !live && "dead" }, chip(tile, wild), element("small", {}, `×${live}`));
  const list = element("ul", { class: "outs" }, outs.map(out));
  return outs.length > 0 && element("div", {}, element("h3", {}, words.outs), list);
}

/**
 * @param {string} title
 * @param {Row[]} rows
 * @param {Wild} wild
 * @param {boolean} isTruncated
 * @param {Content} after
 */
function drawRows(title, rows, wild, isTruncated, after) {
  const values = rows.map(({ outlook }) => outlook.value);
  const best = Math.max(...values);
  const range = Math.max(best - Math.min(...values), NARROWEST_RANGE);
  // The best move is always close, so it is labelled only if another is too.
  const isTie = rows.filter(({ close }) => close).length > 1;

  const drawRow = (/** @type {Row} */ { name, outlook, reasons, close, details }, /** @type {number} */ rank) => {
    const bar = element("span", { class: "bar" }, close && isTie && words.equallyGood);
    bar.style.setProperty("--length", `${close ? 1 : 1 - ((best - outlook.value) / range) * (1 - SHORTEST_BAR)}`);
    const summary = columns("summary", name, bar, signed(outlook.value), percent(outlook.winProbability));
    const body = element("div", { class: "why" }, listReasons(reasons, wild), details);
    return element("li", { class: close && "close" }, element("details", { open: rank === 0 }, summary, body));
  };
  fillPanel(
    "",
    withChips(title, wild),
    isTruncated && note(words.truncated),
    columns("p", words.move, words.expectedPoints, "", words.win),
    element("ol", { class: "moves" }, rows.map(drawRow)),
    after,
  );
}

/** @type {(tag: "p" | "summary", ...cells: Content[]) => HTMLElement} */
const columns = (tag, ...cells) =>
  element(
    tag,
    { class: "columns" },
    cells.map((cell) => element("span", {}, cell)),
  );
