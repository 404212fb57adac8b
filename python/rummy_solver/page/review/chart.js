// The chance of winning after each of the player's moves. A press on the chart goes to that move.

/** @import { Decision } from "../solver/messages.js" */

import { byId, element, fill, shape } from "../shell/dom.js";
import { perform } from "../shell/work.js";
import { percent } from "../words/figures.js";
import { words } from "../words/language.js";
import { isMistake } from "./grades.js";

/**
 * @param {Decision[]} decisions
 * @param {number} current
 * @param {(step: number) => unknown} goTo
 */
export function drawChart(decisions, current, goTo) {
  const chances = decisions.map(({ outlook }) => outlook.winProbability);
  // Each move has a column of width 1, and its point is in the middle.
  const points = chances.map((chance, step) => `${step + 0.5},${1 - chance}`).join(" ");
  const line = shape(
    "svg",
    { viewBox: `0 0 ${chances.length} 1`, preserveAspectRatio: "none", "aria-hidden": "true" },
    shape("polygon", { points: `0.5,1 ${points} ${chances.length - 0.5},1` }),
    shape("polyline", { points }),
  );
  const column = (/** @type {Decision} */ decision, /** @type {number} */ step) => {
    const label = `${words.step(step + 1, chances.length)}: ${words.grades[decision.grade]}, ${percent(chances[step])}`;
    const made = element("button", {
      type: "button",
      tabindex: -1,
      title: label,
      "aria-current": step === current && "step",
      "data-grade": isMistake(decision) && decision.grade,
      click: () => perform(() => goTo(step)),
    });
    made.style.setProperty("--chance", `${chances[step]}`);
    return made;
  };
  fill(
    byId("chart"),
    element("h2", {}, words.winChance, element("b", {}, percent(chances[current]))),
    element(
      "div",
      { class: "axis", "aria-hidden": true },
      [1, 0.5, 0].map((chance) => element("span", {}, percent(chance))),
    ),
    element("div", { class: "plot" }, line, decisions.map(column)),
  );
}
