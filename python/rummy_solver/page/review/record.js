// The record file, as python/rummy_solver/record.py writes and reads it.

/** @import { Move, RoundRecord, RuleValues } from "../solver/messages.js" */

import { isRefusal, Problem } from "../shell/problem.js";
import { ask } from "../solver/ask.js";
import { learnGame, readTiles } from "../solver/game.js";
import { camelCase, snakeCase } from "../solver/names.js";
import { words } from "../words/language.js";

const FORMAT = "rummy-solver-record";
const VERSION = 2;
const MAX_BYTES = 4 * 1024 * 1024;
const REQUIRED = ["rules", "wild", "players", "seat", "dealer", "tiles", "open_tile", "moves"];
const MAX_QUOTED = 40;

/**
 * The text of the file, with one rule or move on each line.
 * @param {RoundRecord} record
 */
export async function recordText({ rules, wild, players, seat, dealer, tiles, openTile, totals, moves }) {
  // Every rule is written out, so that the file means the same even if its preset changes.
  const inForce = Object.entries((await ask("GetRules", { rules })).rules);
  /** @type {(brackets: string, lines: string[], indent: string) => string} */
  const block = ([open, close], lines, indent) =>
    `${open}${lines.map((line) => `\n${indent}  ${line}`).join(",")}\n${indent}${close}`;
  const field = (/** @type {[string, unknown]} */ [name, value]) =>
    `"${snakeCase(name)}": ${JSON.stringify(value).replaceAll(",", ", ")}`;
  const fields = (/** @type {object} */ values) => Object.entries(values).map(field);
  const line = (/** @type {Move} */ move) =>
    `{${fields({ seat: move.seat, kind: move.kind, tile: move.tile }).join(", ")}}`;
  const lines = [
    ...fields({ format: FORMAT, version: VERSION }),
    `"rules": ${block("{}", inForce.map(field), "  ")}`,
    ...fields({ wild, players, seat, dealer, tiles, openTile, ...(totals?.length && { totals }) }),
    `"moves": ${block("[]", moves.map(line), "  ")}`,
  ];
  return `${block("{}", lines, "")}\n`;
}

/**
 * The record in a file, checked, with every tile in its standard spelling.
 * @param {File} file
 * @returns {Promise<RoundRecord>}
 */
export async function readRecord(file) {
  if (file.size > MAX_BYTES) throw new Problem(words.problems.largeFile);
  const record = asRequest(withoutHeader(parsed(await textOf(file))));
  checkTypes(record, (await ask("GetRules", {})).rules);
  // The solver checks every field and move. Its cheapest level is enough for that.
  await ask("ReviewRound", { ...record, options: { level: "LEVEL_CLUB" } }).catch((error) => {
    if (isRefusal(error) && !error.detail.includes(error.field)) error.detail = `${error.field}: ${error.detail}`;
    throw error;
  });
  return respelled(record);
}

/**
 * Unlike `file.text()`, a `FileReader` obeys a byte-order mark.
 * @param {File} file
 * @returns {Promise<string>}
 */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(new Problem(words.problems.notText, { detail: reader.error?.message }));
    reader.readAsText(file);
  });

/** @param {string} text */
function parsed(text) {
  if (!text.trim()) throw new Problem(words.problems.emptyFile);
  if (text.includes("\0")) throw new Problem(words.problems.notText);
  let document;
  try {
    document = JSON.parse(text);
  } catch (error) {
    throw new Problem(words.problems.notJson, { detail: /** @type {Error} */ (error).message });
  }
  checkNoRepeats(text);
  return document;
}

/**
 * Of two fields with one name, `JSON.parse` keeps the last and says nothing.
 * @param {string} json
 */
function checkNoRepeats(json) {
  /** @type {Set<string>[]} */
  const objects = [];
  for (const [token, name, colon] of json.matchAll(/("(?:[^"\\]|\\.)*")\s*(:)?|[{}]/g)) {
    if (token === "{") objects.push(new Set());
    if (token === "}") objects.pop();
    if (!colon) continue;
    const [names, key] = [objects[objects.length - 1], JSON.parse(name)];
    if (names.has(key)) throw new Problem(words.problems.repeatedField(key.slice(0, MAX_QUOTED)));
    names.add(key);
  }
}

/** @param {any} document */
function withoutHeader(document) {
  if (document?.format !== FORMAT) throw new Problem(words.problems.notRecord);
  const { format: _, version, ...fields } = document;
  if (!Number.isInteger(version) || version < 1) throw new Problem(words.problems.badField("version"));
  if (version > VERSION) throw new Problem(words.problems.newerRecord(version));
  const unknown = Object.keys(fields).find((name) => name !== "totals" && !REQUIRED.includes(name));
  if (unknown !== undefined) throw new Problem(words.problems.unknownField(unknown.slice(0, MAX_QUOTED)));
  // A default in place of one of these would review a different round.
  const missing = REQUIRED.find((name) => (fields[name] ?? null) === null);
  if (missing) throw new Problem(words.problems.missingField(missing));
  return fields;
}

/**
 * A file may use Python's short forms: a preset's name for the rules, a string for a list, and `drop` for
 * `MOVE_KIND_DROP`.
 * @param {Record<string, any>} fields
 * @returns {RoundRecord}
 */
function asRequest({ rules, wild, players, seat, dealer, tiles, open_tile, totals, moves }) {
  /** @type {(kind: string, name: string) => string} */
  const inFull = (kind, name) => `${kind}_${name.toUpperCase().replaceAll("-", "_").replace(`${kind}_`, "")}`;
  const rule = (/** @type {[string, RuleValues[string]]} */ [name, value]) => [
    name,
    name !== "preset" && typeof value === "string" ? inFull(snakeCase(name).toUpperCase(), value) : value,
  ];
  if (!Array.isArray(moves)) throw new Problem(words.problems.badField("moves"));
  if (typeof rules !== "string" && rules.constructor !== Object) throw new Problem(words.problems.badField("rules"));
  return {
    rules: typeof rules === "string" ? { preset: rules } : Object.fromEntries(Object.entries(rules).map(rule)),
    wild,
    players,
    seat,
    dealer,
    tiles: typeof tiles === "string" ? [tiles] : tiles,
    openTile: open_tile,
    totals,
    moves: moves.map((move, index) => {
      if (typeof move?.kind !== "string") throw new Problem(words.problems.badField(`moves[${index}].kind`));
      return { ...move, seat: move.seat ?? 0, kind: inFull("MOVE_KIND", move.kind), tile: move.tile ?? "" };
    }),
  };
}

/**
 * The solver refuses a value of the wrong type too, but cannot say where in the file it is.
 * @param {RoundRecord} record
 * @param {RuleValues} knownRules
 */
function checkTypes({ rules, wild, players, seat, dealer, tiles, openTile, totals, moves }, knownRules) {
  /** @type {(name: string, value: unknown, like: unknown) => void} */
  const check = (name, value, like) => {
    const isRight = typeof like === "number" ? Number.isInteger(value) : value?.constructor === like?.constructor;
    if (!isRight) throw new Problem(words.problems.badField(name));
  };
  for (const [name, value] of Object.entries(rules)) {
    if (!Object.hasOwn(knownRules, camelCase(name)))
      throw new Problem(words.problems.unknownField(`rules.${name.slice(0, MAX_QUOTED)}`));
    if (value !== null) check(`rules.${name}`, value, knownRules[camelCase(name)]);
  }
  for (const [name, value] of Object.entries({ players, seat, dealer })) check(name, value, 0);
  for (const [name, value] of Object.entries({ wild, open_tile: openTile })) check(name, value, "");
  for (const [name, value] of Object.entries({ tiles, totals: totals ?? [] })) check(name, value, []);
  for (const tile of tiles) check("tiles", tile, "");
  for (const total of totals ?? []) check("totals", total, 0);
  for (const [index, move] of moves.entries()) {
    check(`moves[${index}].seat`, move.seat, 0);
    check(`moves[${index}].tile`, move.tile, "");
  }
}

/**
 * @param {RoundRecord} record
 * @returns {Promise<RoundRecord>}
 */
async function respelled(record) {
  const game = await learnGame(record.rules);
  const spellings = [...new Set([record.openTile, ...record.moves.map(({ tile }) => tile)])];
  const faces = new Map();
  for (const spelling of spellings) faces.set(spelling, (await readTiles(game, spelling))[0] ?? "");
  return {
    ...record,
    rules: game.rules,
    tiles: await readTiles(game, ...record.tiles),
    openTile: faces.get(record.openTile),
    moves: record.moves.map((move) => ({ ...move, tile: faces.get(move.tile) })),
  };
}
