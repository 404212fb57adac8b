// Connect transports that fail as the server does.

import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { BinaryWriter, WireType } from "@bufbuild/protobuf/wire";
import { Code, ConnectError } from "@connectrpc/connect";
import { SolverError } from "./engine.js";
import { checkMessage } from "./requests.js";

/**
 * Refuses a request that protobuf would change or could not write.
 * @param {import("@connectrpc/connect").Transport} transport
 * @returns {import("@connectrpc/connect").Transport}
 */
export function checking(transport) {
  return {
    async unary(method, signal, timeoutMs, header, input, context) {
      try {
        checkMessage(method.input, input ?? {});
      } catch (error) {
        throw asConnectError(error);
      }
      return transport.unary(method, signal, timeoutMs, header, input, context);
    },
    stream: (...call) => transport.stream(...call),
  };
}

/**
 * @param {import("./engine.js").Engine} engine
 * @returns {import("@connectrpc/connect").Transport}
 */
export function createDeviceTransport(engine) {
  return {
    async unary(method, signal, _timeoutMs, _header, input) {
      if (signal?.aborted) throw ConnectError.from(signal.reason, Code.Canceled);
      try {
        const request = toBinary(method.input, create(method.input, input));
        const message = fromBinary(method.output, engine.call(method.name, request, false));
        const [header, trailer] = [new Headers(), new Headers()];
        return { stream: false, service: method.parent, method, header, message, trailer };
      } catch (error) {
        throw asConnectError(error);
      }
    },
    async stream() {
      throw new ConnectError("the solver has no streaming calls", Code.Unimplemented);
    },
  };
}

/** @param {unknown} cause */
function asConnectError(cause) {
  if (!(cause instanceof SolverError) || cause.reason === "INTERNAL") return ConnectError.from(cause, Code.Internal);
  const { reason, field, message } = cause;
  const metadata = { "rummy-solver-reason": reason, "rummy-solver-field": field };
  const error = new ConnectError(message, Code.InvalidArgument, metadata);
  error.details.push({ type: "google.rpc.ErrorInfo", value: errorInfo(reason, field) });
  return error;
}

/**
 * A serialized `google.rpc.ErrorInfo`. Its three fields are not worth another dependency.
 * @param {string} reason
 * @param {string} field
 */
function errorInfo(reason, field) {
  /** @param {(string | Uint8Array)[]} values */
  const numbered = (...values) => {
    const writer = new BinaryWriter();
    for (const [index, value] of values.entries()) {
      writer.tag(index + 1, WireType.LengthDelimited);
      if (typeof value === "string") writer.string(value);
      else writer.bytes(value);
    }
    return writer.finish();
  };
  return numbered(reason, "rummy-solver", numbered("field", field));
}
