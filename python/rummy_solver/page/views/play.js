// Play: the choice of a game, and the table.

/** @import { Match, PlayScene, Scene } from "../types.js" */
/** @import { Content } from "./parts.js" */

import { houseRules } from "../scene/book.js";
import { visit } from "../state/address.js";
import { YOU } from "../state/moves.js";
import { choose, deal, MATCHES } from "../state/play.js";
import { openRecord, saveRecord } from "../state/review.js";
import { chooseRules, openRules } from "../state/rules.js";
import { button, buttons, choices, figure, h, MAIN, note, QUIET, range } from "./parts.js";
import { board, moveList, ownActions, ownPrompt, presetName, seatName, standing } from "./table.js";
import { tile } from "./tile.js";

const PICTURE = ["7H", "8H", "JK", "10H"];

/** @type {(scene: Scene, match?: Match) => string} */
export const matchName = ({ words }, match) =>
  match?.poolLimit ? words.pool(match.poolLimit) : match?.deals ? words.deals(match.deals) : words.oneRound;

/** @param {Scene} scene */
export function ruleControls(scene) {
  const { words, book } = scene;
  const count = Object.keys(houseRules(book)).length;
  return [
    choices(
      words.game,
      book.presets.map((preset) => [preset, presetName(scene, preset)]),
      book.rules.preset,
      (preset) => chooseRules({ ...book.about.rules, preset }),
    ),
    button([words.houseRules, count > 0 && h("b", { class: "count" }, count)], openRules, QUIET),
  ];
}

/** @param {Scene} scene */
export const recordChooser = ({ words }) =>
  h(
    "label",
    { class: "quiet file" },
    words.openRecord,
    h("input", { type: "file", accept: ".json,application/json", onchange: openRecord }),
  );

/** @param {Scene} scene */
export function setupScreen(scene) {
  const { words, book, state } = scene;
  const { players, level, match } = state.choices;
  /** @type {(name: string, controls: Content, look?: string) => Content} */
  const row = (name, controls, look = "") => h("div", { class: `choice ${look}` }, h("h3", {}, name), controls);
  /** @type {[string, string][]} */
  const matches = MATCHES.map((each) => [matchName(scene, each), matchName(scene, each)]);
  const named = (/** @type {string} */ name) =>
    choose({ match: MATCHES.find((each) => matchName(scene, each) === name) });
  /** @type {[number, number][]} */
  const tables = range(2, book.seats).map((count) => [count, count - 1]);
  const levels = /** @type {[typeof level, string][]} */ (Object.entries(words.levels));
  return h(
    "section",
    { id: "setup", class: "card" },
    h(
      "div",
      { class: "picture", "aria-hidden": "true" },
      PICTURE.map((face) => tile(scene, face)),
    ),
    h("h2", {}, words.setupTitle),
    note(words.setupHelp),
    row(words.game, ruleControls(scene)),
    row(words.match, choices(words.match, matches, matchName(scene, match), named), "matches"),
    row(
      words.bots,
      choices(words.bots, tables, Math.min(players, book.seats), (count) => choose({ players: count })),
    ),
    row(
      words.level,
      choices(words.level, levels, level, (chosen) => choose({ level: chosen })),
    ),
    button(words.deal, deal, MAIN, { id: "deal" }),
    buttons(state.game && button(words.resume, visit("#play"), QUIET), recordChooser(scene)),
  );
}

/** @param {PlayScene} scene */
export function playScreen(scene) {
  const { words, game, round, moves } = scene;
  const { totals } = round.record;
  const about = [presetName(scene), words.levels[game.level]];
  if (game.match) about.push(matchName(scene, game.match), words.round((game.past?.length ?? 0) + 1));
  const prompt = round.turn === YOU ? ownPrompt(scene) : words.isPlaying(seatName(scene, round.turn));
  const total = game.match && h("small", {}, words.yourTotal(figure(totals[YOU])));
  return [
    h(
      "div",
      { class: "column" },
      h(
        "div",
        { id: "toolbar" },
        h("p", {}, about.join(" · ")),
        button(words.saveRecord, saveRecord(round.record), QUIET),
        button(words.newGame, visit("#new"), QUIET),
      ),
      board(scene, { players: game.players, totals, prompt: [prompt, total], actions: ownActions(scene) }),
    ),
    h(
      "div",
      { class: "column" },
      standing(scene),
      moves.length > 0 && h("section", { id: "log", class: "well" }, h("h2", {}, words.moves), moveList(scene, moves)),
    ),
  ];
}
