// One reviewed move: its grade, its reasons, and the better move if there was one.

/** @import { Wild } from "../solver/game.js" */
/** @import { Decision, Move } from "../solver/messages.js" */

import { element } from "../shell/dom.js";
import { DRAW_CLOSED, pileOf } from "../table/moves.js";
import { markTiles } from "../views/board.js";
import { fillPanel, note } from "../views/panel.js";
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
  const { played, best, grade, loss, luck, reasons, bestReasons } = decision;
  const isWorse = isMistake(decision);
  const better = () => withChips(words.advised[best.kind](best.tile), wild);
  markTiles(isWorse ? { mistaken: targetOf(played), advised: targetOf(best) } : { advised: targetOf(played) });
  fillPanel(
    "",
    withChips(words.youPlayed(words.played[played.kind](played.tile)), wild),
    element(
      "p",
      { class: "graded" },
      gradeBadge(grade),
      isWorse && [words.cost(loss.toFixed(1)), element("b", { class: "instead" }, "→ ", better())],
    ),
    listReasons(reasons, wild),
    played.kind === DRAW_CLOSED && note(words.drawLuck(signed(luck))),
    isWorse &&
      element(
        "div",
        { class: "better" },
        element("h3", {}, words.betterMove),
        element("b", {}, better()),
        listReasons(bestReasons, wild),
      ),
  );
}
