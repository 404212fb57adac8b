// The fields for typing a position, and the box of tiles for tapping one in.

import { unseen } from "../dealer.js";
import { byId } from "../dom.js";
import { tileButton } from "./tile.js";

const box = byId("box");
const inputs = byId("typed").querySelectorAll("input");

export function drawEditor(scene) {
  const left = new Set(unseen(scene));
  const hadFocus = box.contains(document.activeElement);
  const stop = Math.max(0, [...box.children].findIndex(({ tabIndex }) => tabIndex === 0));
  const drawTile = (tile, index) =>
    tileButton(tile, scene.wild, { tabindex: index === stop ? 0 : -1, "data-spent": !left.has(tile) });
  box.replaceChildren(...scene.game.tiles.map(drawTile));
  if (hadFocus) box.children[stop].focus({ preventScroll: true });
}

export function fillFields(fields) {
  for (const input of inputs) input.value = fields[input.name] ?? "";
}

export function markField(name) {
  for (const input of inputs) input.ariaInvalid = input.name === name;
}
