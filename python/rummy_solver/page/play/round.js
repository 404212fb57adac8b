// A round against bots. The solver deals it from its seed and replays its moves, so the page keeps only those.

/** @import { Play, Round, RuleValues, View } from "../solver/messages.js" */
/** @import { Hand } from "../table/hand.js" */

import { ask } from "../solver/ask.js";
import { DECLARE, DISCARD, kindOf, YOU } from "../table/moves.js";
import { words } from "../words/language.js";

/**
 * @typedef {{ rules: RuleValues, players: number, level: string }} Choices
 *
 * All that a reload needs. `hand` is how the player has laid out the tiles.
 * @typedef {Choices & { seed: number, moves: Play[], hand: Hand }} Saved
 */

/** @param {number} players */
export const seatNames = (players) =>
  Array.from({ length: players }, (_, seat) => (seat ? words.bot(seat) : words.you));

/**
 * The round as a seat sees it.
 * @param {Saved} saved
 */
export const replay = ({ rules, players, seed, moves }, seat = YOU) =>
  ask("PlayRound", { rules, players, seed, moves, seat });

/** @param {Round} round */
export const viewOf = (round) => /** @type {View} */ (round.afterDraw ?? round.beforeDraw);

/**
 * A bot's move, chosen from only what that bot can see.
 * @param {Saved} saved
 * @param {number} seat
 * @returns {Promise<Play>}
 */
export async function botMove(saved, seat) {
  const round = await replay(saved, seat);
  const request = { ...viewOf(round), options: { level: saved.level, seed: saved.seed + saved.moves.length, top: 1 } };
  if (!round.hasDrawn) return { kind: kindOf((await ask("SuggestDraw", request)).action) };
  const { declare, discard } = await ask("SuggestDiscard", request);
  return { kind: declare ? DECLARE : DISCARD, tile: discard };
}
