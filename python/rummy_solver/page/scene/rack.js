// The solver's answers about a hand: as the player has laid it out, sorted, or as a hint plans it.

/** @import { Advice, Ask, Book, Hand, Rack, Round, TableScene } from "../types.js" */

import { asArranged, laidOut, layoutOf, NO_HAND, piecesOf, withoutFinish } from "../state/hand.js";
import { pileOf, viewOf } from "../state/moves.js";

export const NO_MELD = "MELD_KIND_INVALID";

/** @type {(ask: Ask, book: Book, pieces: string[]) => ReturnType<typeof ask<"ArrangeHand">>} */
const arrange = (ask, book, pieces) =>
  ask("ArrangeHand", { ...book.about, tiles: [...pieces].sort(), goal: "GOAL_NEAREST_WIN" });

/** @type {(ask: Ask, book: Book, tiles: string[]) => Promise<Hand>} */
export async function sorted(ask, book, tiles) {
  const { arrangement, finishTile } = await arrange(ask, book, piecesOf(laidOut(NO_HAND, tiles)));
  return asArranged(arrangement, finishTile);
}

/** @type {(ask: Ask, book: Book, hand: Hand) => Promise<Rack>} */
export async function rackOf(ask, book, hand) {
  if (!hand.groups.length) return { hand };
  const [{ arrangement }, best] = await Promise.all([
    ask("CheckGroups", { ...book.about, layout: layoutOf(hand.groups) }),
    piecesOf(hand).length >= book.rules.handSize ? arrange(ask, book, piecesOf(hand)) : null,
  ]);
  // The reply has each sequence in playing order.
  return { hand: asArranged(arrangement, hand.finish), arrangement, distance: best?.distance };
}

/**
 * The player's side of a round. With a hint, the rack is the hint's plan, so that it agrees with the words.
 * @param {Ask} ask
 * @param {Book} book
 * @param {Round} round
 * @param {Hand} layout
 * @param {boolean} hasHint
 * @returns {Promise<Rack & Pick<TableScene, "pile" | "advice" | "advised">>}
 */
export async function sideOf(ask, book, round, layout, hasHint) {
  const view = viewOf(round);
  const [pile, hand] = [view.table.openPile, laidOut(round.afterDraw ? layout : withoutFinish(layout), view.tiles)];
  if (!hasHint) return { pile, ...(await rackOf(ask, book, hand)) };

  /** @type {Advice} */
  const advice = await ask(round.afterDraw ? "SuggestDiscard" : "SuggestDraw", {
    ...view,
    tiles: piecesOf(hand).sort(),
  });
  const { discard = "", declare = false } = "discard" in advice ? advice : {};
  const { arrangement: checked, distance } = await rackOf(ask, book, asArranged(advice.plan, ""));
  // The plan's own groups know which tiles are dead, but only a check gives the points of its loose tiles.
  const groups = [...advice.plan.groups, ...(checked?.groups.slice(advice.plan.groups.length) ?? [])];
  if (discard && !declare)
    groups.push({ tiles: [discard], kind: NO_MELD, standsFor: [], points: 0, faults: [], needs: [] });
  const arrangement = { ...advice.plan, groups, ungrouped: [] };
  const advised = discard || pileOf(advice.play.kind);
  return { pile, hand: asArranged(arrangement, declare ? discard : ""), arrangement, distance, advice, advised };
}
