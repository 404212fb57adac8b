// The screen on which a round is chosen and dealt.

/** @import { Game } from "../solver/game.js" */
/** @import { Choices } from "./round.js" */

import { chooseRecord } from "../review/screen.js";
import { showScreen, visit } from "../shell/address.js";
import { byId, element, update } from "../shell/dom.js";
import { isRefusal } from "../shell/problem.js";
import { keep, recall } from "../shell/storage.js";
import { chosenRules, learnGame, randomSeed } from "../solver/game.js";
import { action, choices, MAIN, QUIET } from "../views/controls.js";
import { note } from "../views/panel.js";
import { ruleControls } from "../views/rules.js";
import { tileImage } from "../views/tile.js";
import { words } from "../words/language.js";
import { hasRoundToResume, startRound } from "./screen.js";

const PICTURE = ["7H", "8H", "JK", "10H"];

/** @type {Choices} */
let chosen = { rules: {}, players: 2, level: "LEVEL_CASUAL" };
/** @type {Game} */
let game;

export async function openSetup() {
  chosen = { ...chosen, ...recall("choices") };
  game = await learnGame(chosen.rules).catch((error) => (isRefusal(error) ? learnGame({}) : Promise.reject(error)));
  choose({});
}

/** @param {Game} changed */
function changeGame(changed) {
  game = changed;
  choose({});
}

/** @param {Partial<Choices>} change */
function choose(change) {
  chosen = { ...chosen, ...change, rules: chosenRules(game) };
  chosen.players = Math.min(chosen.players, game.rules.maxPlayers);
  keep("choices", chosen);
  showScreen("setup", "#new");

  /** @type {(name: string, ...controls: HTMLElement[]) => HTMLElement} */
  const row = (name, ...controls) => element("div", { class: "choice" }, element("h3", {}, name), controls);
  /** @type {[number, number][]} */
  const tables = Array.from({ length: game.rules.maxPlayers - 1 }, (_, index) => [index + 2, index + 1]);
  update(
    byId("setup"),
    element(
      "div",
      { class: "picture", "aria-hidden": true },
      PICTURE.map((tile) => tileImage(tile, null)),
    ),
    element("h2", {}, words.setupTitle),
    note(words.setupHelp),
    row(words.game, ...ruleControls(() => game, changeGame)),
    row(
      words.bots,
      choices(words.bots, tables, chosen.players, (players) => choose({ players })),
    ),
    row(
      words.level,
      choices(words.level, Object.entries(words.levels), chosen.level, (level) => choose({ level })),
    ),
    action(words.deal, () => startRound(chosen, randomSeed()), MAIN),
    element(
      "div",
      { class: "buttons" },
      hasRoundToResume() && action(words.resume, () => visit("#play"), QUIET),
      action(words.openRecord, chooseRecord, QUIET),
    ),
  );
}
