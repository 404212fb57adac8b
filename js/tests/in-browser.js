// Answers the calls in each message. It runs as a page's module, or as a worker.

import { createSolver } from "rummy-solver";
import { ask } from "./ask.js";

const loading = createSolver();

/** @param {[string, string][]} calls */
export async function answer(calls) {
  return ask(await loading, calls);
}

if (!globalThis.document) {
  addEventListener("message", async ({ data }) => postMessage(await answer(data).catch(String)));
}
