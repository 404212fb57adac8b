// Judges a show, asks for a hint and reads a refusal. Run: npm install && node client.js [HOST:PORT]

import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import grpc from "@grpc/grpc-js";
import protoLoader from "@grpc/proto-loader";

const protos = protoLoader.loadSync("rummy_solver/v1/solver.proto", {
  includeDirs: [fileURLToPath(new URL("../../protos", import.meta.url))],
  enums: String,
  defaults: true, // Otherwise `valid: false` and `points: 0` arrive as undefined.
});
const { SolverService } = grpc.loadPackageDefinition(protos).rummy_solver.v1;

// No call has side effects, so one that a restart cuts off can be sent again.
const retryPolicy = {
  maxAttempts: 5,
  initialBackoff: "0.05s",
  maxBackoff: "2s",
  backoffMultiplier: 4,
  retryableStatusCodes: ["UNAVAILABLE", "CANCELLED"],
};
const methodConfig = [{ name: [{ service: "rummy_solver.v1.SolverService" }], retryPolicy }];
const solver = new SolverService(process.argv[2] ?? "127.0.0.1:50051", grpc.credentials.createInsecure(), {
  "grpc.service_config": JSON.stringify({ methodConfig }),
});
const call = (method, request) => promisify(solver[method]).call(solver, request, { deadline: Date.now() + 30_000 });

const groups = ["3H 4H 5H 6H", "7S 8S JK", "11C 11D 11H", "2C 2D 2S 2H"].map((group) => ({ tiles: [group] }));
const verdict = await call("CheckDeclaration", { wild: "9D", layout: { groups } });
console.log(`valid: ${verdict.valid}`);

const hint = await call("SuggestDiscard", { wild: "9D", tiles: ["3H 4H 5H 7S 8S JK 11C 11D 11H 2C 2D 6D 13S 12C 9H"] });
console.log(`discard: ${hint.discard}`);

try {
  await call("ArrangeHand", { wild: "9D", tiles: ["3H 4H"] });
} catch (error) {
  if (error.code !== grpc.status.INVALID_ARGUMENT) throw error;
  console.log(`refused: ${error.details}`);
}
solver.close();
