// Calls the solver over the Connect protocol: a POST of the request as JSON. This file is all that a client needs.

const TIMEOUT_MS = 10_000;

/** A call that failed. `code` is its Connect status. For "invalid_argument", `reason` says which kind. */
export class CallError extends Error {
  constructor(code, message, reason = null) {
    super(message);
    this.code = code;
    this.reason = reason;
  }
}

/** Answers `method` with the response message, or throws a `CallError`. */
export async function call(method, request, token = "") {
  let response;
  try {
    response = await fetch(`rummy_solver.v1.SolverService/${method}`, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        // Near this deadline, a search replies with its best result so far.
        "connect-timeout-ms": TIMEOUT_MS,
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(request),
      signal: AbortSignal.timeout(2 * TIMEOUT_MS),
    });
  } catch {
    throw new CallError("unavailable", "The server cannot be reached.");
  }
  // A proxy's error page is not JSON.
  const reply = await response.json().catch(() => null);
  if (response.ok && reply) return reply;
  const message = reply?.message ?? `The server answered with HTTP status ${response.status}.`;
  throw new CallError(reply?.code ?? "unknown", message, response.headers.get("rummy-solver-reason"));
}
