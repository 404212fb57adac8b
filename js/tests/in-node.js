// Answers the calls on standard input: on this device, or on the server whose address is the argument.

import { json } from "node:stream/consumers";
import { createConnectTransport } from "@connectrpc/connect-web";
import { connectSolver, createSolver } from "rummy-solver";
import { ask } from "./ask.js";

const baseUrl = process.argv[2];
const solver = baseUrl
  ? connectSolver(createConnectTransport({ baseUrl, useBinaryFormat: true }))
  : await createSolver();
console.log(JSON.stringify(await ask(solver, /** @type {[string, string][]} */ (await json(process.stdin)))));
