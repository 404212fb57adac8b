// One reviewed move: its summary and grade. On request, its reasons and those of the better move.

/** @import { Wild } from "../solver/game.js" */
/** @import { Decision, Move } from "../solver/messages.js" */

import { element } from "../shell/dom.js";
import { DRAW_CLOSED, pileOf } from "../table/moves.js";
import { markTiles } from "../views/board.js";
import { coaching, fillPanel, note, onRequest } from "../views/panel.js";
import { listReasons } from "../views/reasons.js";
import { withChips } from "../views/tile.js";
import { signed } from "../words/figures.js";
import { words } from "../words/language.js";
import { gradeBadge, isMistake } from "./grades.js";

/** @param {Move} move */
const targetOf = ({ kind, tile }) => pileOf(kind) ?? tile;

/**
 * @param {Decision} decision
 * @param {Wild} wild
 */
export function drawDecision(decision, wild) {
  const { played, best, grade, loss, luck, reasons, bestReasons, summary } = decision;
  const isWorse = isMistake(decision);
  markTiles(isWorse ? { mistaken: targetOf(played), advised: targetOf(best) } : { advised: targetOf(played) });
  fillPanel(
    "",
    withChips(words.youPlayed(words.played[played.kind](played.tile)), wild),
    coaching(summary, wild),
    element("p", { class: "graded" }, gradeBadge(grade), isWorse && words.cost(loss.toFixed(1))),
    onRequest(
      listReasons(reasons, wild),
      played.kind === DRAW_CLOSED && note(words.drawLuck(signed(luck))),
      isWorse &&
        element(
          "div",
          { class: "better" },
          element("h3", {}, words.betterMove),
          element("b", {}, withChips(words.advised[best.kind](best.tile), wild)),
          listReasons(bestReasons, wild),
        ),
    ),
  );
}
