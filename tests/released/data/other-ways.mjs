import { readFileSync } from "node:fs";
import { Code, ConnectError, createClient } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { createSolver, SolverService } from "rummy-solver";
import { loadEngine } from "./node_modules/rummy-solver/engine.js";

const bytes = readFileSync(new URL(import.meta.resolve("rummy-solver/rummy_solver.wasm")));
const solvers = [
  await createSolver(bytes),
  await createSolver(new WebAssembly.Module(bytes)),
  createClient(SolverService, createConnectTransport({ baseUrl: process.argv[2] })),
];
const refusals = new Set();
for (const solver of solvers) {
  const error = ConnectError.from(await solver.arrangeHand({ wild: "9D", tiles: ["3H 4H"] }).catch((error) => error));
  refusals.add(`${Code[error.code]} ${error.metadata.get("rummy-solver-field")}`);
}
console.log(...refusals); // InvalidArgument tiles

const engine = await loadEngine();
const reply = engine.call("GetRules", new TextEncoder().encode("{}"), true);
console.log(JSON.parse(new TextDecoder().decode(reply)).rules.handSize); // 14
try {
  engine.call("ArrangeHand", new TextEncoder().encode('{"wild": "9D"}'), true);
} catch (error) {
  console.log(error.reason, error.field, typeof error.message); // WRONG_TILE_COUNT tiles string
}
