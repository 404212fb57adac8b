// What only JavaScript can ask of the package. tests/toolchains/test_package.py runs it on an installed copy.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { Code } from "@connectrpc/connect";
import { createSolver, Level, MeldKind } from "rummy-solver";
import { loadEngine } from "rummy-solver/engine";

const WASM = new URL(import.meta.resolve("rummy-solver/rummy_solver.wasm"));
const SEQUENCE = { wild: "9D", layout: { groups: [{ tiles: ["7S 8S JK"] }] } };
const [engine, solver] = await Promise.all([loadEngine(), createSolver()]);

/**
 * @param {string} method
 * @param {object} request
 */
function callWithJson(method, request) {
  return JSON.parse(new TextDecoder().decode(engine.call(method, Buffer.from(JSON.stringify(request)), true)));
}

test("the .wasm file may be an address, bytes or a module", async () => {
  const bytes = await readFile(WASM);
  for (const source of [WASM, WASM.href, bytes, await WebAssembly.compile(bytes)]) {
    const { arrangement } = await (await createSolver(source)).checkGroups(SEQUENCE);
    assert.equal(arrangement?.groups[0].kind, MeldKind.IMPURE_SEQUENCE);
  }
});

test("a file that is missing or is not the solver is named", async () => {
  await assert.rejects(createSolver(new URL("absent.wasm", WASM)), /cannot load the solver from .*absent.wasm.*ENOENT/);
  await assert.rejects(createSolver(Buffer.from("<html>")), /cannot load the solver from these bytes: CompileError/);
});

test("a request of the wrong shape fails the type check, and the call", async () => {
  // @ts-expect-error: a level is not text.
  await assert.rejects(solver.suggestDraw({ options: { level: "best" } }), { code: Code.Internal, message: /level/ });
  await assert.rejects(solver.suggestDraw({ options: { level: Level.CLUB } }), { code: Code.InvalidArgument });
});

test("a call whose signal has been aborted is canceled", async () => {
  await assert.rejects(solver.getRules({}, { signal: AbortSignal.abort() }), { code: Code.Canceled });
});

test("the engine speaks JSON, and says why it refuses", () => {
  assert.equal(callWithJson("CheckGroups", SEQUENCE).arrangement.groups[0].kind, "MELD_KIND_IMPURE_SEQUENCE");
  const unknown = { reason: "UNKNOWN_TILE", field: /^tiles/, message: /"पान"/ };
  assert.throws(() => callWithJson("DescribeTiles", { wild: "9", tiles: ["पान"] }), unknown);
  assert.throws(() => callWithJson("Shuffle", {}), { reason: "BAD_OPTION", field: "method" });
  // @ts-expect-error: text is not bytes.
  assert.throws(() => engine.call("GetRules", "{}", true), /must be bytes/);
});

test("a panic is an error that names its cause, and the next call works", () => {
  const before = callWithJson("CheckGroups", SEQUENCE);
  // Rust allows no list this long in 32 bits.
  const tooLong = new Uint8Array(2 ** 31);
  assert.throws(() => engine.call("GetRules", tooLong, false), { reason: "INTERNAL", message: /capacity overflow/ });
  assert.deepEqual(callWithJson("CheckGroups", SEQUENCE), before);
});
