// Calls the solver over the Connect protocol: a POST of the request as JSON. This file is all that a client needs.
// The static site replaces it with one that calls WebAssembly.

/**
 * `code` is a Connect status. A refused request also has a `reason`, and the `field` at fault.
 * @typedef {{ code: string, message: string, reason?: string, field?: string }} Failure
 * @typedef {{ reply: unknown } | { failure: Failure }} Answer
 * @typedef {(method: string, request: unknown, options: { token: string, signal: AbortSignal }) => Promise<Answer>} Call
 */

const TIMEOUT_MS = 10_000;

/** @type {Call} */
export async function call(method, request, { token, signal }) {
  const ending = new AbortController();
  signal.addEventListener("abort", () => ending.abort());
  setTimeout(() => ending.abort(), 2 * TIMEOUT_MS);
  const response = await fetch(`rummy_solver.v1.SolverService/${method}`, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      // Near this deadline, a search replies with its best result so far.
      "connect-timeout-ms": `${TIMEOUT_MS}`,
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(request),
    signal: ending.signal,
  }).catch(() => null);
  if (!response) return { failure: { code: "unavailable", message: "" } };
  // A proxy's error page is not JSON.
  const body = await response.json().catch(() => null);
  if (response.ok && body) return { reply: body };
  return {
    failure: {
      code: body?.code ?? "unknown",
      message: body?.message ?? `HTTP status ${response.status}`,
      reason: response.headers.get("rummy-solver-reason") ?? "",
      field: response.headers.get("rummy-solver-field") ?? "",
    },
  };
}
