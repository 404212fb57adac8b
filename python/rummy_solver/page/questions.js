// The calls about a position.

import { ask } from "./access.js";
import { readWild } from "./game.js";
import { arranged, handOf } from "./position.js";

const about = ({ preset, wild }) => ({ rules: { preset }, wild });
const layoutOf = ({ groups }) => ({ groups: groups.map((tiles) => ({ tiles })) });
const tableOf = ({ open, isStarter }) => ({ openPile: open, openIsStarter: isStarter });

const arrange = (position) =>
  ask("ArrangeHand", { ...about(position), tiles: handOf(position), goal: "GOAL_NEAREST_WIN" });

/**
 * A scene: a position with all that is drawn beside it. `extra` counts the tiles beyond a hand, so it is 1 after a
 * draw. What cannot have changed since the scene `before` is not asked again.
 */
export async function judge(game, position, before) {
  const isSameWild = game === before?.game && position.wild === before.position.wild;
  const wild = isSameWild ? before.wild : await readWild(game, position.wild).catch(blaming("wild"));
  const extra = handOf(position).length - game.rules.handSize;
  const scene = { game, position, wild, extra, arrangement: null, distance: null };
  if (!position.groups.length) return scene;

  const [{ arrangement }, best] = await Promise.all([
    ask("CheckGroups", { ...about(position), layout: layoutOf(position) }),
    extra >= 0 ? arrange(position) : null,
  ]).catch(blaming("hand"));
  // The reply has each sequence in playing order.
  const ordered = arranged(position, arrangement, position.finish);
  return { ...scene, position: ordered, arrangement, distance: best?.distance };
}

const blaming = (input) => (error) => Promise.reject(Object.assign(error, { input }));

export async function sorted(position) {
  const { arrangement, finishTile } = await arrange(position);
  return arranged(position, arrangement, finishTile);
}

export const suggestDraw = (position) =>
  ask("SuggestDraw", { ...about(position), tiles: handOf(position), table: tableOf(position) });

export const suggestDiscard = (position) =>
  ask("SuggestDiscard", {
    ...about(position),
    tiles: handOf(position),
    table: tableOf(position),
    justPicked: position.picked,
  });

export const checkShow = (position) =>
  ask("CheckDeclaration", { ...about(position), layout: layoutOf(position), finishTile: position.finish });
