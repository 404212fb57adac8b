// Moves a tile by a drag, or by lifting it with one press and setting it down with another.

/** @import { Destination } from "./moving.js" */

import { all, byId, closest } from "../shell/dom.js";
import { perform } from "../shell/work.js";
import { moveTile, placeOnRack } from "./moving.js";

const TILE = "#rack button.tile";
const PILE = ":is(#closed, #open, #finish):enabled";
// A finger moves a little during a tap.
const SLACK_PIXELS = 6;

const liftedTile = () => all(`${TILE}[aria-pressed=true]`).at(0);

/**
 * Where a tile goes if it is dropped on `target`, `x` pixels from the left of the window.
 * @param {EventTarget | null} target
 * @param {number} x
 * @returns {Destination | undefined}
 */
function destination(target, x) {
  const tile = closest(target, TILE);
  if (tile) {
    const { group, index } = placeOnRack(tile);
    const { left, width } = tile.getBoundingClientRect();
    return { group, index: index + Number(x > left + width / 2) };
  }
  const { drop, group } = closest(target, "[data-drop]")?.dataset ?? {};
  if (drop === "group") return { group: Number(group), index: Infinity };
  if (drop === "open" || drop === "finish" || drop === "box") return drop;
  return closest(target, "#rack") ? { group: all("#rack .group").length, index: 0 } : undefined;
}

export function handleTiles() {
  let hasJustDragged = false;

  /** @type {(source: HTMLElement, to?: Destination) => void} */
  function setDown(source, to) {
    lift(null);
    perform(() => moveTile(source, to));
  }

  byId("board").addEventListener("pointerdown", (press) => {
    const source = closest(press.target, `${TILE}, ${PILE}`);
    const tile = source?.matches(TILE) ? source : source && all(".tile", source).at(-1);
    if (!source || !tile || !press.isPrimary || press.button !== 0) return;
    drag(tile, press, (to) => {
      hasJustDragged = true;
      setTimeout(() => {
        hasJustDragged = false;
      });
      if (to) setDown(source, to);
    });
  });

  addEventListener("click", ({ target, clientX }) => {
    if (hasJustDragged) return;
    const [lifted, tile, pile] = [liftedTile(), closest(target, TILE), closest(target, PILE)];
    const to = lifted && tile !== lifted && destination(target, clientX);
    if (to) setDown(lifted, to);
    else if (pile) setDown(pile);
    else lift(tile === lifted ? null : tile);
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && lift(null));
}

/** @param {HTMLElement | null} tile */
function lift(tile) {
  liftedTile()?.setAttribute("aria-pressed", "false");
  tile?.setAttribute("aria-pressed", "true");
}

/**
 * Follow the pointer with a copy of `tile`. If the pointer moves far enough, `end` gets the place of the drop.
 * @param {HTMLElement} tile
 * @param {PointerEvent} press
 * @param {(to: Destination | undefined) => void} end
 */
function drag(tile, press, end) {
  const listening = new AbortController();
  const { left, top } = tile.getBoundingClientRect();
  const under = (/** @type {PointerEvent} */ { clientX, clientY }) => document.elementFromPoint(clientX, clientY);
  /** @type {HTMLElement | null} */
  let copy = null;
  /** @type {HTMLElement | null} */
  let over = null;

  /** @param {PointerEvent} event */
  function follow(event) {
    const [across, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (!copy && Math.hypot(across, down) < SLACK_PIXELS) return;
    if (!copy) {
      lift(null);
      copy = /** @type {HTMLElement} */ (document.body.appendChild(tile.cloneNode(true)));
      copy.classList.add("flying");
      copy.inert = true;
      tile.classList.add("left-behind");
    }
    copy.style.translate = `${left + across}px ${top + down}px`;
    over?.classList.remove("over");
    over = closest(under(event), "[data-drop]");
    over?.classList.add("over");
  }

  /** @param {PointerEvent} event */
  function release(event) {
    listening.abort();
    if (!copy) return;
    const to = event.type === "pointerup" ? destination(under(event), event.clientX) : undefined;
    copy.remove();
    over?.classList.remove("over");
    tile.classList.remove("left-behind");
    end(to);
  }

  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    const listener = type === "pointermove" ? follow : release;
    addEventListener(type, (event) => event.pointerId === press.pointerId && listener(event), listening);
  }
}
