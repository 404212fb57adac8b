// Makes calls for tests/toolchains/test_package.py, in the same way wherever the solver is.

import { fromBinary, toBinary } from "@bufbuild/protobuf";
import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import { ConnectError } from "@connectrpc/connect";
import { SolverService } from "rummy-solver";

/**
 * @param {import("rummy-solver").Solver} solver
 * @param {[string, string][]} calls Each is an RPC's name and its request, in base64.
 */
export async function ask(solver, calls) {
  const answers = [];
  for (const [name, request] of calls) {
    const method = SolverService.methods.find((method) => method.name === name);
    if (!method) throw new Error(`${name} is not a method`);
    try {
      const reply = await Reflect.get(solver, method.localName)(fromBinary(method.input, base64Decode(request)));
      answers.push({ reply: base64Encode(toBinary(method.output, reply)) });
    } catch (error) {
      if (!(error instanceof ConnectError)) throw error;
      answers.push({ error: describe(error) });
    }
  }
  return answers;
}

/** @param {ConnectError} error */
function describe({ code, message, metadata, details }) {
  return {
    code,
    message,
    reason: metadata.get("rummy-solver-reason"),
    field: metadata.get("rummy-solver-field"),
    details: details.map((detail) => ("type" in detail ? [detail.type, base64Encode(detail.value)] : [])),
  };
}
