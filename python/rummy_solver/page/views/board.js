// The table: the piles, the wild, the rack and its score, and what the player can do now.

/** @import { Content } from "../shell/dom.js" */
/** @import { Move } from "../solver/messages.js" */
/** @import { Rack } from "../table/judging.js" */
/** @import { Seats } from "./moves.js" */

import { all, byId, element, fill, update } from "../shell/dom.js";
import { tilesOf } from "../table/hand.js";
import { DRAW_CLOSED, pileOf } from "../table/moves.js";
import { words } from "../words/language.js";
import { flyAway, sliding } from "./motion.js";
import { drawSeats, seatOf } from "./moves.js";
import { drawRack } from "./rack.js";
import { nameOf, tileBack, tileImage } from "./tile.js";

const OPEN_TILES_SHOWN = 3;

/**
 * @typedef {object} Board
 * @property {Rack} rack
 * @property {string[]} pile The open pile, top last.
 * @property {Seats | null} seats Without them, the board is only for looking at.
 * @property {string[]} [offered] The piles from which the player may draw.
 * @property {number} [missing] How many tiles the hand lacks.
 * @property {Move} [made] The move that has just led here.
 */

/** @param {Board} board */
export function drawBoard(board) {
  const { rack, seats, made } = board;
  const pile = made && pileOf(made.kind);
  if (pile) flyAway(document.querySelector(`#${pile} .tile:last-child`), seatOf(made.seat));
  const draw = () => {
    drawSeats(seats, rack.wild);
    drawPiles(board);
    drawScore(board);
    drawRack(rack, seats !== null);
    markTiles({});
  };
  sliding(draw, () => (made ? (seatOf(made.seat) ?? (made.kind === DRAW_CLOSED ? byId("closed") : null)) : null));
}

/** @param {Board} board */
function drawPiles({ rack: { hand, wild }, pile, seats, offered = [] }) {
  const top = pile.at(-1);
  const bareNumber = wild.number && element("span", { class: "tile wild" }, element("b", {}, wild.number));
  /** @type {(id: string, label: string, tiles: Content) => void} */
  const draw = (id, label, tiles) => {
    update(all(".spot", byId(id))[0], tiles || null);
    byId(id).ariaLabel = label;
    byId(id).classList.toggle("offered", offered.includes(id));
    byId(id).toggleAttribute("disabled", seats === null);
  };
  draw("closed", words.closedPile, [tileBack(), tileBack(), tileBack()]);
  draw(
    "open",
    `${words.openPile}: ${top ? nameOf(top) : words.empty}`,
    pile.slice(-OPEN_TILES_SHOWN).map((tile) => tileImage(tile, wild)),
  );
  draw(
    "finish",
    `${words.finish}: ${hand.finish ? nameOf(hand.finish) : words.empty}`,
    hand.finish && tileImage(hand.finish, wild),
  );
  draw("indicator", words.wildIs(wild.number), wild.indicator ? tileImage(wild.indicator, wild) : bareNumber);
  fill(byId("wild-name"), words.wildIs(wild.number));
}

/** @param {Board} board */
function drawScore({ rack: { hand, arrangement, distance }, missing = 0 }) {
  const count = tilesOf(hand).length;
  let progress = arrangement?.complete ? words.winningHand : words.sortToWin;
  if (distance) progress = words.distance(distance);
  if (missing) progress = words.tilesHeld(count, count + missing);
  fill(byId("score"), element("b", {}, words.points(arrangement?.points ?? 0)), element("span", {}, progress));
}

/**
 * @param {"you" | "other"} whose
 * @param {string} prompt
 * @param {Content[]} buttons
 */
export function drawTurn(whose, prompt, ...buttons) {
  byId("turn").dataset.whose = whose;
  update(byId("prompt"), prompt);
  update(byId("actions"), ...buttons);
}

/**
 * Point at tiles of the hand, or at the pile "open" or "closed".
 * @param {{ advised?: string, mistaken?: string }} marks
 */
export function markTiles(marks) {
  for (const mark of /** @type {const} */ (["advised", "mistaken"])) {
    for (const marked of all(`#board .${mark}`)) marked.classList.remove(mark);
    const held = [...all("#rack .tile"), ...all("#finish .tile")];
    const isPile = marks[mark] === "open" || marks[mark] === "closed";
    const tile = isPile
      ? all(`#${marks[mark]} .tile`).at(-1)
      : held.findLast(({ dataset }) => dataset.tile === marks[mark]);
    tile?.classList.add(mark);
  }
}

/** On a narrow screen, the player may have scrolled away from it. */
export const revealBoard = () => byId("board").scrollIntoView({ block: "nearest" });
