// What a mouse or a finger adds to a plain press: dragging a tile, and tapping twice by mistake.

/** @import { Change, Pile, Place } from "../types.js" */

import { draw, moveTile } from "../state/table.js";
import { all, closest } from "./dom.js";

const TILE = "#rack button.tile";
const PILE = "button.pile:enabled";
// A finger moves a little during a tap.
const SLACK_PIXELS = 6;
const DOUBLE_TAP = { milliseconds: 400, pixels: 24 };

/** @type {(one: MouseEvent, other: MouseEvent) => number} */
const apart = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

/** @param {PointerEvent} event */
const under = ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY);

/** @type {(event: PointerEvent) => Place | "open" | undefined} */
function destination(event) {
  const target = under(event);
  const tile =
    closest(target, TILE) ?? (closest(target, ".group") && all(TILE, closest(target, ".group") ?? undefined).at(-1));
  if (tile) {
    const { left, width } = tile.getBoundingClientRect();
    return { beside: `${tile.dataset.piece}`, isBefore: tile.contains(target) && event.clientX < left + width / 2 };
  }
  const { drop } = closest(target, "[data-drop]")?.dataset ?? {};
  if (drop === "open" || drop === "finish") return drop;
  return closest(target, "#rack") ? "last" : undefined;
}

/** @param {(change: Change) => unknown} act */
export function followPointer(act) {
  /** @type {{ event: MouseEvent, zone: Element | null, wasDrag: boolean } | undefined} */
  let last;

  // The first tap may have put another button under the finger. Only a `data-repeats` zone expects quick taps.
  addEventListener(
    "click",
    (event) => {
      if (!event.isTrusted || !event.detail) return;
      const zone = closest(event.target, "[data-repeats]");
      const isSoon = last && event.timeStamp - last.event.timeStamp < DOUBLE_TAP.milliseconds;
      const isRepeat =
        last && isSoon && apart(event, last.event) < DOUBLE_TAP.pixels && (last.wasDrag || !zone || zone !== last.zone);
      if (isRepeat && closest(event.target, "button, a")) {
        event.preventDefault();
        event.stopPropagation();
      } else last = { event, zone, wasDrag: false };
    },
    { capture: true },
  );

  addEventListener("pointerdown", (press) => {
    if (last?.wasDrag) last = undefined;
    const source = closest(press.target, `${TILE}, ${PILE}`);
    const tile = source?.matches(TILE) ? source : source && all(".tile", source).at(-1);
    if (!source || !tile || !press.isPrimary || press.button !== 0) return;
    const { piece } = tile.dataset;
    drag(tile, press, (event) => {
      // The browser may send a click as well.
      last = { event, zone: null, wasDrag: true };
      const to = destination(event);
      if (source.contains(under(event))) source.click();
      else if (to && piece) act(moveTile(piece, to));
      else if (to && to !== "open") act(draw(/** @type {Pile} */ (source.id), to));
    });
  });
}

/**
 * Follows the pointer with a copy of `tile`. If the pointer moves far enough, `end` gets the event of the drop.
 * @type {(tile: HTMLElement, press: PointerEvent, end: (event: PointerEvent) => void) => void}
 */
function drag(tile, press, end) {
  const listening = new AbortController();
  const { left, top } = tile.getBoundingClientRect();
  const copy = /** @type {HTMLElement} */ (tile.cloneNode(true));
  copy.classList.add("flying");
  /** @param {Element | null} target */
  const light = (target) => {
    for (const each of all("[data-drop]")) each.toggleAttribute("data-over", each === target);
  };

  /** @param {PointerEvent} event */
  function follow(event) {
    if (!copy.isConnected && apart(event, press) < SLACK_PIXELS) return;
    if (!copy.isConnected) document.body.append(copy);
    document.body.classList.add("holding");
    tile.toggleAttribute("data-left", true);
    copy.style.transform = `translate(${left + event.clientX - press.clientX}px, ${top + event.clientY - press.clientY}px) rotate(4deg)`;
    light(closest(under(event), "[data-drop]"));
  }

  /** @param {PointerEvent} event */
  function release(event) {
    listening.abort();
    if (copy.isConnected && event.type === "pointerup") end(event);
    copy.remove();
    light(null);
    document.body.classList.remove("holding");
    tile.toggleAttribute("data-left", false);
  }

  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    const listener = type === "pointermove" ? follow : release;
    addEventListener(type, (event) => event.pointerId === press.pointerId && listener(event), {
      signal: listening.signal,
    });
  }
}
