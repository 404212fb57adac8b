// What Play and Analyse share: the seats, the buttons of a turn, the panel and the list of moves.

/** @import { Arrangement, Change, Move, Scene, TableScene } from "../types.js" */
/** @import { Content, Part } from "./parts.js" */

import { houseRules } from "../scene/book.js";
import { isPlaying, pileOf, turnNumber, turnsOf, YOU } from "../state/moves.js";
import { declare, drop, hint, setDown, sort } from "../state/table.js";
import { hintPanel } from "./advice.js";
import { piles, rack } from "./board.js";
import { button, figure, h, MAIN, note, range } from "./parts.js";
import { braced, chip, chips, nameOf, sentence } from "./tile.js";

// This one only repeats the groups' own faults.
const SUMMARY = "FAULT_CODE_INVALID_GROUP";

/** @type {(scene: Scene, seat: number) => string} */
export const seatName = ({ state, words }, seat) =>
  seat === YOU ? words.you : state.screen === "play" ? words.bot(seat) : words.player(seat + 1);

/** @type {(scene: Scene, move: Move) => Part} */
export const moveText = (scene, { kind, tile }) => sentence(scene, scene.words.played[kind](braced(tile)));

/** @param {Scene} scene */
export const presetName = ({ words, book }, preset = book.rules.preset) => words.presets[preset] ?? preset;

/** @param {Scene} scene */
export function rulesInForce({ words, book }) {
  const say = (/** @type {[string, unknown]} */ [name, value]) =>
    `${words.rules[name] ?? name}: ${words.ruleValues[`${value}`] ?? value}`;
  const rules = Object.entries(houseRules(book)).map(say);
  return rules.length > 0 && h("p", { id: "house" }, h("b", {}, words.houseRules), ` · ${rules.join(" · ")}`);
}

/** @type {(scene: TableScene, players: number, totals: number[]) => Part} */
function seats(scene, players, totals) {
  const { round, moves, words } = scene;
  const turns = turnsOf(moves).map((turn) => turn.map((index) => moves[index]));
  /** @param {Move[]} turn */
  function inBrief(turn) {
    const last = turn[turn.length - 1];
    if (!pileOf(turn[0].kind) || !isPlaying(round ?? Object(), last.seat)) return moveText(scene, last);
    const label = turn.map(({ kind, tile }) => words.played[kind](tile && nameOf(scene, tile))).join(" · ");
    const change = (/** @type {Move} */ { kind, tile }) =>
      h("i", {}, pileOf(kind) ? "+" : "−", tile ? chip(scene, tile) : h("span", { class: "chip back" }, "?"));
    return h("span", { role: "img", "aria-label": label }, turn.map(change));
  }
  const seat = (/** @type {number} */ number) => {
    const last = turns.filter(([move]) => move.seat === number).at(-1);
    const isEmpty = round?.outcomes[number] === "OUTCOME_EMPTY_SEAT";
    return h(
      "li",
      { class: number === round?.turn ? "playing" : round && !isPlaying(round, number) && "left", "data-seat": number },
      h(
        "b",
        {},
        seatName(scene, number),
        number in totals && h("small", { title: words.total }, figure(totals[number])),
      ),
      last ? inBrief(last) : h("span", {}, isEmpty ? words.out : words.noMoveYet),
    );
  };
  return h(
    "ul",
    { id: "seats", class: players > 4 ? "several many" : players > 2 && "several" },
    range(1, players - 1).map(seat),
  );
}

/** @param {TableScene} scene */
export function ownActions({ words, round }) {
  const isYours = round?.turn === YOU;
  return [
    button(words.sort, round && sort),
    button(words.hint, isYours && hint, MAIN, { id: "hint" }),
    round?.dropPoints === undefined
      ? button(words.declare, isYours && round.hasDrawn && declare)
      : button(words.drop, drop),
  ];
}

/** @param {TableScene} scene */
export const ownPrompt = ({ words, round }) => (round?.hasDrawn ? words.toDiscard : words.toDraw);

/**
 * @param {TableScene} scene
 * @param {{ players: number, totals?: number[], prompt: Content, actions: Content, more?: Content }} turn
 */
export function board(scene, { players, totals = [], prompt, actions, more }) {
  const { words, round, state } = scene;
  // While a tile is held, the places where it can go take the place of the buttons.
  const places = round?.turn === YOU &&
    round.hasDrawn && [
      button(words.discard, setDown("open"), MAIN, { "data-drop": "open" }),
      button(words.finish, setDown("finish"), "action", { "data-drop": "finish" }),
    ];
  return h(
    "section",
    { id: "board", class: state.lifted && "holding", "aria-label": words.table },
    seats(scene, players, totals),
    piles(scene, true),
    rack(scene, true),
    h(
      "div",
      { id: "turn", "data-whose": round?.turn === YOU ? "you" : "other" },
      h("p", { id: "prompt", role: "status" }, prompt),
      places && h("div", { id: "places" }, places),
      h("div", { id: "actions" }, actions),
      more,
    ),
    rulesInForce(scene),
    !scene.advice && h("p", { id: "help" }, words.dragHelp, " ", h("span", { id: "keys" }, words.keysHelp)),
  );
}

/** @type {(scene: Scene, arrangement: Arrangement) => Part} */
export function faultList(scene, { faults, groups }) {
  const found = [...faults.filter(({ code }) => code !== SUMMARY), ...groups.flatMap((group) => group.faults)];
  const item = (/** @type {string} */ text) =>
    h(
      "li",
      {},
      h("p", {}, sentence(scene, text)),
      found.filter(({ message }) => message === text).map(({ tiles }) => chips(scene, tiles)),
    );
  return h("ul", { class: "faults" }, [...new Set(found.map(({ message }) => message))].map(item));
}

/** @type {(scene: Scene, tone: string, title: Content, ...content: Content[]) => Part} */
export const panel = ({ words }, tone, title, ...content) =>
  h(
    "section",
    { id: "panel", class: "card", "data-tone": tone, "aria-label": words.analysis, "aria-live": "polite" },
    h("h2", {}, title),
    content,
  );

/**
 * The hint if there is one, or else what the rack lacks as a show. `ending` is for a player who is out of the round.
 * @type {(scene: TableScene, ending?: Content) => Part}
 */
export function standing(scene, ending) {
  const { words, round, arrangement, advice } = scene;
  if (advice) return panel(scene, "hint", words.hint, hintPanel(scene, advice));
  if (round && !isPlaying(round)) {
    const hasWon = round.winner === YOU;
    const title = hasWon ? words.youWon : round.winner ? words.won(seatName(scene, round.winner)) : words.roundOver;
    return panel(scene, hasWon ? "good" : "", title, note(words.outcomes[round.outcomes[YOU]]), ending);
  }
  if (!arrangement) return panel(scene, "", words.emptyRack, note(words.emptyRackHelp));
  if (!arrangement.complete) return panel(scene, "", words.notYetAShow, faultList(scene, arrangement));
  return panel(scene, "good", words.validGroups, note(round?.afterDraw ? words.declareNow : words.declareLater));
}

/**
 * The player's own turns have the numbers that a review gives them.
 * @param {TableScene} scene
 * @param {Move[]} moves Those past the scene's own have not been made.
 * @param {(index: number) => Change} [correct]
 */
export function moveList(scene, moves, correct) {
  const entry = (/** @type {number} */ index) => {
    const look = index < scene.moves.length ? "move" : index === scene.moves.length ? "move misfit" : "move waiting";
    const text = moveText(scene, moves[index]);
    return correct ? button(text, correct(index), look) : h("span", { class: look }, text);
  };
  const row = (/** @type {number[]} */ turn) => {
    const { seat, kind } = moves[turn[0]];
    const number = seat === YOU && pileOf(kind) && h("small", {}, scene.words.turn(turnNumber(moves, turn[0])));
    return h("li", {}, h("b", {}, seatName(scene, seat), number), h("div", {}, turn.map(entry)));
  };
  return h("ol", { reversed: true, tabindex: 0 }, turnsOf(moves).map(row).reverse());
}
