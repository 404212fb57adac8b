// Analyse: the table, the buttons that enter each player's moves, and the list in which any entry is corrected.

/** @import { AnalyseScene } from "../types.js" */
/** @import { Content } from "./parts.js" */

import { answerTurns, canUndo, dealAnalysis, enter, openEntry, removeMoves, undo } from "../state/analyse.js";
import { editStart, newPosition } from "../state/editor.js";
import { DISCARD, DRAW_CLOSED, DRAW_OPEN, DROP, isPlaying, SKIP, YOU } from "../state/moves.js";
import { whyNot } from "../state/problem.js";
import { reviewAnalysis } from "../state/review.js";
import { draw } from "../state/table.js";
import { button, buttons, h, MAIN, note, QUIET } from "./parts.js";
import { ruleControls } from "./play.js";
import { board, moveList, moveText, ownActions, ownPrompt, seatName, standing } from "./table.js";
import { sentence } from "./tile.js";

/** @type {(scene: AnalyseScene) => { prompt: Content, actions: Content }} */
function turnOf(scene) {
  const { words, analysis, round, moves, misfit, needsTurns, pile } = scene;
  if (!round) return { prompt: words.completeHand, actions: button(words.editStart, editStart, MAIN) };
  if (misfit) {
    const [index, move] = [moves.length, analysis.moves[moves.length]];
    const named = [h("b", {}, seatName(scene, move.seat)), " · ", moveText(scene, move)];
    return {
      prompt: h(
        "span",
        { id: "misfit" },
        words.misfit,
        h("span", {}, named),
        h("small", {}, sentence(scene, whyNot(misfit))),
      ),
      actions: [
        button(words.correct, openEntry(index, true), MAIN),
        button(words.remove, removeMoves(index, 1)),
        index + 1 < analysis.moves.length && button(words.removeRest, removeMoves(index, analysis.moves.length)),
      ],
    };
  }
  if (!isPlaying(round)) return { prompt: words.roundOver, actions: button(words.newPosition, newPosition, MAIN) };
  if (needsTurns) {
    return {
      prompt: words.hadATurn,
      actions: [button(words.yes, answerTurns(true)), button(words.no, answerTurns(false))],
    };
  }
  if (round.turn === YOU) return { prompt: ownPrompt(scene), actions: ownActions(scene) };

  const seat = round.turn;
  /** @type {(kind: (typeof moves)[0]["kind"], tile?: string) => Content} */
  const named = (kind, tile = "") => moveText(scene, { seat, kind, tile });
  const discard = openEntry(moves.length, false, { seat, kind: DISCARD, tile: "" });
  return {
    prompt: words.whatDid(seatName(scene, seat)),
    actions: round.hasDrawn
      ? button(words.kinds[DISCARD], discard, MAIN)
      : [
          pile.length > 0 && button(named(DRAW_OPEN, pile.at(-1)), draw("open")),
          button(named(DRAW_CLOSED), draw("closed")),
          button(named(DROP), enter({ seat, kind: DROP, tile: "" })),
        ],
  };
}

/** @param {AnalyseScene} scene */
export function analyseScreen(scene) {
  const { words, analysis, round, moves } = scene;
  const review = round?.record?.moves.some(({ seat }) => seat === YOU) && reviewAnalysis(round.record);
  const other = round?.turn !== undefined && openEntry(moves.length, false, { seat: round.turn, kind: SKIP, tile: "" });
  const more = buttons(
    button(words.undo, canUndo(scene) && undo, QUIET),
    button(words.otherMove, other, QUIET),
    round && button(words.editStart, editStart, QUIET),
  );
  const entered = [...moves, ...analysis.moves.slice(moves.length)];
  return [
    h(
      "div",
      { class: "column" },
      h(
        "div",
        { id: "toolbar" },
        ruleControls(scene),
        button(words.newPosition, newPosition, "action last"),
        button(words.deal, dealAnalysis(analysis.rules, analysis.players)),
      ),
      board(scene, { players: analysis.players, more, ...turnOf(scene) }),
    ),
    h(
      "div",
      { class: "column" },
      standing(scene, review && button(words.reviewRound, review, MAIN)),
      h(
        "section",
        { id: "log", class: "well" },
        h(
          "div",
          { class: "heading" },
          h("h2", {}, entered.length ? words.moves : words.realTable),
          review && button(words.review, review, QUIET),
        ),
        note(entered.length ? words.tapToCorrect : words.realTableHelp),
        entered.length > 0 && moveList(scene, entered, round && ((index) => openEntry(index, true))),
      ),
    ),
  ];
}
