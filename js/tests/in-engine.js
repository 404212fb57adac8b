// Gives the calls on standard input straight to the engine, so that they need not be messages at all.

import { json } from "node:stream/consumers";
import { loadEngine, SolverError } from "rummy-solver/engine";

const engine = await loadEngine();
const calls = /** @type {[string, string][]} */ (await json(process.stdin));
const answers = calls.map(([name, request]) => {
  try {
    return Buffer.from(engine.call(name, Buffer.from(request, "base64"), false)).toString("base64");
  } catch (error) {
    if (error instanceof SolverError) return [error.reason, error.field, error.message];
    throw error;
  }
});
console.log(JSON.stringify(answers));
