// The review: holds a graded record, steps through it, and saves and opens its file.

/** @import { Review, RoundRecord } from "../solver/messages.js" */
/** @import { Setting } from "../table/judging.js" */

import { isShortcut, STEPS } from "../input/keys.js";
import { currentScreen, showScreen, visit } from "../shell/address.js";
import { byId, element, update } from "../shell/dom.js";
import { Problem } from "../shell/problem.js";
import { keep, recall } from "../shell/storage.js";
import { perform } from "../shell/work.js";
import { ask } from "../solver/ask.js";
import { learnGame, readWild } from "../solver/game.js";
import { judge, sorted } from "../table/judging.js";
import { pileAfter } from "../table/moves.js";
import { drawBoard } from "../views/board.js";
import { action, QUIET } from "../views/controls.js";
import { words } from "../words/language.js";
import { drawChart } from "./chart.js";
import { drawDecision } from "./decision.js";
import { isMistake } from "./grades.js";
import { readRecord, recordText } from "./record.js";
import { drawSummary } from "./summary.js";

const FILE_NAME = "rummy-round.json";
const chooser = /** @type {HTMLInputElement} */ (byId("record-file"));

/** @type {Setting & { record: RoundRecord, review: Review, step: number }} */
let now;

export function openReview() {
  const record = recall("review");
  return record ? reviewRecord(record, now?.record === record ? now.step : 0) : visit("#play");
}

/** @param {RoundRecord} record */
export async function reviewRecord(record, step = 0) {
  const [game, review] = await Promise.all([learnGame(record.rules), ask("ReviewRound", record)]);
  if (!review.decisions.length) throw new Problem(words.problems.nothingToReview);
  await present({ game, wild: await readWild(game, record.wild), record, review, step });
  keep("review", record);
}

/** @param {number} step */
const goTo = (step) => step in now.review.decisions && present({ ...now, step });

/** @param {number} step */
async function goToChart(step) {
  await goTo(step);
  byId("course").scrollIntoView({ block: "nearest" });
}

/** After the last mistake comes the first. */
function goToMistake() {
  const steps = now.review.decisions.flatMap((decision, step) => (isMistake(decision) ? [step] : []));
  return goTo(steps.find((step) => step > now.step) ?? steps[0]);
}

/** @param {typeof now} next */
async function present(next) {
  const { record, review, step, wild } = next;
  const [{ decisions }, decision] = [review, review.decisions[step]];
  const rack = await judge(next, await sorted(next, decision.tiles));
  now = next;
  showScreen("review", "#review");
  drawBoard({ rack, seats: null, pile: pileAfter([record.openTile], record.moves.slice(0, decision.moveIndex)) });
  drawDecision(decision, wild);
  drawChart(decisions, step, goTo);
  drawSummary(review, wild, goToChart);
  /** @type {(sign: string, label: string, by: number) => HTMLElement} */
  const stepButton = (sign, label, by) => action(sign, () => goTo(now.step + by), { "aria-label": label });
  update(
    byId("stepper"),
    stepButton("‹", words.previous, -1),
    element("p", {}, words.step(step + 1, decisions.length)),
    stepButton("›", words.next, 1),
    decisions.some(isMistake) && action(words.nextMistake, goToMistake, QUIET),
  );
  update(
    byId("toolbar"),
    element("p", {}, words.review),
    saveButton(() => now.record),
    action(words.openRecord, chooseRecord, QUIET),
    action(words.newRound, () => visit("#new"), QUIET),
  );
}

/** @param {() => RoundRecord} record */
export function saveButton(record) {
  async function save() {
    const href = URL.createObjectURL(new Blob([await recordText(record())], { type: "application/json" }));
    element("a", { href, download: FILE_NAME }).click();
  }
  return action(words.saveRecord, save, QUIET);
}

export const chooseRecord = () => chooser.click();

chooser.addEventListener("change", () => {
  const [file] = chooser.files ?? [];
  // Otherwise the same file could not be chosen again, once it has been corrected.
  chooser.value = "";
  if (file) perform(async () => reviewRecord(await readRecord(file)));
});

addEventListener("keydown", (event) => {
  if (currentScreen() === "review" && event.key in STEPS && !isShortcut(event)) {
    perform(() => goTo(now.step + STEPS[event.key]));
  }
});
