// A hint: the summary and its move. On request, all the moves, best first, each with a bar for its value.

/** @import { Advice, Candidate, Change, Choice, TableScene } from "../types.js" */
/** @import { Content, Part } from "./parts.js" */

import { tileOf } from "../state/hand.js";
import { pileOf, viewOf } from "../state/moves.js";
import { set } from "../state/state.js";
import { declare, declareWith, draw, drop, moveTile } from "../state/table.js";
import { button, h, MAIN, note, onRequest, percent, QUIET, signed } from "./parts.js";
import { braced, chip, coaching, reasonList, sentence } from "./tile.js";

/** @typedef {(Choice | Candidate) & { key: string, name: Content, details: Content }} Row */

// The worst move still gets a short bar, and moves of nearly equal value get bars of nearly equal length.
const SHORTEST_BAR = 0.06;
const NARROWEST_RANGE = { points: 2, chance: 0.02 };

/** @type {(kind: string) => Change} */
function opening(kind) {
  const pile = pileOf(kind);
  return pile ? draw(pile) : drop;
}

/** @type {(scene: TableScene, advice: Advice) => Content} */
export function hintPanel(scene, advice) {
  const { words } = scene;
  const { kind, tile } = advice.play;
  const isDraw = "choices" in advice;
  const play = isDraw ? opening(kind) : advice.declare ? declare : moveTile(advice.discard, "open");
  const rows = isDraw
    ? advice.choices.map((choice) => drawRow(scene, choice))
    : advice.candidates.map((candidate) => discardRow(scene, candidate));
  const forbidden = (isDraw ? advice.unavailable : []).map(({ reasons }) =>
    h("div", { class: "unavailable" }, h("h3", {}, words.openForbidden), reasonList(scene, reasons)),
  );
  return [
    coaching(scene, advice.summary),
    advice.truncated && note(words.truncated),
    button(sentence(scene, words.advised[kind](braced(tile))), play, MAIN, { id: "follow" }),
    button(words.ownGroups, set({ hint: null }), QUIET),
    onRequest(words, ranking(scene, rows), forbidden),
  ];
}

/** @type {(scene: TableScene, choice: Choice) => Row} */
function drawRow({ words }, choice) {
  const kind = choice.action.replace("ACTION_", "MOVE_KIND_");
  return {
    ...choice,
    key: kind,
    name: words.choices[kind],
    details: button(words.advised[kind](""), opening(kind), MAIN),
  };
}

/** @type {(scene: TableScene, candidate: Candidate) => Row} */
function discardRow(scene, candidate) {
  const [{ words, round }, { tile, outs, feedRisk }] = [scene, candidate];
  const list = outs.map((out) =>
    h("li", { class: !out.live && "dead" }, chip(scene, out.tile), h("small", {}, `×${out.live}`)),
  );
  const details = round?.legalFinishes.includes(tileOf(tile))
    ? button(words.declareWithIt, declareWith(tile), MAIN)
    : [
        button(words.discardIt, moveTile(tile, "open"), MAIN),
        list.length > 0 && h("div", {}, h("h3", {}, words.outs), h("ul", { class: "outs" }, list)),
        note(words.feedRisk(percent(feedRisk))),
      ];
  return { ...candidate, key: tile, name: chip(scene, tile), details };
}

/** @type {(tag: string, ...cells: Content[]) => Part} */
const columns = (tag, ...cells) =>
  h(
    tag,
    { class: "columns" },
    cells.map((cell) => h("span", {}, cell)),
  );

/** @type {(scene: TableScene, rows: Row[]) => Content} */
function ranking(scene, rows) {
  const { words, round } = scene;
  // In a match, a move's value is the chance of winning the match.
  const isMatch = Boolean(round && viewOf(round).options);
  const values = rows.map(({ outlook }) => outlook.value);
  const best = Math.max(...values);
  const span = Math.max(best - Math.min(...values), NARROWEST_RANGE[isMatch ? "chance" : "points"]);
  // The best move is always close, so it is labelled only if another is too.
  const isTie = rows.filter(({ close }) => close).length > 1;

  const row = (/** @type {Row} */ { key, name, outlook, reasons, close, details }, /** @type {number} */ rank) => {
    const length = close ? 1 : 1 - ((best - outlook.value) / span) * (1 - SHORTEST_BAR);
    const bar = h("span", { class: "bar", "--length": length }, close && isTie && words.equallyGood);
    const value = isMatch ? percent(outlook.value, 1) : signed(outlook.value);
    const body = h("div", { class: "why" }, reasonList(scene, reasons), details);
    const summary = columns("summary", name, bar, value, percent(outlook.winProbability));
    return h("li", { key, class: close && "close" }, h("details", { open: rank === 0 }, summary, body));
  };
  return [
    columns("p", words.move, isMatch ? words.matchChance : words.expectedPoints, "", words.win),
    h("ol", { class: "moves" }, rows.map(row)),
  ];
}
