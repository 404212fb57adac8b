// Random deals and draws, from the full set of tiles that the server's rules define.

import { JOKER } from "./game.js";
import { EMPTY, handOf } from "./position.js";

const fullSet = ({ tiles, rules }) =>
  tiles.flatMap((tile) => Array(tile === JOKER ? rules.printedJokers : rules.decks).fill(tile));

export const takeAny = (tiles) => tiles.splice(Math.floor(Math.random() * tiles.length), 1)[0];

export function deal(game) {
  const tiles = fullSet(game);
  const hand = Array.from({ length: game.rules.handSize }, () => takeAny(tiles));
  const [open, wild] = [takeAny(tiles), takeAny(tiles)];
  return { ...EMPTY, preset: game.rules.preset, groups: [hand], open: [open], isStarter: true, wild };
}

/** The tiles that are nowhere on the table. */
export function unseen({ game, position, wild }) {
  const tiles = fullSet(game);
  for (const tile of [...handOf(position), ...position.open, wild.indicator]) {
    if (tiles.includes(tile)) tiles.splice(tiles.indexOf(tile), 1);
  }
  return tiles;
}
