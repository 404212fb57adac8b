// A position as the solver takes it: a history if it goes back to the deal, and otherwise a table.

/** @import { Move, RoundRecord, Rules } from "../solver/messages.js" */
/** @import { Setting } from "../table/judging.js" */
/** @import { Position } from "./position.js" */

import { lacking, tilesOf } from "../table/hand.js";
import { about } from "../table/judging.js";
import { DISCARD, DRAW_CLOSED, DRAW_OPEN, DROP, pileAfter, SKIP, YOU } from "../table/moves.js";
import { isFromDeal, leavingOf, seatsOf, seatsStillIn, tableOf, undone } from "./position.js";

/** @param {Position} position */
const seating = ({ start: { open, players, turn } }) => ({
  openTile: open[0],
  players,
  seat: YOU,
  dealer: (turn + players - 1) % players,
});

/**
 * The request for advice. In an opponent's turn, it asks as if the others had missed their turns.
 * @param {Setting} setting
 * @param {Position} position
 * @param {boolean} hasDrawn
 */
export function adviceRequest(setting, position, hasDrawn) {
  const request = { ...about(setting), tiles: tilesOf(position.hand) };
  const { open, isStarter, picked, turns, turn } = tableOf(position);
  const others = seatsOf(position).slice(1);
  const stillIn = seatsStillIn(position).filter((seat) => seat !== YOU);
  if (isFromDeal(position) && (position.moves.length > 0 || !hasDrawn)) {
    const skips = stillIn.filter((seat) => turn !== YOU && seat >= turn).map((seat) => ({ seat, kind: SKIP }));
    return { ...request, history: { ...seating(position), moves: [...position.moves, ...skips] } };
  }
  const seen = (/** @type {number} */ seat) => opponent(position, seat, setting.game.rules);
  const table = {
    openPile: open,
    openIsStarter: isStarter,
    turnsTaken: turns,
    opponents: stillIn.map(seen),
    left: others.filter((seat) => !stillIn.includes(seat)).map(seen),
  };
  return { ...request, table, ...(hasDrawn && request.tiles.includes(picked) && { justPicked: picked }) };
}

/**
 * @param {Position} position
 * @param {number} seat
 * @param {Rules} rules
 */
function opponent(position, seat, rules) {
  /** @type {Record<"holding" | "discarded" | "passed", string[]>} */
  const seen = { holding: [], discarded: [], passed: [] };
  for (const [index, move] of position.moves.entries()) {
    if (move.seat !== seat) continue;
    const top = pileAfter(position.start.open, position.moves.slice(0, index)).slice(-1);
    if (move.kind === DRAW_OPEN) seen.holding.push(...top);
    if (move.kind === DRAW_CLOSED) seen.passed.push(...top);
    if (move.kind === DISCARD) {
      seen.holding = lacking(seen.holding, [move.tile]);
      seen.discarded.push(move.tile);
    }
  }
  const leaving = leavingOf(position, seat);
  return { ...seen, penalty: leaving && (leaving.kind === DROP ? rules.middleDropPoints : rules.forfeitPoints) };
}

/**
 * The record to review, if the player has moved and the whole round is known.
 * @param {Setting} setting
 * @param {Position} position
 * @param {Move[]} ending
 * @returns {RoundRecord | null}
 */
export function recordOf(setting, position, ...ending) {
  let dealt = position;
  while (dealt.moves.length) dealt = undone(dealt);
  const tiles = tilesOf(dealt.hand);
  const own = position.moves.filter(({ seat }) => seat === YOU);
  const isKnown = own.length > 0 && own.every(({ kind, tile }) => kind !== DRAW_CLOSED || tile);
  if (!isFromDeal(position) || !isKnown || tiles.length !== setting.game.rules.handSize) return null;
  return { ...about(setting), ...seating(position), tiles, moves: [...position.moves, ...ending] };
}
