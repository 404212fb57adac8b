// Tiles as text, in the editor's fields and in a link.

/** @import { Game } from "../solver/game.js" */

import { blaming, Problem } from "../shell/problem.js";
import { readTiles } from "../solver/game.js";
import { words } from "../words/language.js";

/** @param {string[][]} groups */
export const groupsText = (groups) => groups.map((tiles) => tiles.join(" ")).join(" / ");

/**
 * An error names `input` as the field at fault.
 * @type {(game: Game, input: string, text?: string) => Promise<string[]>}
 */
export const readList = (game, input, text = "") => readTiles(game, text).catch(blaming(input));

/** @type {(game: Game, input: string, text?: string) => Promise<string>} */
export async function readOne(game, input, text = "") {
  const [tile = "", ...more] = await readList(game, input, text);
  if (more.length) throw new Problem(words.problems.oneTile([tile, ...more].join(" ")), { input });
  return tile;
}

/**
 * `|` divides groups except inside a tag, but `/` always does: saved links rely on that.
 * @param {Game} game
 */
export async function readGroups(game, text = "") {
  const groups = [];
  for (const group of text.replace(/([#＃][^\s,/]*)|[|／｜]/g, (_, tag) => tag ?? "/").split("/")) {
    groups.push(await readList(game, "hand", group));
  }
  return groups.filter(({ length }) => length);
}
