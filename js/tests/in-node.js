// Answers the calls on standard input: on this device, or on the server whose address is the argument.

import { json } from "node:stream/consumers";
import { createClient } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { createSolver, SolverService } from "rummy-solver";
import { ask } from "./ask.js";

const baseUrl = process.argv[2];
const solver = baseUrl
  ? createClient(SolverService, createConnectTransport({ baseUrl, useBinaryFormat: true }))
  : await createSolver();
console.log(JSON.stringify(await ask(solver, /** @type {[string, string][]} */ (await json(process.stdin)))));
