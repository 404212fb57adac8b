// The WebAssembly half of wasm.py. For each line of calls on standard input, it prints the seconds that they took.

import { createInterface } from "node:readline";
import { loadEngine } from "../js/engine.js";

const engine = await loadEngine();
for await (const line of createInterface({ input: process.stdin })) {
  /** @type {{method: string, requests: string[]}} */
  const { method, requests } = JSON.parse(line);
  const decoded = requests.map((request) => Buffer.from(request, "hex"));
  const start = performance.now();
  for (const request of decoded) engine.call(method, request, false);
  console.log((performance.now() - start) / 1000);
}
