// The whole round: its lesson, skill apart from luck, and each mistake with its better move.

/** @import { Wild } from "../solver/game.js" */
/** @import { Decision, Review } from "../solver/messages.js" */

import { byId, element, update } from "../shell/dom.js";
import { action } from "../views/controls.js";
import { coaching, note } from "../views/panel.js";
import { withChips } from "../views/tile.js";
import { signed } from "../words/figures.js";
import { words } from "../words/language.js";
import { gradeBadge, isMistake } from "./grades.js";

/**
 * @param {Review} review
 * @param {Wild} wild
 * @param {(step: number) => unknown} goTo
 */
export function drawSummary({ summary, decisions, totalLoss, totalLuck, truncated }, wild, goTo) {
  /** @type {(id: string, name: string, value: number, help: string) => HTMLElement} */
  const figure = (id, name, value, help) =>
    element("div", { id }, element("h3", {}, name), element("b", {}, signed(value)), note(help));
  const count = (/** @type {string} */ grade) => decisions.filter((decision) => decision.grade === grade).length;
  const mistake = (/** @type {Decision} */ decision) => {
    const { played, best, grade, loss } = decision;
    const step = decisions.indexOf(decision);
    const text = [
      element("i", { "data-grade": grade, title: words.grades[grade] }, step + 1),
      withChips(words.played[played.kind](played.tile), wild),
      element("b", {}, signed(-loss)),
      withChips(`→ ${words.advised[best.kind](best.tile)}`, wild),
    ];
    return element(
      "li",
      {},
      action(text, () => goTo(step), { class: false }),
    );
  };
  const mistakes = decisions.filter(isMistake);
  update(
    byId("summary"),
    coaching(summary, wild),
    element(
      "div",
      { class: "figures" },
      figure("skill", words.skill, -totalLoss, words.skillHelp),
      figure("luck", words.luck, totalLuck, words.luckHelp),
    ),
    element(
      "p",
      { class: "graded" },
      Object.keys(words.grades).map((grade) => count(grade) > 0 && gradeBadge(grade, count(grade))),
    ),
    truncated && note(words.truncated),
    mistakes.length
      ? [element("h3", {}, words.mistakes), element("ol", { class: "mistakes" }, mistakes.map(mistake))]
      : note(words.noMistakes),
  );
}
