// What the solver says of a set of rules, and of tiles however they are spelled.

/** @import { Ask, Book, Rules } from "../types.js" */

import { faultOf } from "../state/problem.js";

export const JOKER = "JK";
const TILES = [..."SHDC"].flatMap((suit) => Array.from({ length: 13 }, (_, index) => `${index + 1}${suit}`));

/**
 * The standard spelling of each tile in some lists. The solver finds the tiles, and refuses anything else.
 * @type {(ask: Ask, rules: Rules, ...lists: string[]) => Promise<string[]>}
 */
export async function readTiles(ask, rules, ...lists) {
  if (!lists.join("").trim()) return [];
  return (await ask("DescribeTiles", { rules, wild: "none", tiles: lists })).tiles.map(({ face }) => face);
}

/**
 * The same for the tile of each move.
 * @template {{ tile: string }} Made
 * @param {Ask} ask
 * @param {Rules} rules
 * @param {Made[]} moves
 */
export async function respelled(ask, rules, moves) {
  const spellings = [...new Set(moves.map(({ tile }) => tile).filter((tile) => tile.trim()))];
  const faces = await readTiles(ask, rules, ...spellings);
  return moves.map((move) => ({ ...move, tile: faces[spellings.indexOf(move.tile)] ?? "" }));
}

/** @type {(ask: Ask, rules: Rules, wild?: string) => Promise<Book>} */
export async function bookOf(ask, rules, wild = "none") {
  const filled = await ask("GetRules", { rules });
  const [usual, { tiles, wildNumber }, [indicator = ""]] = await Promise.all([
    ask("GetRules", { rules: { preset: rules.preset } }),
    ask("DescribeTiles", { rules, wild, tiles: [...TILES, JOKER] }),
    // A number alone is a valid wild, but it is not a tile.
    readTiles(ask, rules, wild).catch((error) => faultOf(error) && []),
  ]);
  return {
    ...filled,
    about: { rules, wild },
    usual: usual.rules,
    tiles: new Map(tiles.map((tile) => [tile.face, tile])),
    wildTile: tiles.find(({ number }) => number > 0 && number === wildNumber)?.face ?? "",
    indicator,
  };
}

/**
 * The rules in force that are not the preset's.
 * @type {(book: Book) => Rules}
 */
export const houseRules = ({ rules, usual }) =>
  Object.fromEntries(Object.entries(rules).filter(([name, value]) => value !== usual[name]));
