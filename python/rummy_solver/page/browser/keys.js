// The rack and the box are each one stop for Tab, and the arrow keys go among their tiles, or through a review.

/** @import { Change } from "../types.js" */

import { stepBy } from "../state/review.js";
import { closeDialog, dismiss, marked } from "../state/state.js";
import { shiftTile } from "../state/table.js";
import { all, closest } from "./dom.js";

const TILE = ":is(#rack, #box) button.tile";
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {HTMLElement} tile */
const tilesBeside = (tile) => all("button.tile", closest(tile, "#rack, #box") ?? tile);

/** @param {(change: Change) => unknown} act */
export function followKeys(act) {
  addEventListener("focusin", ({ target }) => {
    const tile = closest(target, TILE);
    for (const other of tile ? tilesBeside(tile) : []) other.tabIndex = other === tile ? 0 : -1;
  });
  // A file chooser that is closed sends this event too.
  const cancel = (/** @type {Event} */ event) => {
    if (!(event.target instanceof HTMLDialogElement)) return;
    event.preventDefault();
    act(closeDialog);
  };
  addEventListener("cancel", cancel, { capture: true });

  addEventListener("keydown", (event) => {
    const { key, target, shiftKey, repeat } = event;
    const [tile, step] = [closest(target, TILE), STEPS[key]];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    // A key that is held down would go on to press whatever gets the focus next.
    if (key === "Enter" && repeat) return event.preventDefault();
    if (key === "Escape" && all("[data-screen]").length && !all("dialog").length) return act(dismiss);
    if (step && all("#course").length && !closest(target, "form")) return act(stepBy(step));
    if (!tile) return;
    const tiles = tilesBeside(tile);
    const index = step ? (tiles.indexOf(tile) + step) % tiles.length : { Home: 0, End: -1 }[key];
    if (index === undefined) return;
    event.preventDefault();
    if (step && shiftKey && tile.dataset.piece) act(marked(shiftTile(tile.dataset.piece, step), { namesTiles: true }));
    else tiles.at(index)?.focus();
  });
}
