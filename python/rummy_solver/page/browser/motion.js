// Shows where tiles come from and where they go.

/** @import { Move } from "../types.js" */

import { DRAW_CLOSED, pileOf } from "../state/moves.js";
import { all } from "./dom.js";

const SLIDE = { duration: 280, easing: "ease-out" };

export const mayAnimate = () => matchMedia("(prefers-reduced-motion: no-preference)").matches;

const tilesOnBoard = () =>
  all("#board .tile[data-tile]").map((tile) => ({
    tile,
    face: tile.dataset.tile,
    // Unlike its box on the screen, this does not change while the tile slides.
    place: `${tile.closest(".pile")?.id} ${tile.offsetLeft} ${tile.offsetTop}`,
    box: tile.getBoundingClientRect(),
  }));

/**
 * Each tile that `draw` moves slides from its old place, and one that `made` brings slides from its seat or pile.
 * @type {(draw: () => void, made?: Move) => void}
 */
export function sliding(draw, made) {
  if (!mayAnimate()) return draw();
  const [seat, pile] = [all(`#seats [data-seat="${made?.seat}"]`).at(0), made && pileOf(made.kind)];
  if (seat && pile) flyAway(all(`#${pile} .tile`).at(-1), seat);
  const before = tilesOnBoard();
  draw();
  /** @param {(old: typeof before[0]) => boolean} matches */
  const take = (matches) => (before.some(matches) ? before.splice(before.findIndex(matches), 1)[0].box : null);
  // Of two copies, one that has stayed where it was must not be taken for the other.
  const changed = tilesOnBoard().filter(({ face, place }) => !take((old) => old.face === face && old.place === place));
  const source = seat ?? (made?.kind === DRAW_CLOSED ? all("#closed").at(0) : undefined);
  for (const { tile, face, box } of changed) {
    const from = take((old) => old.face === face) ?? source?.getBoundingClientRect();
    if (!from?.width || tile.matches(".spot > :not(:last-child)")) continue;
    tile.animate({ transform: [`translate(${from.left - box.left}px, ${from.top - box.top}px)`, "none"] }, SLIDE);
  }
}

/** @type {(tile: Element | undefined, target: Element) => void} */
function flyAway(tile, target) {
  if (!tile) return;
  const [from, to] = [tile.getBoundingClientRect(), target.getBoundingClientRect()];
  const copy = /** @type {HTMLElement} */ (document.body.appendChild(tile.cloneNode(true)));
  copy.classList.add("leaving");
  const transform = [
    `translate(${from.left}px, ${from.top}px)`,
    `translate(${to.left + (to.width - from.width) / 2}px, ${to.top}px) scale(0.5)`,
  ];
  copy.animate({ transform, opacity: [1, 1, 0] }, { ...SLIDE, duration: 420 }).onfinish = () => copy.remove();
}
