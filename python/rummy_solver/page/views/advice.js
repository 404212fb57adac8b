// A hint: the moves, best first, each with a bar for its value.

import { element } from "../dom.js";
import { fillPanel, note, revealPanel } from "./panel.js";
import { listReasons } from "./reasons.js";
import { chip } from "./tile.js";

const ACTIONS = {
  ACTION_DRAW_OPEN: { name: "Open", title: "Take the open tile" },
  ACTION_DRAW_CLOSED: { name: "Closed", title: "Draw from the closed pile" },
  ACTION_DROP: { name: "Drop", title: "Drop out" },
};
// The worst move still gets a short bar, and moves of nearly equal value get bars of nearly equal length.
const SHORTEST_BAR = 0.06;
const NARROWEST_RANGE = 2;

const percent = (chance) => `${Math.round(chance * 100)}%`;
const signed = (value) => `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(1)}`;
const button = (text, click) => element("button", { class: "action", click }, text);

/** `draws` has a function for each action that the page can play. */
export function drawChoices({ wild }, { action, choices, unavailable, truncated }, draws) {
  const moves = choices.map((choice) => {
    const { name, title } = ACTIONS[choice.action];
    return { ...choice, name, details: [choice.action in draws && button(title, draws[choice.action])] };
  });
  const forbidden = unavailable.map((choice) => {
    const heading = element("h3", {}, `Not allowed: ${ACTIONS[choice.action].title.toLowerCase()}`);
    return element("div", { class: "unavailable" }, heading, listReasons(choice.reasons, wild));
  });
  drawMoves(ACTIONS[action].title, moves, wild, truncated, forbidden);
}

export function drawDiscards({ wild }, { discard, candidates, declare, truncated }, play) {
  const moves = candidates.map((candidate) => {
    const { tile, points, feedRisk, outs } = candidate;
    const figures = `Points left: ${points} · Next player takes it: ${percent(feedRisk)}`;
    const details =
      declare && tile === discard
        ? [button("Declare with it", play.show)]
        : [drawOuts(outs, wild), note(figures), button("Discard it", () => play.discard(tile))];
    return { ...candidate, name: chip(tile, wild), details };
  });
  drawMoves([declare ? "Declare, finishing with " : "Discard ", chip(discard, wild)], moves, wild, truncated);
}

function drawOuts(outs, wild) {
  const out = ({ tile, live }) =>
    element("li", { class: !live && "dead" }, chip(tile, wild), element("small", {}, `×${live}`));
  const list = element("ul", { class: "outs" }, outs.map(out));
  return outs.length > 0 && element("div", {}, element("h3", {}, "Outs, and their unseen copies"), list);
}

function drawMoves(title, moves, wild, isTruncated, forbidden = []) {
  const values = moves.map(({ outlook }) => outlook.value);
  const best = Math.max(...values);
  const range = Math.max(best - Math.min(...values), NARROWEST_RANGE);
  // The best move is always close, so it is labelled only if another is too.
  const isTie = moves.filter(({ close }) => close).length > 1;

  const row = ({ name, outlook, reasons, close, details }, rank) => {
    const bar = element("span", { class: "bar" }, close && isTie && "Equally good");
    bar.style.setProperty("--length", close ? 1 : 1 - ((best - outlook.value) / range) * (1 - SHORTEST_BAR));
    const summary = columns("summary", name, bar, signed(outlook.value), percent(outlook.winProbability));
    const body = element("div", { class: "why" }, listReasons(reasons, wild), details);
    return element("li", { class: close && "close" }, element("details", { open: rank === 0 && "" }, summary, body));
  };
  fillPanel(
    "",
    title,
    isTruncated && note("The search ran out of time. This is the best result so far."),
    columns("p", "Move", "Expected points", "", "Win"),
    element("ol", { class: "moves" }, moves.map(row)),
    ...forbidden,
  );
  revealPanel();
}

const columns = (tag, ...cells) => element(tag, { class: "columns" }, cells.map((cell) => element("span", {}, cell)));
