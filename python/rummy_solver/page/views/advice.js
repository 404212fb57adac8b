// A hint: the summary and its move. On request, all the moves, best first, each with a bar for its value.

/** @import { Content } from "../shell/dom.js" */
/** @import { Wild } from "../solver/game.js" */
/** @import { Advice, Candidate, Choice, DiscardAdvice, DrawAdvice, Out, Ranked } from "../solver/messages.js" */
/** @import { Pile } from "../table/moves.js" */

import { element } from "../shell/dom.js";
import { kindOf, pileOf } from "../table/moves.js";
import { percent, signed } from "../words/figures.js";
import { words } from "../words/language.js";
import { revealBoard } from "./board.js";
import { action, MAIN } from "./controls.js";
import { coaching, fillPanel, note, onRequest } from "./panel.js";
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

/** @type {(text: Content, play: () => unknown) => HTMLElement} */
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
export function drawChoices(wild, advice, plays) {
  const { choices, unavailable } = advice;
  const play = (/** @type {string} */ kind) => {
    const pile = pileOf(kind);
    return pile ? plays.draw(pile) : plays.drop();
  };
  const row = (/** @type {Choice} */ choice) => {
    const kind = kindOf(choice.action);
    return { ...choice, name: words.choices[kind], details: playButton(words.advised[kind](""), () => play(kind)) };
  };
  const forbidden = unavailable.map(({ reasons }) =>
    element("div", { class: "unavailable" }, element("h3", {}, words.openForbidden), listReasons(reasons, wild)),
  );
  drawHint(advice, wild, () => play(advice.play.kind), [...ranking(choices.map(row), wild), ...forbidden]);
}

/**
 * @param {Wild} wild
 * @param {DiscardAdvice} advice
 * @param {Plays} plays
 */
export function drawDiscards(wild, advice, plays) {
  const { discard, candidates, declare } = advice;
  const row = (/** @type {Candidate} */ candidate) => {
    const { tile, distance, feedRisk, outs } = candidate;
    const details =
      distance === 0
        ? playButton(words.declareWithIt, () => plays.declareWith(tile))
        : [
            playButton(words.discardIt, () => plays.discard(tile)),
            drawOuts(outs, wild),
            note(words.feedRisk(percent(feedRisk))),
          ];
    return { ...candidate, name: chip(tile, wild), details };
  };
  const play = () => (declare ? plays.declareWith(discard) : plays.discard(discard));
  drawHint(advice, wild, play, ranking(candidates.map(row), wild));
}

/**
 * @param {Advice} advice
 * @param {Wild} wild
 * @param {() => unknown} playIt
 * @param {Content} details
 */
function drawHint({ summary, play, truncated }, wild, playIt, details) {
  fillPanel(
    "",
    words.hint,
    coaching(summary, wild),
    truncated && note(words.truncated),
    playButton(withChips(words.advised[play.kind](play.tile), wild), playIt),
    onRequest(details),
  );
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
 * @param {Row[]} rows
 * @param {Wild} wild
 */
function ranking(rows, wild) {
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
  return [
    columns("p", words.move, words.expectedPoints, "", words.win),
    element("ol", { class: "moves" }, rows.map(drawRow)),
  ];
}

/** @type {(tag: "p" | "summary", ...cells: Content[]) => HTMLElement} */
const columns = (tag, ...cells) =>
  element(
    tag,
    { class: "columns" },
    cells.map((cell) => element("span", {}, cell)),
  );
