// What only JavaScript can ask of the package. tests/toolchains/test_package.py runs it on an installed copy.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { Code, ConnectError } from "@connectrpc/connect";
import { connectSolver, createSolver, Level, MeldKind } from "rummy-solver";
import { loadEngine } from "rummy-solver/engine";

const WASM = new URL(import.meta.resolve("rummy-solver/rummy_solver.wasm"));
const SEQUENCE = { wild: "9D", layout: { groups: [{ tiles: ["7S 8S JK"] }] } };
// Older Chrome refuses this on the main thread.
Reflect.set(WebAssembly, "Instance", undefined);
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
  await assert.rejects(solver.suggestDraw({ options: { level: "best" } }), /options.level cannot be read/);
  await assert.rejects(solver.suggestDraw({ options: { level: Level.CLUB } }), { code: Code.InvalidArgument });
});

test("a field that protobuf would drop or change is refused by name, before a server is asked", async () => {
  const unasked = () => assert.fail("the request was sent");
  /** @type {[string, any, string, RegExp][]} */
  const cases = [
    ["checkGroups", { ...SEQUENCE, rules: { max_meld_jokers: 1 } }, "rules", /write maxMeldJokers/],
    ["checkGroups", { ...SEQUENCE, rules: { dekcs: null } }, "rules", /unknown field "dekcs"/],
    ["checkGroups", { ...SEQUENCE, rules: "cards13" }, "rules", /an object/],
    ["checkGroups", { ...SEQUENCE, rules: { aceHigh: "false" } }, "rules.ace_high", /bool/],
    ["checkGroups", { wild: "9", layout: { groups: [["7S 8S JK"]] } }, "layout.groups[0]", /an object/],
    ["arrangeHand", { wild: "9", tiles: "7S 8S" }, "tiles", /an array/],
    ["playRound", { players: -1 }, "players", /uint32/],
    ["followRound", { openTile: "2S" }, "", /start: { case: "openTile"/],
    ["followRound", { start: { openTile: "2S" } }, "start", /case is openTile or midway/],
    ["refereeRound", { secret: "hunter2" }, "secret", /^(?!.*hunter2).*bytes/],
  ];
  for (const client of [solver, connectSolver({ unary: unasked, stream: unasked })]) {
    for (const [method, request, field, words] of cases) {
      const error = await Reflect.get(client, method)(request).then(assert.fail, ConnectError.from);
      assert.deepEqual([error.code, error.metadata.get("rummy-solver-field")], [Code.InvalidArgument, field]);
      assert.match(error.message, words);
    }
  }
});

test("a reply's requests can be sent as they are", async () => {
  const { view, record } = await solver.playRound({ players: 2, rules: { preset: "cards13", decks: undefined } });
  assert(view.case === "beforeDraw" && (await solver.suggestDraw(view.value)).play);
  assert.match((await solver.writeRecord({ record })).text, /"version": 3/);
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
