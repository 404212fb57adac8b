// The piles, the wild, and the rack with the solver's label under each group.

/** @import { BoardScene, Group, TableScene } from "../types.js" */
/** @import { Content, Part } from "./parts.js" */

import { NO_MELD } from "../scene/rack.js";
import { piecesOf, tileOf } from "../state/hand.js";
import { YOU } from "../state/moves.js";
import { pressFinish, pressPile, pressTile, setDown } from "../state/table.js";
import { h } from "./parts.js";
import { braced, chip, nameOf, numeralOf, sentence, tile } from "./tile.js";

const OPEN_TILES_SHOWN = 3;
// A group with a joker may need more tiles than fit under it on a phone.
const NEEDS_SHOWN = 4;

/** @type {(scene: BoardScene, target: string) => string} */
const markOf = ({ advised, mistaken }, target) =>
  target === advised ? "advised" : target === mistaken ? "mistaken" : "";

/** @type {(scene: BoardScene & Partial<TableScene>, isLive: boolean, progress?: string) => Part} */
export function piles(scene, isLive, progress = progressOf(scene)) {
  const { words, book, pile, hand, round, arrangement } = scene;
  const mayDraw = round?.turn === YOU && !round.hasDrawn;
  const [top, wild] = [pile.at(-1), words.wildIs(numeralOf(scene, book.wildTile))];
  /** @type {(id: string, name: string, held: string | undefined, change: unknown, isOffered: unknown, tiles: Content) => Part} */
  const place = (id, name, held, change, isOffered, tiles) =>
    h(
      "button",
      {
        ...{ id, type: "button", class: isOffered ? "pile offered" : "pile", disabled: !isLive, onclick: change },
        "aria-label": held === undefined ? name : `${name}: ${held ? nameOf(scene, held) : words.empty}`,
        "data-drop": id !== "closed" && id,
      },
      h("span", { class: "spot" }, tiles),
      h("span", {}, name),
    );
  const backs = ["", "", markOf(scene, "closed")].map((mark) => h("span", { class: `tile back ${mark}` }));
  const open = pile
    .slice(-OPEN_TILES_SHOWN)
    .map((face, index, shown) => tile(scene, face, { class: index === shown.length - 1 && markOf(scene, "open") }));
  const finish =
    hand.finish && tile(scene, hand.finish, { class: markOf(scene, hand.finish), "data-piece": hand.finish });
  const bareNumber = book.wildTile && h("span", { class: "tile wild" }, h("b", {}, numeralOf(scene, book.wildTile)));
  return h(
    "div",
    { id: "piles" },
    place("closed", words.closedPile, undefined, pressPile("closed"), mayDraw, backs),
    place("open", words.openPile, top ?? "", pressPile("open"), round?.mayDrawOpen, open),
    place("finish", words.finish, hand.finish, pressFinish, false, finish),
    h(
      "div",
      { id: "indicator", class: "pile" },
      h("span", { class: "spot" }, book.indicator ? tile(scene, book.indicator) : bareNumber),
      h("span", {}, wild),
    ),
    h("p", { id: "score" }, h("b", {}, words.points(arrangement?.points ?? 0)), h("span", {}, progress)),
  );
}

/** @param {BoardScene} scene */
function progressOf({ words, book, hand, arrangement, distance }) {
  if (distance === undefined) return words.tilesHeld(piecesOf(hand).length, book.rules.handSize);
  if (distance > 0) return words.distance(distance);
  return arrangement?.complete ? words.winningHand : words.sortToWin;
}

/** @type {(scene: BoardScene, isLive: boolean) => Part} */
export function rack(scene, isLive) {
  const { words, arrangement, state } = scene;
  const groups = arrangement?.groups ?? [];
  const spare = { type: "button", class: "new-group", "data-drop": "last", "aria-label": words.newGroup };
  return h(
    "section",
    { id: "rack", "aria-label": words.rack, "aria-describedby": isLive && "keys", "data-repeats": true },
    groups.map((each) => group(scene, each, isLive)),
    isLive && groups.length > 0 && h("button", { ...spare, onclick: state.lifted && setDown("last") }, "+"),
  );
}

/** @type {(scene: BoardScene, group: Group, isLive: boolean) => Part} */
function group(scene, { tiles, kind, standsFor, points, needs }, isLive) {
  const { words, state, hand } = scene;
  const needed = needs.filter(({ live }) => live > 0).map((need) => need.tile);
  const name = needed.length ? words.needs(needed.map((face) => nameOf(scene, face)).join(", ")) : words.melds[kind];
  const shown = needed.slice(0, NEEDS_SHOWN).map(braced).join(" ") + (needed.length > NEEDS_SHOWN ? " …" : "");
  const held = (/** @type {string} */ piece, /** @type {number} */ index) => {
    const live = {
      onclick: pressTile(piece),
      "aria-pressed": `${piece === state.lifted}`,
      tabindex: piece === hand.groups[0][0] ? 0 : -1,
    };
    const made = tile(scene, piece, {
      key: piece,
      "data-piece": piece,
      class: markOf(scene, piece),
      ...(isLive && live),
    });
    if (standsFor[index] && tileOf(standsFor[index]) !== tileOf(piece)) {
      made.children.push(chip(scene, standsFor[index]));
      made.attributes["aria-label"] = words.standingFor(
        `${made.attributes["aria-label"]}`,
        nameOf(scene, standsFor[index]),
      );
    }
    return made;
  };
  return h(
    "div",
    {
      class: kind === NO_MELD ? "group" : "group meld",
      role: "group",
      "aria-label": points ? `${name}, ${words.points(points)}` : name,
      "data-drop": "group",
      onclick: isLive && state.lifted && setDown({ beside: tiles[tiles.length - 1] }),
    },
    h("div", { class: "tiles" }, tiles.map(held)),
    h(
      "p",
      { class: "label" },
      needed.length ? sentence(scene, words.needs(shown)) : tiles.length > 1 && h("span", {}, name),
      points > 0 && h("b", {}, points),
    ),
  );
}
