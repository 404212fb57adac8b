// The solver's answers about a hand.

/** @import { Game, Wild } from "../solver/game.js" */
/** @import { Arrangement } from "../solver/messages.js" */
/** @import { Hand } from "./hand.js" */

import { ask } from "../solver/ask.js";
import { chosenRules } from "../solver/game.js";
import { laidOut, layoutOf, placeOf, tilesOf, without } from "./hand.js";

/**
 * @typedef {{ game: Game, wild: Wild }} Setting
 *
 * A hand, judged. An empty rack has no `arrangement`, and a hand that is short of tiles has no `distance`.
 * @typedef {Setting & { hand: Hand, arrangement?: Arrangement, distance?: number }} Rack
 */

export const NO_MELD = "MELD_KIND_INVALID";

/** @param {Setting} setting */
export const about = ({ game, wild }) => ({ rules: chosenRules(game), wild: wild.text });

/**
 * @param {Setting} setting
 * @param {string[]} tiles
 */
const arrange = (setting, tiles) => ask("ArrangeHand", { ...about(setting), tiles, goal: "GOAL_NEAREST_WIN" });

/**
 * @param {Setting} setting
 * @param {Hand} hand
 * @returns {Promise<Rack>}
 */
export async function judge(setting, hand) {
  const [{ game, wild }, tiles, layout] = [setting, tilesOf(hand), layoutOf(hand)];
  if (!layout.groups.length) return { game, wild, hand: { ...hand, groups: [] } };
  const [{ arrangement }, best] = await Promise.all([
    ask("CheckGroups", { ...about(setting), layout }),
    tiles.length >= game.rules.handSize ? arrange(setting, tiles) : null,
  ]);
  // The reply has each sequence in playing order.
  return { game, wild, hand: laidOut(arrangement, hand.finish), arrangement, distance: best?.distance };
}

/**
 * @param {Setting} setting
 * @param {string[]} tiles
 */
export async function sorted(setting, tiles) {
  const { arrangement, finishTile } = await arrange(setting, tiles);
  return laidOut(arrangement, finishTile);
}

/**
 * The hand with `finish` in the finish slot, and the other tiles sorted.
 * @param {Rack} rack
 * @param {string} finish
 * @returns {Promise<Hand>}
 */
export async function finishingWith(rack, finish) {
  const kept = tilesOf(without(rack.hand, placeOf(rack.hand, finish)));
  return { ...(await sorted(rack, kept)), finish };
}

/** @param {Rack} rack */
export const checkShow = (rack) =>
  ask("CheckDeclaration", { ...about(rack), layout: layoutOf(rack.hand), finishTile: rack.hand.finish });
