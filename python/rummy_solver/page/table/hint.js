// Asks for a hint, for Play and for Analyse.

/** @import { Rack } from "./judging.js" */
/** @import { Plays } from "../views/advice.js" */

import { ask } from "../solver/ask.js";
import { drawChoices, drawDiscards } from "../views/advice.js";
import { markTiles } from "../views/board.js";
import { revealPanel } from "../views/panel.js";
import { kindOf, pileOf } from "./moves.js";

/**
 * Returns a function that points at the advised tile again, after the rack has been redrawn.
 * @param {Rack} rack
 * @param {{ hasDrawn: boolean, request: object }} question
 * @param {Plays} plays
 */
export async function showHint({ wild }, { hasDrawn, request }, plays) {
  let advised = "";
  if (hasDrawn) {
    const advice = await ask("SuggestDiscard", request);
    drawDiscards(wild, advice, plays);
    advised = advice.discard;
  } else {
    const advice = await ask("SuggestDraw", request);
    drawChoices(wild, advice, plays);
    advised = pileOf(kindOf(advice.action)) ?? "";
  }
  const point = () => markTiles({ advised });
  point();
  revealPanel();
  return point;
}
