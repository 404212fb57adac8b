// Everything around the rack: the piles, the wild, the score and the buttons.

import { byId, counted, element } from "../dom.js";
import { nameOf, tileImage } from "./tile.js";

const OPEN_TILES_SHOWN = 3;
const PRESET_NAMES = { tiles: "14 tiles", cards13: "13 cards" };

export function drawTable({ game, position, wild, extra, arrangement, distance }) {
  const { open, finish, preset } = position;
  const back = () => element("span", { class: "tile back" });
  const wildName = wild.number ? `Wild: ${wild.number}` : "No wild";
  const bareNumber = wild.number && element("span", { class: "tile wild" }, element("b", {}, wild.number));

  fill("closed", "Draw from the closed pile", [back(), back(), back()]);
  const top = open.length ? `${nameOf(open.at(-1))} on top` : "empty";
  fill("open", `Open pile, ${top}`, open.slice(-OPEN_TILES_SHOWN).map((tile) => tileImage(tile, wild)));
  fill("finish", `Finish slot, ${finish ? nameOf(finish) : "empty"}`, [finish && tileImage(finish, wild)]);
  fill("indicator", `${wildName}: change`, [wild.indicator ? tileImage(wild.indicator, wild) : bareNumber]);
  byId("wild-name").textContent = wildName;

  const points = arrangement?.points ?? 0;
  byId("score").replaceChildren(
    element("span", {}, element("b", {}, points), points === 1 ? " point" : " points"),
    element("span", {}, progress(game.rules.handSize, extra, distance, arrangement)),
  );
  for (const id of ["sort", "hint", "declare"]) byId(id).disabled = extra < 0;
  const option = (name) => new Option(PRESET_NAMES[name] ?? name, name, false, name === preset);
  byId("preset").replaceChildren(...game.presets.map(option));
}

function fill(id, label, tiles) {
  byId(id).querySelector(".spot").replaceChildren(...tiles.filter(Boolean));
  byId(id).ariaLabel = label;
}

function progress(handSize, extra, distance, arrangement) {
  if (extra < 0) return `${handSize + extra} of ${handSize} tiles`;
  if (distance) return `${counted(distance, "draw")} from a show`;
  return arrangement.complete ? "A winning hand" : "Sort to make a valid show";
}
