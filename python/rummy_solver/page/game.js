// What the page must know of a game in order to draw it. All of it comes from the server.

import { ask } from "./access.js";

export const JOKER = "JK";
export const SUITS = ["S", "H", "D", "C"];

const SPADES = Array.from({ length: 13 }, (_, index) => `${index + 1}S`);

export const numberOf = (tile) => tile.slice(0, -1);
export const suitOf = (tile) => tile.slice(-1);

/** The standard spelling of each tile in some lists. The server finds the tiles, and refuses anything else. */
export async function readTiles({ rules }, ...lists) {
  const { tiles } = await ask("DescribeTiles", { rules, wild: "none", tiles: lists });
  return tiles.map(({ face }) => face);
}

/** A preset's `rules`, the names of all the `presets`, and each distinct tile, spelled as replies spell it. */
export async function learnGame(preset) {
  const { rules, presets } = await ask("GetRules", { rules: { preset } });
  const numbers = (await readTiles({ rules }, ...SPADES)).map(numberOf);
  const tiles = [...SUITS.flatMap((suit) => numbers.map((number) => number + suit)), JOKER];
  return { rules, presets, numbers, tiles };
}

/** The wild `number` and the `indicator`, each null if `wild` does not name one. */
export async function readWild(game, wild) {
  const { wildNumber } = await ask("DescribeTiles", { wild });
  const [indicator = null] = await readTiles(game, wild).catch((error) => {
    if (!error.reason) throw error;
    return []; // A number alone is a valid wild, but it is not a tile.
  });
  return { number: game.numbers[wildNumber - 1] ?? null, indicator };
}
