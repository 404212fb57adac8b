// The package: the service's Connect client, answered on this device.

import { createClient } from "@connectrpc/connect";
import { loadEngine } from "./engine.js";
import { SolverService } from "./generated/rummy_solver/v1/solver_pb.js";
import { checking, createDeviceTransport } from "./transport.js";

export * from "./generated/rummy_solver/v1/advice_pb.js";
export * from "./generated/rummy_solver/v1/hand_pb.js";
export * from "./generated/rummy_solver/v1/round_pb.js";
export * from "./generated/rummy_solver/v1/rules_pb.js";
export * from "./generated/rummy_solver/v1/solver_pb.js";

/**
 * A solver on this device or on a server.
 * @typedef {import("@connectrpc/connect").Client<typeof SolverService>} Solver
 */

/**
 * Loads the solver. Each call runs to its end on the thread that makes it, so `timeoutMs` has no effect.
 * @param {import("./engine.js").Source} [source] The .wasm file, if it is not beside this one.
 * @returns {Promise<Solver>}
 */
export async function createSolver(source) {
  return connectSolver(createDeviceTransport(await loadEngine(source)));
}

/**
 * The solver on a server. Unlike Connect's own client, it refuses a field that it does not know.
 * @param {import("@connectrpc/connect").Transport} transport
 * @returns {Solver}
 */
export function connectSolver(transport) {
  return createClient(SolverService, checking(transport));
}
