// A position, and the ways to change one. Each returns a new position, and only the server checks it.
//
// `groups` is the rack, `finish` the tile in the finish slot, and `open` the open pile from bottom to top. `picked` is
// the tile just taken from that pile, and `isStarter` says that its top tile was dealt. A place is `{group, index}`.

export const EMPTY = { preset: "", wild: "none", groups: [], finish: "", open: [], picked: "", isStarter: false };

export const handOf = ({ groups, finish }) => (finish ? [...groups.flat(), finish] : groups.flat());

export const withGroups = (position, groups) => ({ ...position, groups: groups.filter((group) => group.length) });

export const withOpen = (position, open) => ({ ...position, open, isStarter: false });

const tileAt = ({ groups }, { group, index }) => groups[group][index];

const without = ({ groups }, { group, index }) => groups.with(group, groups[group].toSpliced(index, 1));

/** Move a tile to stand before the one at `to`. A group past either end is a new one. */
export function moved(position, from, to) {
  const tile = tileAt(position, from);
  const groups = without(position, from);
  if (!groups[to.group]) return withGroups(position, to.group < 0 ? [[tile], ...groups] : [...groups, [tile]]);
  const index = to.group === from.group && to.index > from.index ? to.index - 1 : to.index;
  return withGroups(position, groups.with(to.group, groups[to.group].toSpliced(index, 0, tile)));
}

export const removed = (position, from) => ({ ...withGroups(position, without(position, from)), picked: "" });

export const discarded = (position, from) =>
  withOpen(removed(position, from), [...position.open, tileAt(position, from)]);

/** Put a tile in the finish slot. One that was there returns to the rack. */
export const finished = (position, from) => ({
  ...withGroups(position, [...without(position, from), position.finish ? [position.finish] : []]),
  finish: tileAt(position, from),
});

export const unfinished = (position) =>
  position.finish ? { ...position, groups: [...position.groups, [position.finish]], finish: "" } : position;

export const drawn = (position, tile) => ({ ...position, groups: [...position.groups, [tile]], picked: "" });

export function picked(position) {
  const tile = position.open.at(-1);
  return { ...withOpen(drawn(position, tile), position.open.slice(0, -1)), picked: tile };
}

/** Add a tile to the last group. */
export const added = (position, tile) => ({
  ...position,
  groups: [...position.groups.slice(0, -1), [...(position.groups.at(-1) ?? []), tile]],
});

/** Lay the hand out as in an `Arrangement` message. */
export const arranged = (position, { groups, ungrouped }, finish) => ({
  ...withGroups(position, [...groups.map(({ tiles }) => tiles), ungrouped]),
  finish,
});

/** The place of a tile's last copy on the rack. */
export function placeOf({ groups }, tile) {
  const group = groups.findLastIndex((tiles) => tiles.includes(tile));
  return { group, index: groups[group].lastIndexOf(tile) };
}
