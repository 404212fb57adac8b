// Every distinct tile, for the player to choose from.

/** @import { Setting } from "../table/judging.js" */

import { element } from "../shell/dom.js";
import { perform } from "../shell/work.js";
import { copiesOf } from "../solver/game.js";
import { words } from "../words/language.js";
import { tileButton } from "./tile.js";

/**
 * A tile is dim if all its copies are in sight.
 * @param {Setting} setting
 * @param {string[]} inSight
 * @param {(tile: string) => unknown} choose
 */
export function drawBox({ game, wild }, inSight, choose) {
  const drawTile = (/** @type {string} */ tile, /** @type {number} */ index) =>
    tileButton(tile, wild, {
      tabindex: index ? -1 : 0,
      "data-spent": inSight.filter((seen) => seen === tile).length >= copiesOf(game, tile),
      click: () => perform(() => choose(tile)),
    });
  return element("div", { id: "box", role: "group", "aria-label": words.allTiles }, game.tiles.map(drawTile));
}
