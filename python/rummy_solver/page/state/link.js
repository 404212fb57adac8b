// An analysis as text, by key: in the part of a URL after `#`, which no server sees, and in the editor's fields.

/** @import { Analysis, Ask, Keys, Kind, Move, Rules } from "../types.js" */

import { bookOf, readTiles, respelled } from "../scene/book.js";
import { laidOut, piecesOf, tileOf, untagged } from "./hand.js";
import * as kinds from "./moves.js";
import { blaming, Problem } from "./problem.js";

const RULE = "rule.";
/** @type {Map<string, Kind>} */
export const KINDS = new Map([
  ["open", kinds.DRAW_OPEN],
  ["closed", kinds.DRAW_CLOSED],
  ["discard", kinds.DISCARD],
  ["declare", kinds.DECLARE],
  ["wrong", kinds.WRONG_SHOW],
  ["drop", kinds.DROP],
  ["skip", kinds.SKIP],
  ["forfeit", kinds.FORFEIT],
]);

/** @param {string} name */
export const snakeCase = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
/** @param {string} name */
export const camelCase = (name) => name.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase());

/** @param {string[][]} groups */
export const groupsText = (groups) => groups.map((tiles) => tiles.join(" ")).join(" / ");

/** @type {(analysis: Analysis) => Keys} */
export function keysOf({ rules: { preset = "", ...house }, tiles, moves, ...start }) {
  const hand = moves.length ? start.hand : laidOut(start.hand, tiles);
  const moveText = (/** @type {Move} */ { seat, kind, tile }) =>
    [`${seat}`, [...KINDS.keys()].find((name) => KINDS.get(name) === kind), tile].filter(Boolean).join(".");
  return {
    rules: preset,
    ...Object.fromEntries(Object.entries(house).map(([name, value]) => [RULE + snakeCase(name), `${value}`])),
    wild: start.wild,
    hand: groupsText(untagged(hand)),
    finish: tileOf(hand.finish),
    ...(moves.length > 0 && { dealt: tiles.join(" ") }),
    open: start.open.join(" "),
    picked: start.picked,
    starter: start.isStarter ? "1" : "",
    turns: `${start.turns ?? ""}`,
    players: start.players === 2 ? "" : `${start.players}`,
    first: start.first ? `${start.first}` : "",
    moves: moves.map(moveText).join(" "),
  };
}

/** @param {Analysis} analysis */
export function linkOf(analysis) {
  const given = Object.entries(keysOf(analysis)).filter(([key, text]) => text || key === "dealt");
  return `#${new URLSearchParams(given)}`.replaceAll("+%2F+", "/");
}

/**
 * A link that was pasted from the end of a sentence may have taken its full stop along.
 * @type {(link: string) => Keys}
 */
export const keysIn = (link) =>
  Object.fromEntries(
    [...new URLSearchParams(link.slice(1))].map(([key, text]) => [key, text.replace(/[.,;:!?)।]{1,3}$/, "")]),
  );

/** @type {(keys: Keys) => Rules} */
export function rulesIn(keys) {
  const house = Object.entries(keys).filter(([key, text]) => key.startsWith(RULE) && text);
  const rule = (/** @type {[string, string]} */ [key, text]) => [
    camelCase(key.slice(RULE.length)),
    /^(true|false|0|[1-9]\d*)$/.test(text) ? JSON.parse(text) : text,
  ];
  return { preset: keys.rules ?? "", ...Object.fromEntries(house.map(rule)) };
}

/**
 * `|`, `;` and a line break divide groups, except inside a tag, but `/` always does: saved links rely on that.
 * @type {(ask: Ask, rules: Rules, text?: string) => Promise<string[][]>}
 */
export async function readGroups(ask, rules, text = "") {
  const texts = text.replace(/([#＃][^\s,/]*)|[|／｜;\n]/g, (_, tag) => tag ?? "/").split("/");
  const groups = [];
  for (const group of texts) groups.push(await readTiles(ask, rules, group.trim()));
  return groups.filter(({ length }) => length);
}

/** @type {(ask: Ask, keys: Keys) => Promise<Analysis>} */
export async function analysisOf(ask, keys) {
  const rules = rulesIn(keys);
  const { seats, rules: inForce } = await bookOf(ask, rules);
  const groups = (/** @type {string} */ key) => readGroups(ask, rules, keys[key]).catch(blaming(key));
  const one = async (/** @type {string} */ key) => {
    const [tile = "", ...more] = (await groups(key)).flat();
    if (more.length) throw new Problem("oneTile", { field: key });
    return tile;
  };
  /** @type {(key: string, least: number, most: number) => number | null} */
  const number = (key, least, most) => {
    const value = keys[key] ? Number(keys[key]) : null;
    if (value === null || (Number.isInteger(value) && least <= value && value <= most)) return value;
    throw new Problem(key === "players" ? "tooManyPlayers" : "badValue", { field: key });
  };
  const players = number("players", 2, seats) ?? 2;
  const hand = { groups: await groups("hand"), finish: await one("finish") };
  const moves = await respelled(ask, rules, (keys.moves?.match(/\S+/g) ?? []).map(moveIn)).catch(blaming("moves"));
  const tiles = "dealt" in keys ? (await groups("dealt")).flat() : unwind(piecesOf(hand), moves);
  const picked = await one("picked");
  return {
    rules,
    wild: (keys.wild ?? "").trim(),
    tiles,
    open: (await groups("open")).flat(),
    isStarter: keys.starter === "1",
    picked: tiles.length > inForce.handSize && tiles.includes(picked) ? picked : "",
    turns: number("turns", 0, Infinity),
    players,
    first: number("first", 0, players - 1) ?? 0,
    moves: moves.map(asEntered),
    hand: laidOut(hand, piecesOf(hand)),
  };
}

/**
 * An open draw names no tile, so that it follows a correction of the discard before it.
 * @type {(move: Move) => Move}
 */
export const asEntered = (move) => (kinds.needsTile(move) ? move : { ...move, tile: "" });

/** @type {(text: string) => Move} */
function moveIn(text) {
  const [, seat, name, tile = ""] = text.match(/^(\d)\.(\w+)(?:\.(\w+))?$/) ?? [];
  const kind = KINDS.get(name);
  if (!kind) throw new Problem("badValue", { field: "moves", detail: text });
  return { seat: Number(seat), kind, tile };
}

/**
 * The hand before some moves, for a link that has only the hand after them. If such a link does not name the tile of a
 * closed draw, the last tile of the rack is filled in.
 * @type {(after: string[], moves: Move[]) => string[]}
 */
function unwind(after, moves) {
  const tiles = [...after];
  for (const move of moves.filter(({ seat }) => seat === kinds.YOU).reverse()) {
    if (kinds.givesTile(move)) tiles.push(move.tile);
    if (kinds.pileOf(move.kind)) [move.tile = ""] = tiles.splice(tiles.lastIndexOf(move.tile), 1);
  }
  return tiles;
}
