// Moves a tile by a drag, or by lifting it with one press and setting it down with another.

import { byId } from "../dom.js";
import { perform } from "../scene.js";
import { placeOf } from "../views/rack.js";

const TILE = "#rack .tile";
const LIFTED = `${TILE}[aria-pressed=true]`;
// A finger moves a little during a tap.
const SLACK_PIXELS = 6;

/** Where a tile goes if it is dropped on `target`, `x` pixels from the left of the window. */
function destination(target, x) {
  const tile = target?.closest(TILE);
  if (tile) {
    const { group, index } = placeOf(tile);
    const { left, width } = tile.getBoundingClientRect();
    return { group, index: index + (x > left + width / 2) };
  }
  const { drop, group } = target?.closest("[data-drop]")?.dataset ?? {};
  return drop === "group" ? { group: Number(group), index: Infinity } : drop;
}

export function handleTiles(move) {
  let hasJustDragged = false;

  function setDown(tile, to) {
    lift(null);
    // A tile that has left the page belongs to an earlier position.
    if (to) perform(() => tile.isConnected && move(placeOf(tile), to));
  }

  byId("rack").addEventListener("pointerdown", (press) => {
    const tile = press.target.closest(TILE);
    if (!tile || !press.isPrimary || press.button !== 0) return;
    drag(tile, press, (to) => {
      hasJustDragged = true;
      setTimeout(() => (hasJustDragged = false));
      setDown(tile, to);
    });
  });

  // This runs in the capture phase, so that putting a tile on a pile does not also draw from that pile.
  function onClick(click) {
    const [lifted, tile] = [document.querySelector(LIFTED), click.target.closest(TILE)];
    const to = lifted && tile !== lifted && destination(click.target, click.clientX);
    if (hasJustDragged || to) click.stopPropagation();
    if (to) setDown(lifted, to);
    else if (!hasJustDragged) lift(tile === lifted ? null : tile);
  }
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", ({ key }) => key === "Escape" && lift(null));
}

function lift(tile) {
  document.querySelector(LIFTED)?.setAttribute("aria-pressed", false);
  tile?.setAttribute("aria-pressed", true);
}

/** Follow the pointer with a copy of `tile`. If the pointer moves far enough, `end` gets the place of the drop. */
function drag(tile, press, end) {
  const listening = new AbortController();
  const { left, top } = tile.getBoundingClientRect();
  const under = ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY);
  let copy = null;
  let over = null;

  function follow(event) {
    const [across, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (!copy && Math.hypot(across, down) < SLACK_PIXELS) return;
    if (!copy) {
      copy = document.body.appendChild(tile.cloneNode(true));
      copy.classList.add("flying");
      copy.inert = true;
      tile.classList.add("left-behind");
    }
    copy.style.translate = `${left + across}px ${top + down}px`;
    over?.classList.remove("over");
    over = under(event)?.closest("[data-drop]");
    over?.classList.add("over");
  }

  function release(event) {
    listening.abort();
    if (!copy) return;
    const to = event.type === "pointerup" ? destination(under(event), event.clientX) : null;
    copy.remove();
    over?.classList.remove("over");
    tile.classList.remove("left-behind");
    end(to);
  }

  for (const [type, listener] of [["pointermove", follow], ["pointerup", release], ["pointercancel", release]]) {
    addEventListener(type, (event) => event.pointerId === press.pointerId && listener(event), listening);
  }
}
