// Enters tiles by tapping them, in a dialog that shows what has been entered.

import { element, update } from "../shell/dom.js";
import { Problem } from "../shell/problem.js";
import { perform } from "../shell/work.js";
import { NO_HAND, placeOf, tilesOf, without, withTile } from "../table/hand.js";
import { judge } from "../table/judging.js";
import { DRAW_CLOSED, YOU } from "../table/moves.js";
import { drawBox } from "../views/box.js";
import { action, choices, MAIN } from "../views/controls.js";
import { closeButton, closeSheet, openSheet } from "../views/sheet.js";
import { tileButton } from "../views/tile.js";
import { words } from "../words/language.js";
import { typed } from "./editor.js";
import { after, seatName, withAnotherHand, withPile } from "./position.js";
import { inSight } from "./scene.js";
import { present, scene, setTyped } from "./stage.js";

/**
 * @typedef {object} Target
 * @property {() => string[]} tiles
 * @property {() => string} status
 * @property {(tile: string) => unknown} add
 * @property {(tile: string) => unknown} remove
 * @property {() => unknown} clear
 */

const clearWild = () => setTyped({ wild: "none" });

/** @type {Record<"hand" | "wild" | "openPile", Target>} */
const TARGETS = {
  hand: {
    tiles: () => tilesOf(scene.rack.hand),
    status: () => words.tilesHeld(TARGETS.hand.tiles().length, TARGETS.hand.tiles().length + scene.missing),
    add: addToHand,
    remove: (tile) => present({ ...scene.position, hand: without(scene.rack.hand, placeOf(scene.rack.hand, tile)) }),
    clear: () => present(withAnotherHand(scene.position, NO_HAND)),
  },
  wild: {
    tiles: () => [scene.rack.wild.indicator].filter(Boolean),
    status: () => words.wildIs(scene.rack.wild.number),
    add: (wild) => setTyped({ wild }),
    remove: clearWild,
    clear: clearWild,
  },
  openPile: {
    tiles: () => scene.table.open,
    status: () => words.pileField,
    add: (tile) => present(withPile(scene.position, [...scene.table.open, tile])),
    remove: (tile) =>
      present(withPile(scene.position, scene.table.open.toSpliced(scene.table.open.lastIndexOf(tile), 1))),
    clear: () => present(withPile(scene.position, [])),
  },
};

/**
 * A tile beyond the hand size is a draw. Any other joins the last group, unless it would spoil a meld.
 * @param {string} tile
 */
async function addToHand(tile) {
  const { position, table, rack, missing, hasDrawn } = scene;
  const apart = withTile(rack.hand, tile);
  if (!missing && hasDrawn) throw new Problem(words.problems.fullHand);
  if (!missing && table.turn !== YOU) throw new Problem(words.problems.othersTurn(seatName(table.turn)));
  if (!missing) return present(after(position, apart, { seat: YOU, kind: DRAW_CLOSED, tile }));
  const joined = withTile(rack.hand, tile, { group: rack.hand.groups.length - 1, index: Infinity });
  const endsInMeld = (/** @type {typeof rack} */ { arrangement }) => arrangement?.groups.at(-1)?.faults.length === 0;
  const spoils = hasDrawn || (endsInMeld(rack) && !endsInMeld(await judge(rack, joined)));
  return present({ ...position, hand: spoils ? apart : joined });
}

/** @param {keyof typeof TARGETS} first */
export async function tapTilesIn(first) {
  // An empty wild is no obstacle here, since it can be tapped in.
  await setTyped(typed().wild?.trim() === "" ? { wild: scene.position.wild } : {});
  const [tabs, tray, box] = [element("div", {}), element("div", { id: "tray" }), element("div", {})];
  let chosen = first;

  /** @param {(target: Target) => unknown} edit */
  async function change(edit) {
    await edit(TARGETS[chosen]);
    draw();
  }
  function draw() {
    const { tiles, status } = TARGETS[chosen];
    const names = /** @type {(keyof typeof TARGETS)[]} */ (Object.keys(TARGETS));
    const choose = (/** @type {keyof typeof TARGETS} */ name) => {
      chosen = name;
      draw();
    };
    const entered = (/** @type {string} */ tile) =>
      tileButton(tile, scene.rack.wild, { click: () => perform(() => change(({ remove }) => remove(tile))) });
    update(
      tabs,
      choices(
        words.tapIn,
        names.map((name) => [name, words[name]]),
        chosen,
        choose,
      ),
    );
    update(
      tray,
      element("div", { class: "entered" }, tiles().map(entered)),
      element("p", {}, element("b", { role: "status" }, status()), tiles().length > 0 && words.tapToRemove),
    );
    update(
      box,
      drawBox(scene.rack, inSight(scene), (tile) => change(({ add }) => add(tile))),
    );
  }
  draw();
  openSheet(
    words.tapIn,
    [tabs, tray, box],
    [action(words.clear, () => change(({ clear }) => clear())), closeButton(words.done, MAIN)],
  );
}

/**
 * Ask which tile was drawn or discarded. The dialog stays open if the tile is refused.
 * @param {string} question
 * @param {(tile: string) => unknown} use
 */
export function askForTile(question, use) {
  const box = drawBox(scene.rack, inSight(scene), async (tile) => {
    if (!box.isConnected) return;
    await use(tile);
    closeSheet();
  });
  openSheet(question, box, closeButton());
}
