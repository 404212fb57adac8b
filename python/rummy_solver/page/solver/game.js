// What the page must know of a game in order to draw it. All of it comes from the solver.

/** @import { Rules, RuleValues } from "./messages.js" */

import { isRefusal } from "../shell/problem.js";
import { ask } from "./ask.js";

/**
 * @typedef {object} Game
 * @property {Rules} rules Every rule in force.
 * @property {Rules} usual The rules of the preset.
 * @property {RuleValues} house The rules that differ from those.
 * @property {string[]} presets
 * @property {string[]} numbers How 1 to 13 are spelled.
 * @property {string[]} tiles Each distinct tile.
 *
 * @typedef {object} Wild
 * @property {string} text The wild as a request names it.
 * @property {string} number Empty if nothing is wild.
 * @property {string} indicator Empty if only the number is known.
 */

export const JOKER = "JK";

const SUITS = ["S", "H", "D", "C"];
const SPADES = Array.from({ length: 13 }, (_, index) => `${index + 1}S`);

/** @param {string} tile */
export const numberOf = (tile) => tile.slice(0, -1);
/** @param {string} tile */
export const suitOf = (tile) => tile.slice(-1);

/** @param {Game} game */
export const chosenRules = ({ rules, house }) => ({ preset: rules.preset, ...house });

/**
 * @param {Game} game
 * @param {string} tile
 */
export const copiesOf = ({ rules }, tile) => (tile === JOKER ? rules.printedJokers : rules.decks);

/**
 * The standard spelling of each tile in some lists. The solver finds the tiles, and refuses anything else.
 * @param {{ rules: Rules }} game
 * @param {string[]} lists
 */
export async function readTiles({ rules }, ...lists) {
  if (!lists.join("").trim()) return [];
  const { tiles } = await ask("DescribeTiles", { rules, wild: "none", tiles: lists });
  return tiles.map(({ face }) => face);
}

/**
 * @param {RuleValues} chosen A preset, and any house rules.
 * @returns {Promise<Game>}
 */
export async function learnGame(chosen) {
  const [{ rules, presets }, { rules: usual }] = await Promise.all([
    ask("GetRules", { rules: chosen }),
    ask("GetRules", { rules: { preset: chosen.preset } }),
  ]);
  const house = Object.fromEntries(Object.entries(rules).filter(([name, value]) => value !== usual[name]));
  const numbers = (await readTiles({ rules }, ...SPADES)).map(numberOf);
  const tiles = [...SUITS.flatMap((suit) => numbers.map((number) => number + suit)), JOKER];
  return { rules, usual, house, presets, numbers, tiles };
}

/**
 * @param {Game} game
 * @param {string} text
 * @returns {Promise<Wild>}
 */
export async function readWild(game, text) {
  const { wildNumber } = await ask("DescribeTiles", { wild: text });
  const [indicator = ""] = await readTiles(game, text).catch((error) => {
    if (!isRefusal(error)) throw error;
    return []; // A number alone is a valid wild, but it is not a tile.
  });
  return { text, number: game.numbers[wildNumber - 1] ?? "", indicator };
}

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];
