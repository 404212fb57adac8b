// The review: the round's lesson and accuracy, its chart, and one graded move at a time.

/** @import { Decision, ReviewScene } from "../types.js" */
/** @import { Content, Part } from "./parts.js" */

import { isMistake } from "../scene/review.js";
import { visit } from "../state/address.js";
import { DRAW_CLOSED, turnNumber, WRONG_SHOW } from "../state/moves.js";
import { goTo, nameMatch, nextMistake, saveRecord, stepBy } from "../state/review.js";
import { piles, rack } from "./board.js";
import { button, h, note, onRequest, percent, QUIET, select, signed } from "./parts.js";
import { recordChooser } from "./play.js";
import { moveText, panel, presetName, rulesInForce } from "./table.js";
import { braced, coaching, reasonList, sentence } from "./tile.js";

/** @param {ReviewScene} scene */
const isMatch = ({ review: { record } }) => Boolean(record.options?.poolLimit || record.options?.dealsLeft);

/**
 * Losses and luck are points or, in a match, the chance of winning it.
 * @type {(scene: ReviewScene, value: number) => string}
 */
const amount = (scene, value) => (isMatch(scene) ? `${signed(value * 100)}%` : signed(value));

/** @type {(scene: ReviewScene, decision: Decision) => number} */
const turnOf = ({ review }, { moveIndex }) => turnNumber(review.record.moves, moveIndex);

/** @type {(scene: ReviewScene, grade: string, count?: number) => Part} */
const badge = ({ words }, grade, count) =>
  h("span", { class: "badge", "data-grade": grade }, words.grades[grade], count && h("b", {}, count));

/** @type {(scene: ReviewScene, decision: Decision) => Part} */
const betterMove = (scene, { best }) => sentence(scene, scene.words.advised[best.kind](braced(best.tile)));

/** @param {ReviewScene} scene */
export function reviewScreen(scene) {
  const { words, review, graded, state } = scene;
  const { record, meta, file, round } = review;
  const decision = graded.decisions[review.step];
  const { poolLimit, dealsLeft } = record.options ?? {};
  const about = [
    file,
    round && words.round(round),
    poolLimit && words.pool(poolLimit),
    dealsLeft && words.dealsLeft(dealsLeft),
  ];
  const origin = file ? null : review.isFollowed ? "#analyse" : state.game && "#play";
  return [
    h(
      "div",
      { class: "column" },
      h(
        "div",
        { id: "toolbar" },
        origin && button(words.back, visit(origin), QUIET, { id: "back" }),
        button(words.saveRecord, saveRecord(record, meta), QUIET),
        recordChooser(scene),
      ),
      h("h2", { id: "reviewed" }, [words.review, ...about, presetName(scene)].filter(Boolean).join(" · ")),
      record.totals?.length > 0 && !isMatch(scene) && matchForm(scene),
      course(scene),
      h(
        "section",
        { id: "board", "aria-label": words.table },
        piles(
          scene,
          false,
          decision.played.kind === WRONG_SHOW ? words[review.shown ? "asShown" : "notShown"] : undefined,
        ),
        rack(scene, false),
        rulesInForce(scene),
      ),
    ),
    h("div", { class: "column" }, summary(scene), verdict(scene, decision), mistakes(scene)),
  ];
}

/** @param {ReviewScene} scene */
const matchForm = ({ words }) =>
  h(
    "form",
    { id: "unnamed", class: "card", onsubmit: nameMatch },
    h("p", {}, words.unnamedMatch),
    select({ name: "kind", "aria-label": words.match }, Object.entries(words.matchKinds)),
    h("input", { name: "size", type: "number", min: 1, required: true, "aria-label": words.matchSize }),
    h("button", { class: "action" }, words.apply),
  );

/**
 * The chance of winning after each move. A press on the chart goes to that move.
 * @param {ReviewScene} scene
 */
function course(scene) {
  const {
    words,
    graded: { decisions },
    review: { step },
  } = scene;
  const chances = decisions.map(({ outlook }) => outlook.winProbability);
  // Each move has a column of width 1, and its point is in the middle.
  const points = chances.map((chance, index) => `${index + 0.5},${1 - chance}`).join(" ");
  const line = h(
    "svg",
    { viewBox: `0 0 ${chances.length} 1`, preserveAspectRatio: "none", "aria-hidden": "true" },
    h("polygon", { points: `0.5,1 ${points} ${chances.length - 0.5},1` }),
    h("polyline", { points }),
  );
  const column = (/** @type {Decision} */ decision, /** @type {number} */ index) =>
    button("", goTo(index), "", {
      tabindex: -1,
      title: `${words.turn(turnOf(scene, decision))}: ${words.grades[decision.grade]}, ${percent(chances[index])}`,
      "aria-current": index === step && "step",
      "data-grade": isMistake(decision) && decision.grade,
      "--chance": chances[index],
    });
  return h(
    "section",
    { id: "course", "aria-label": words.winChance, "data-repeats": true },
    h(
      "div",
      { id: "chart" },
      h("h2", {}, words.winChance, h("b", {}, percent(chances[step]))),
      h(
        "div",
        { class: "axis", "aria-hidden": "true" },
        [1, 0.5, 0].map((chance) => h("span", {}, percent(chance))),
      ),
      h("div", { class: "plot" }, line, decisions.map(column)),
    ),
    h(
      "div",
      { id: "stepper" },
      button("‹", stepBy(-1), "action", { "aria-label": words.previous }),
      h("p", {}, words.turnOf(turnOf(scene, decisions[step]), turnOf(scene, decisions[decisions.length - 1]))),
      button("›", stepBy(1), "action", { "aria-label": words.next }),
      decisions.some(isMistake) && button(words.nextMistake, nextMistake, QUIET),
    ),
  );
}

/** @type {(scene: ReviewScene, decision: Decision) => Part} */
function verdict(scene, decision) {
  const [{ words }, { played, grade, loss, luck }] = [scene, decision];
  const unit = isMatch(scene) ? words.ofMatchChance : words.ofPoints;
  return panel(
    scene,
    "",
    sentence(scene, words.youPlayed(words.played[played.kind](braced(played.tile)))),
    coaching(scene, decision.summary),
    h("p", { class: "graded" }, badge(scene, grade), isMistake(decision) && `${amount(scene, -loss)} ${unit}`),
    onRequest(
      words,
      reasonList(scene, decision.reasons),
      played.kind === DRAW_CLOSED && note(`${words.drawLuck}: ${amount(scene, luck)} ${unit}`),
      isMistake(decision) &&
        h(
          "div",
          { class: "better" },
          h("h3", {}, words.betterMove),
          h("b", {}, betterMove(scene, decision)),
          reasonList(scene, decision.bestReasons),
        ),
    ),
  );
}

/** @param {ReviewScene} scene */
function summary(scene) {
  const { words, graded } = scene;
  const unit = isMatch(scene) ? words.ofMatchChance : words.ofPoints;
  /** @type {(id: "accuracy" | "skill" | "luck", value: string, help: string) => Content} */
  const figure = (id, value, help) => h("div", { id }, h("h3", {}, words[id]), h("b", {}, value), note(help));
  return h(
    "section",
    { id: "summary", class: "card" },
    coaching(scene, graded.summary),
    h(
      "div",
      { class: "figures" },
      graded.accuracy !== undefined &&
        figure("accuracy", percent(graded.accuracy / 100), words.choicesMade(graded.gradedMoves)),
      figure("skill", amount(scene, -graded.totalLoss), unit),
      figure("luck", amount(scene, graded.totalLuck), unit),
    ),
    graded.truncated && note(words.truncated),
  );
}

/** @param {ReviewScene} scene */
function mistakes(scene) {
  const {
    words,
    graded: { decisions },
  } = scene;
  const count = (/** @type {string} */ grade) => decisions.filter((decision) => decision.grade === grade).length;
  const item = (/** @type {Decision} */ decision) => {
    const text = [
      h(
        "i",
        { "data-grade": decision.grade, title: words.grades[decision.grade] },
        words.turn(turnOf(scene, decision)),
      ),
      moveText(scene, decision.played),
      h("b", {}, amount(scene, -decision.loss)),
      h("span", {}, "→ ", betterMove(scene, decision)),
    ];
    return h("li", {}, button(text, goTo(decisions.indexOf(decision)), ""));
  };
  return h(
    "section",
    { id: "mistakes", class: "card" },
    h("h3", {}, decisions.some(isMistake) ? words.mistakes : words.noMistakes),
    h(
      "p",
      { class: "graded" },
      Object.keys(words.grades).map((grade) => count(grade) > 0 && badge(scene, grade, count(grade))),
    ),
    h("ol", { class: "mistakes" }, decisions.filter(isMistake).map(item)),
  );
}
