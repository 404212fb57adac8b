// What the page must know of a game in order to draw it. All of it is learnt from the server.

import { ask } from "./access.js";

export const JOKER = "JK";
export const SUITS = ["S", "H", "D", "C"];

const SPADES = Array.from({ length: 13 }, (_, index) => `${index + 1}S`);
// More than any plain tile costs.
const JOKER_POINTS = 100;

export const numberOf = (tile) => tile.slice(0, -1);
export const suitOf = (tile) => tile.slice(-1);

async function checked(rules, wild, groups) {
  const layout = { groups: groups.map((tiles) => ({ tiles })) };
  return (await ask("CheckGroups", { rules, wild, layout })).arrangement.groups;
}

/** A preset's `rules`, the names of all the `presets`, and each distinct tile, spelled as replies spell it. */
export async function learnGame(preset) {
  const { rules, presets } = await ask("GetRules", { rules: { preset } });
  const [run] = await checked({ letterRanks: rules.letterRanks }, "none", [SPADES]);
  const numbers = run.standsFor.map(numberOf);
  const tiles = [...SUITS.flatMap((suit) => numbers.map((number) => number + suit)), JOKER];
  return { rules, presets, numbers, tiles };
}

/** The standard spelling of a tile in any spelling. The server refuses what is no tile. */
export async function readTile(game, word) {
  if (game.tiles.includes(word)) return word;
  // Any tile melds with two jokers, and then stands for itself.
  const rules = { letterRanks: game.rules.letterRanks, printedJokers: 3 };
  const [meld] = await checked(rules, "none", [[word, JOKER, JOKER]]);
  return meld.standsFor[meld.tiles.indexOf(word)] || JOKER;
}

/** The wild `number` and the `indicator`, each null if `wild` names none. */
export async function readWild(game, wild) {
  const singles = await checked({ jokerPoints: JOKER_POINTS }, wild, SPADES.map((tile) => [tile]));
  const number = game.numbers[singles.findIndex(({ points }) => points === JOKER_POINTS)] ?? null;
  const indicator = await readTile(game, wild).catch((error) => {
    if (!error.reason) throw error;
    return null;
  });
  return { number, indicator };
}
