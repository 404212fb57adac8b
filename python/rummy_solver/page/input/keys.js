// The rack and the box are each one stop for Tab, and the arrow keys go among their tiles.

import { byId } from "../dom.js";
import { perform } from "../scene.js";
import { placeOf } from "../views/rack.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export function steerByKeys(move) {
  for (const holder of [byId("rack"), byId("box")]) {
    holder.addEventListener("focusin", ({ target }) => {
      if (!target.matches(".tile")) return;
      for (const tile of holder.querySelectorAll(".tile")) tile.tabIndex = tile === target ? 0 : -1;
    });
    holder.addEventListener("keydown", (event) => {
      if (!event.target.matches(".tile") || event.altKey || event.ctrlKey || event.metaKey) return;
      const change = holder.id === "rack" && changeFor(event);
      if (change) perform(() => moveFocused(move, change));
      else if (!stepFocus(holder, event)) return;
      event.preventDefault();
    });
  }
}

/** The destination that a key asks for, given the tile's place. */
function changeFor({ key, shiftKey }) {
  if (key === "Delete" || key === "Backspace") return () => "box";
  if (!shiftKey || !(key in STEPS)) return null;
  return ({ group }) => ({ group: group + STEPS[key], index: STEPS[key] > 0 ? 0 : Infinity });
}

/** The tile is looked up late, so that keys pressed faster than the server answers still follow it. */
function moveFocused(move, change) {
  const tile = document.activeElement.closest("#rack .tile");
  return tile && move(placeOf(tile), change(placeOf(tile)));
}

function stepFocus(holder, { key, target }) {
  const tiles = [...holder.querySelectorAll(".tile")];
  const index = key in STEPS ? (tiles.indexOf(target) + STEPS[key]) % tiles.length : { Home: 0, End: -1 }[key];
  if (index !== undefined) tiles.at(index).focus();
  return index !== undefined;
}
