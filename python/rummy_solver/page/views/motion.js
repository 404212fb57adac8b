// Shows where tiles come from and where they go.

import { all, mayAnimate } from "../shell/dom.js";

const SLIDE = { duration: 280, easing: "ease-out" };

const tilesOnBoard = () =>
  all("#board .tile[data-tile]").map((tile) => ({ tile, face: tile.dataset.tile, box: tile.getBoundingClientRect() }));

/** @type {(from: DOMRect, to: DOMRect) => string} */
const offset = (from, to) => `translate(${from.left - to.left}px, ${from.top - to.top}px)`;

/**
 * Each tile that `draw` moves slides from its old place. One that it adds slides from `source`, if that is given.
 * @param {() => void} draw
 * @param {() => Element | null} source
 */
export function sliding(draw, source) {
  if (!mayAnimate()) return draw();
  const before = tilesOnBoard();
  draw();
  /** @param {(old: typeof before[0]) => boolean} matches */
  const take = (matches) => (before.some(matches) ? before.splice(before.findIndex(matches), 1)[0].box : null);
  // Of two copies, one that has stayed where it was must not be taken for the other.
  const changed = tilesOnBoard().filter(
    ({ face, box }) => !take((old) => old.face === face && old.box.x === box.x && old.box.y === box.y),
  );
  for (const { tile, face, box } of changed) {
    const isUnderTheTop = tile.matches(".spot > :not(:last-child)");
    const from = take((old) => old.face === face) ?? source()?.getBoundingClientRect();
    if (from?.width && !isUnderTheTop) tile.animate({ transform: [offset(from, box), "none"] }, SLIDE);
  }
}

/**
 * A copy of `tile` flies to `target`, and fades.
 * @param {Element | null} tile
 * @param {Element | null} target
 */
export function flyAway(tile, target) {
  if (!tile || !target || !mayAnimate()) return;
  const [from, to] = [tile.getBoundingClientRect(), target.getBoundingClientRect()];
  const copy = /** @type {HTMLElement} */ (document.body.appendChild(tile.cloneNode(true)));
  copy.classList.add("leaving");
  const places = [`${from.left}px ${from.top}px`, `${to.left + (to.width - from.width) / 2}px ${to.top}px`];
  copy.animate({ translate: places, scale: [1, 0.5], opacity: [1, 1, 0] }, { ...SLIDE, duration: 420 }).onfinish = () =>
    copy.remove();
}
