// Checks a request as the server checks its JSON. Protobuf alone drops a field that it does not know, and a misspelled
// rule would then give a wrong verdict.

/** @import { DescField, DescMessage } from "@bufbuild/protobuf" */

import { ScalarType } from "@bufbuild/protobuf";
import { reflect } from "@bufbuild/protobuf/reflect";
import { SolverError } from "./engine.js";

/**
 * Throws a `SolverError` that names the first bad field. It quotes no value, since one may be a secret.
 * @param {DescMessage} schema
 * @param {any} message
 */
export function checkMessage(schema, message, path = "") {
  if (typeof message !== "object" || message === null || Symbol.iterator in message) {
    throw malformed(path, "it must be an object, in braces");
  }
  for (const [name, value] of Object.entries(message)) {
    if (name === "$typeName" || name === "$unknown") continue;
    const member = schema.members.find(({ localName }) => localName === name);
    if (!member) throw unknownField(schema, name, path);
    if (value === undefined || value === null) continue;
    if (member.kind === "field") checkField(member, value, path);
    else checkChoice(member, value, path);
  }
}

/**
 * @param {import("@bufbuild/protobuf").DescOneof} choice
 * @param {any} chosen
 * @param {string} path
 */
function checkChoice({ name, fields }, chosen, path) {
  const field = fields.find(({ localName }) => localName === chosen.case);
  if (field) return checkField(field, chosen.value, path);
  if (Object.values(chosen).every((value) => value === undefined)) return;
  const cases = fields.map(({ localName }) => localName).join(" or ");
  throw malformed(inside(path, name), `it must be { case, value }, where case is ${cases}`);
}

/**
 * @param {DescField} field
 * @param {any} value
 * @param {string} within
 */
function checkField(field, value, within) {
  const path = inside(within, field.name);
  if (field.fieldKind === "message") return checkMessage(field.message, value, path);
  if (field.fieldKind === "list" && !Array.isArray(value)) throw malformed(path, "it must be an array");
  if (field.fieldKind === "list" && field.message) {
    for (const [index, item] of value.entries()) checkMessage(field.message, item, `${path}[${index}]`);
    return;
  }
  const trial = reflect(field.parent);
  try {
    if (field.fieldKind === "list") for (const item of value) trial.get(field).add(item);
    else trial.set(field, value);
  } catch {
    const type = field.enum?.name ?? ScalarType[field.scalar ?? 0].toLowerCase();
    throw malformed(path, `it takes only values of type ${type}`);
  }
}

/**
 * @param {DescMessage} schema
 * @param {string} name
 * @param {string} path
 */
function unknownField({ members, fields }, name, path) {
  const meant = fields.find((field) => field.name === name || field.localName === name);
  const written = meant?.oneof ? `${meant.oneof.localName}: { case: "${meant.localName}", value }` : meant?.localName;
  const advice = meant ? `in JavaScript, write ${written}` : `use only ${members.map((m) => m.localName).join(", ")}`;
  return malformed(path, `it has an unknown field ${JSON.stringify(name.slice(0, 40))}: ${advice}`);
}

/** @type {(path: string, name: string) => string} */
const inside = (path, name) => (path ? `${path}.${name}` : name);

/** @type {(field: string, why: string) => SolverError} */
const malformed = (field, why) =>
  new SolverError("MALFORMED_REQUEST", field, `${field || "the request"} cannot be read: ${why}`);
