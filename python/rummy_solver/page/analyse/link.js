// A position as the part of a URL after `#`. A browser does not send that part to the server, so no log has it.

/** @import { Game } from "../solver/game.js" */
/** @import { Move } from "../solver/messages.js" */
/** @import { Position } from "./position.js" */

import { Problem } from "../shell/problem.js";
import { camelCase, snakeCase } from "../solver/names.js";
import { DISCARD, DRAW_CLOSED, DRAW_OPEN, DROP, FORFEIT, SKIP } from "../table/moves.js";
import { words } from "../words/language.js";
import { groupsText, readGroups, readList, readOne } from "./text.js";

/** @typedef {Record<string, string | undefined>} Keys */

const RULE = "rule.";
const KINDS = Object.entries({
  open: DRAW_OPEN,
  closed: DRAW_CLOSED,
  discard: DISCARD,
  drop: DROP,
  skip: SKIP,
  forfeit: FORFEIT,
});
const MAX_TURNS = 300;

/**
 * @param {Game} game
 * @param {Position} position
 */
export function asFragment({ rules, house }, { wild, hand, start, moves }) {
  const moveText = (/** @type {Move} */ { seat, kind, tile }) =>
    [`${seat}`, KINDS.find(([, each]) => each === kind)?.[0], tile].filter(Boolean).join(".");
  const keys = {
    rules: rules.preset,
    ...Object.fromEntries(Object.entries(house).map(([name, value]) => [RULE + snakeCase(name), `${value}`])),
    wild,
    hand: groupsText(hand.groups),
    finish: hand.finish,
    open: start.open.join(" "),
    picked: start.picked,
    starter: start.isStarter ? "1" : "",
    turns: `${start.turns ?? ""}`,
    players: start.players === 2 ? "" : `${start.players}`,
    first: start.turn ? `${start.turn}` : "",
    moves: moves.map(moveText).join(" "),
  };
  return `#${new URLSearchParams(Object.entries(keys).filter(([, text]) => text))}`.replaceAll("+%2F+", "/");
}

/** @type {(fragment: string) => Keys} */
export const keysOf = (fragment) => Object.fromEntries(new URLSearchParams(fragment.slice(1)));

/** @param {Keys} keys */
export function rulesIn(keys) {
  const house = Object.entries(keys).filter(([key]) => key.startsWith(RULE));
  const rule = (/** @type {[string, string | undefined]} */ [key, text = ""]) => [
    camelCase(key.slice(RULE.length)),
    /^(true|false|0|[1-9]\d*)$/.test(text) ? JSON.parse(text) : text,
  ];
  return { ...Object.fromEntries(house.map(rule)), preset: keys.rules ?? "" };
}

/**
 * @param {Game} game
 * @param {Keys} keys
 * @returns {Promise<Position>}
 */
export async function positionIn(game, keys) {
  const players = numberIn(keys, "players", 2, game.rules.maxPlayers) ?? 2;
  return {
    wild: (keys.wild ?? "").trim(),
    hand: { groups: await readGroups(game, keys.hand), finish: await readOne(game, "finish", keys.finish) },
    start: {
      open: await readList(game, "open", keys.open),
      isStarter: keys.starter === "1",
      picked: await readOne(game, "picked", keys.picked),
      turns: numberIn(keys, "turns", 0, MAX_TURNS),
      players,
      turn: numberIn(keys, "first", 0, players - 1) ?? 0,
    },
    moves: (keys.moves?.match(/\S+/g) ?? []).map((text) => moveIn(game, players, text)),
  };
}

/** @type {(keys: Keys, key: string, least: number, most: number) => number | null} */
function numberIn(keys, key, least, most) {
  if (!keys[key]) return null;
  const number = Number(keys[key]);
  if (Number.isInteger(number) && least <= number && number <= most) return number;
  throw new Problem(words.problems.badLink(`${key}=${keys[key]}`));
}

/** @type {(game: Game, players: number, text: string) => Move} */
function moveIn(game, players, text) {
  const [, seat, name, tile = ""] = text.match(/^(\d)\.(\w+)(?:\.(\w+))?$/) ?? [];
  const kind = KINDS.find(([each]) => each === name)?.[1];
  const isTileRight = tile ? game.tiles.includes(tile) : kind !== DISCARD && kind !== DRAW_OPEN;
  if (!kind || Number(seat) >= players || !isTileRight) throw new Problem(words.problems.badLink(text));
  return { seat: Number(seat), kind, tile };
}
