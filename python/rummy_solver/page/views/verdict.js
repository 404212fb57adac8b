// What is wrong with the rack as a show, both during play and as the verdict on a declaration.

/** @import { Content } from "../shell/dom.js" */
/** @import { Wild } from "../solver/game.js" */
/** @import { Arrangement, Verdict } from "../solver/messages.js" */
/** @import { Rack } from "../table/judging.js" */

import { element } from "../shell/dom.js";
import { words } from "../words/language.js";
import { fillPanel, note, revealPanel } from "./panel.js";
import { chips } from "./tile.js";

// This one only repeats the groups' own faults.
const SUMMARY = "FAULT_CODE_INVALID_GROUP";

/**
 * @param {Arrangement} arrangement
 * @param {Wild} wild
 */
function listFaults({ faults, groups }, wild) {
  const found = [...faults.filter(({ code }) => code !== SUMMARY), ...groups.flatMap((group) => group.faults)];
  const item = (/** @type {string} */ text) =>
    element(
      "li",
      {},
      element("p", {}, text),
      found.filter(({ message }) => message === text).map(({ tiles }) => chips(tiles, wild)),
    );
  return element("ul", { class: "faults" }, [...new Set(found.map(({ message }) => message))].map(item));
}

/** @param {Rack} rack */
export function drawStanding({ arrangement, wild }) {
  if (!arrangement) fillPanel("", words.emptyRack, note(words.emptyRackHelp));
  else if (arrangement.complete) fillPanel("good", words.readyToDeclare, note(words.readyHelp));
  else fillPanel("", words.notYetAShow, listFaults(arrangement, wild));
}

/** @type {(verdict: Verdict, wild: Wild) => Content} */
export const whyWrong = ({ arrangement, couldDeclare }, wild) => [
  listFaults(arrangement, wild),
  couldDeclare && note(words.couldDeclare),
];

/**
 * @param {Verdict} verdict
 * @param {Wild} wild
 * @param {Content} ifValid
 */
export function drawVerdict(verdict, wild, ifValid) {
  if (verdict.valid) fillPanel("good", words.validShow, note(words.validShowHelp), ifValid);
  else fillPanel("bad", words.wrongShow(verdict.penalty), whyWrong(verdict, wild));
  revealPanel();
}
