// Judges a show, asks for a hint and reads a refusal, over gRPC-Web from a page of another origin.
// docs/integration.md says how to run it. Add ?server=URL to the page's address for a solver that is not on port 8051.

import { Code, ConnectError, createClient } from "@connectrpc/connect";
import { createGrpcWebTransport } from "@connectrpc/connect-web";
import { SolverService } from "./build/rummy_solver/v1/solver_pb.js";

const baseUrl = new URLSearchParams(location.search).get("server") ?? "http://127.0.0.1:8051";
const solver = createClient(SolverService, createGrpcWebTransport({ baseUrl, defaultTimeoutMs: 30_000 }));
const print = (line) => document.getElementById("output").append(`${line}\n`);

try {
  const groups = ["3H 4H 5H 6H", "7S 8S JK", "11C 11D 11H", "2C 2D 2S 2H"].map((group) => ({ tiles: [group] }));
  const verdict = await solver.checkDeclaration({ wild: "9D", layout: { groups } });
  print(`valid: ${verdict.valid}`);

  const hint = await solver.suggestDiscard({ wild: "9D", tiles: ["3H 4H 5H 7S 8S JK 11C 11D 11H 2C 2D 6D 13S 12C 9H"] });
  print(`discard: ${hint.discard}`);

  await solver.arrangeHand({ wild: "9D", tiles: ["3H 4H"] });
} catch (caught) {
  const { code, metadata, message } = ConnectError.from(caught);
  if (code !== Code.InvalidArgument) print(`failed: ${message}`);
  else print(`refused: ${metadata.get("rummy-solver-reason")} in ${metadata.get("rummy-solver-field")}`);
}
