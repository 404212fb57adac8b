// A scene is a position that the solver has accepted, with its answers about it.

/** @import { Game } from "../solver/game.js" */
/** @import { Rack, Setting } from "../table/judging.js" */
/** @import { Position, Table } from "./position.js" */

import { blaming, Problem } from "../shell/problem.js";
import { ask } from "../solver/ask.js";
import { copiesOf, readWild } from "../solver/game.js";
import { lacking, tilesOf } from "../table/hand.js";
import { judge } from "../table/judging.js";
import { DISCARD, DRAW_CLOSED, isDraw, kindOf, YOU } from "../table/moves.js";
import { words } from "../words/language.js";
import { after, isFromDeal, isOver, seatName, tableOf } from "./position.js";
import { adviceRequest } from "./requests.js";

/**
 * @typedef {object} Scene
 * @property {Position} position
 * @property {Table} table The table after the position's moves.
 * @property {Rack} rack
 * @property {boolean} hasDrawn
 * @property {number} missing How many tiles the hand lacks.
 * @property {{ kind: string, tile?: string }[]} legal The draws or the discards that the rules allow.
 */

/**
 * @param {Game} game
 * @param {Position} given
 * @param {Scene} [before] What cannot have changed since then is not asked again.
 * @returns {Promise<Scene>}
 */
export async function sceneOf(game, given, before) {
  if (!given.wild) throw new Problem(words.problems.needsWild, { input: "wild" });
  const isSameWild = game === before?.rack.game && given.wild === before.position.wild;
  const wild = isSameWild ? before.rack.wild : await readWild(game, given.wild).catch(blaming("wild"));
  const rack = await judge({ game, wild }, given.hand).catch(blaming("hand"));
  const extra = tilesOf(rack.hand).length - game.rules.handSize;
  const added = before ? lacking(tilesOf(rack.hand), tilesOf(before.rack.hand)) : [];
  const position = withDraw({ ...given, hand: rack.hand }, extra, added.length === 1 ? added[0] : "");
  const hasDrawn = extra > 0 || isDraw(position.moves.at(-1));
  const missing = Number(hasDrawn) - extra;
  checkCopies(game, position);
  const legal = missing || isOver(position) ? [] : await legalMoves(rack, position, hasDrawn);
  return { position, table: tableOf(position), rack, hasDrawn, missing, legal };
}

/**
 * A hand with one tile extra has drawn it. If the moves do not say so, or name a closed tile that has since been
 * corrected, the new tile came from the closed pile.
 * @param {Position} position
 * @param {number} extra
 * @param {string} added The tile that is new in the hand, if that is known.
 */
function withDraw(position, extra, added) {
  const { turn } = tableOf(position);
  if (extra < 1) return position;
  if (turn !== YOU) throw new Problem(words.problems.othersTurn(seatName(turn)), { input: "hand" });
  const { hand, moves } = position;
  const last = moves.at(-1);
  const draw = { seat: YOU, kind: DRAW_CLOSED, tile: added };
  if (last && !isDraw(last)) return after(position, hand, draw);
  const isCorrected = last?.kind === DRAW_CLOSED && !tilesOf(hand).includes(last.tile);
  return isCorrected ? { ...position, moves: moves.with(-1, draw) } : position;
}

/**
 * The solver takes a pile only with a whole hand, and a third copy should be refused when it is entered. In a history
 * the pile may have been reshuffled, which only the solver knows.
 * @param {Game} game
 * @param {Position} position
 */
function checkCopies(game, position) {
  if (isFromDeal(position) && position.moves.length) return;
  const inSight = [...tilesOf(position.hand), ...tableOf(position).open];
  const extra = inSight.find((tile) => inSight.filter((seen) => seen === tile).length > copiesOf(game, tile));
  if (extra) throw new Problem(words.problems.tooManyCopies(extra, copiesOf(game, extra)), { input: "open" });
}

/**
 * The cheapest advice checks every move so far, and lists the legal ones.
 * @param {Setting} setting
 * @param {Position} position
 * @param {boolean} hasDrawn
 */
async function legalMoves(setting, position, hasDrawn) {
  const request = { ...adviceRequest(setting, position, hasDrawn), options: { level: "LEVEL_CLUB" } };
  if (hasDrawn) return (await ask("SuggestDiscard", request)).candidates.map(({ tile }) => ({ kind: DISCARD, tile }));
  return (await ask("SuggestDraw", request)).choices.map(({ action }) => ({ kind: kindOf(action) }));
}

/** @type {(scene: Scene, kind: string, tile?: string) => boolean} */
export const isLegal = ({ legal }, kind, tile) => legal.some((move) => move.kind === kind && move.tile === tile);

/** @param {Scene} scene */
export const inSight = ({ rack, table }) => [...tilesOf(rack.hand), ...table.open, rack.wild.indicator];
