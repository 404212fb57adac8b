// The fields in which a position is typed. What the player has typed stays there until it is put on the table.

/** @import { Position } from "./position.js" */
/** @import { Scene } from "./scene.js" */

import { all, byId, element, update } from "../shell/dom.js";
import { lacking, tilesOf } from "../table/hand.js";
import { YOU } from "../table/moves.js";
import { restarted, seatName, seatsOf, withAnotherHand, withPile } from "./position.js";
import { groupsText, readGroups, readList, readOne } from "./text.js";

/** @typedef {Record<string, string | undefined>} Texts */

const fields = /** @type {HTMLInputElement[]} */ (all("[name]", byId("editor")));

/**
 * Each field's text for the position on the table.
 * @type {Texts}
 */
let shown = {};

/** @param {HTMLInputElement} field */
const textOf = (field) => (field.type === "checkbox" ? (field.checked ? "1" : "") : field.value);

/**
 * The fields that differ from the table.
 * @returns {Texts}
 */
export const typed = () =>
  Object.fromEntries(
    fields.filter((field) => textOf(field) !== shown[field.name]).map((field) => [field.name, textOf(field)]),
  );

/** @param {Texts} texts */
export function type(texts) {
  for (const field of fields) {
    const text = texts[field.name];
    if (text === undefined) continue;
    if (field.type === "checkbox") field.checked = text === "1";
    else if (field.value !== text) field.value = text;
  }
}

/**
 * @param {Scene} scene
 * @param {Texts} used The typed text that the scene replaces. Any that was typed since then is kept.
 */
export function drawEditor({ position, table, rack }, used) {
  const kept = Object.entries(typed()).filter(([name, text]) => name in shown && text !== used[name]);
  const option = (/** @type {number} */ value, text = `${value}`) => element("option", { value }, text);
  const [players, turn] = all("select", byId("editor"));
  update(
    players,
    Array.from({ length: rack.game.rules.maxPlayers - 1 }, (_, index) => option(index + 2)),
  );
  update(
    turn,
    seatsOf(position).map((seat) => option(seat, seatName(seat))),
  );
  shown = {
    hand: groupsText(rack.hand.groups),
    finish: rack.hand.finish,
    wild: position.wild,
    open: table.open.join(" "),
    starter: table.isStarter ? "1" : "",
    players: `${table.players}`,
    turn: `${table.turn}`,
    turns: `${table.turns ?? ""}`,
  };
  type({ ...shown, ...Object.fromEntries(kept) });
  markField("");
}

/** @param {string} name */
export const resetField = (name) => type({ [name]: shown[name] });

/** @param {string} name */
export function markField(name) {
  for (const field of fields) field.ariaInvalid = `${field.name === name}`;
}

/**
 * @param {Scene} scene
 * @param {Texts} texts
 * @returns {Promise<Position>}
 */
export async function withTyped(scene, texts) {
  const { wild = scene.position.wild, open, starter, players, turn, turns } = texts;
  let position = { ...(await withTypedHand(scene, texts)), wild: wild.trim() };
  if (players !== undefined) position = withPlayers(position, Number(players));
  if (turn !== undefined) position = restarted(position, { turn: Number(turn) % position.start.players });
  if (turns !== undefined) position = restarted(position, { turns: turns ? Math.max(0, parseInt(turns, 10)) : null });
  if (open !== undefined) position = withPile(position, await readList(scene.rack.game, "open", open));
  return starter === undefined ? position : restarted(position, { isStarter: starter === "1" });
}

/**
 * @param {Scene} scene
 * @param {Texts} texts
 */
async function withTypedHand({ position, rack: { game, hand: old } }, texts) {
  const groups = texts.hand === undefined ? old.groups : await readGroups(game, texts.hand);
  // A rack that is one tile over leaves no room for the finish tile, so that tile is now among the others.
  const oldFinish = groups.flat().length > game.rules.handSize ? "" : old.finish;
  const hand = { groups, finish: texts.finish === undefined ? oldFinish : await readOne(game, "finish", texts.finish) };
  // One changed tile is a correction.
  if (lacking(tilesOf(old), tilesOf(hand)).length > 1) return withAnotherHand(position, hand);
  return { ...position, hand };
}

/**
 * The player's own moves do not depend on how many others there are.
 * @param {Position} position
 * @param {number} players
 */
function withPlayers(position, players) {
  const isAllOwn = position.start.turn === YOU && position.moves.every(({ seat }) => seat === YOU);
  if (isAllOwn) return { ...position, start: { ...position.start, players } };
  const { start, ...rest } = restarted(position, { players });
  return { ...rest, start: { ...start, turn: start.turn < players ? start.turn : YOU } };
}
