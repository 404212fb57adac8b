// What is wrong with the rack as a show, both during play and as the verdict on a declaration.

import { counted, element } from "../dom.js";
import { fillPanel, note, revealPanel } from "./panel.js";
import { chip } from "./tile.js";

// This one only repeats the groups' own faults.
const SUMMARY = "FAULT_CODE_INVALID_GROUP";

function listFaults({ faults, groups }, wild) {
  const all = [...faults.filter(({ code }) => code !== SUMMARY), ...groups.flatMap((group) => group.faults)];
  const chips = ({ tiles }) => element("span", { class: "chips" }, tiles.map((tile) => chip(tile, wild)));
  const item = (text) =>
    element("li", {}, element("p", {}, text), all.filter(({ message }) => message === text).map(chips));
  return element("ul", { class: "faults" }, [...new Set(all.map(({ message }) => message))].map(item));
}

export function drawStanding({ arrangement, wild, extra }) {
  if (!arrangement) return fillPanel("", "An empty rack", note("Deal a hand, or set one up."));
  if (arrangement.complete) return fillPanel("good", "Ready to declare", note("These groups make a valid show."));
  const next = ["Draw from a pile, or press Hint.", "Discard a tile, or press Hint."][extra];
  fillPanel("", "Not yet a show", listFaults(arrangement, wild), next && note(next));
}

export function drawVerdict({ wild }, { valid, penalty, couldDeclare, arrangement }) {
  if (valid) {
    fillPanel("good", "Valid show", note("You win the round, and pay nothing."));
  } else {
    const regroup = couldDeclare && note("These tiles would win if they were grouped another way. Sort shows how.");
    fillPanel("bad", `Wrong show: ${counted(penalty, "point")}`, listFaults(arrangement, wild), regroup);
  }
  revealPanel();
}
