// Asks the solver, whichever transport reaches it. The same request always gets the same answer, so answers are kept.

/** @import { Ask } from "../types.js" */
/** @import { Answer, Call, Failure } from "./transport.js" */

import { Problem } from "../state/problem.js";

// Far more than one scene needs, so the scene on screen can be worked out again while the solver is out of reach.
const ANSWERS_KEPT = 200;
const WITHOUT_TEXT = ["GetRules", "DescribeTiles", "ScoreMatch", "ReadRecord", "WriteRecord"];

/**
 * @param {Call} call
 * @returns {(language: string, options: Parameters<Call>[2]) => Ask}
 */
export function connect(call) {
  /** @type {Map<string, Answer>} */
  const answers = new Map();
  return (language, options) => async (method, request) => {
    // With `-x-tiles`, the solver puts each tile of a sentence between braces.
    const message = WITHOUT_TEXT.includes(method) ? request : { ...Object(request), language: `${language}-x-tiles` };
    const key = method + JSON.stringify(message);
    const answer = answers.get(key) ?? (await call(method, message, options));
    options.signal.throwIfAborted();
    answers.delete(key);
    if ("reply" in answer || answer.failure.reason) answers.set(key, answer);
    if (answers.size > ANSWERS_KEPT) answers.delete([...answers.keys()][0]);
    if ("reply" in answer) return /** @type {any} */ (answer.reply);
    throw asProblem(answer.failure, options.token);
  };
}

/** @type {(failure: Failure, token: string) => Problem} */
function asProblem({ code, message, reason, field }, token) {
  if (reason) return new Problem(reason, { detail: message, field });
  if (code === "unauthenticated") return new Problem(token ? "tokenRefused" : "needsToken", { isOutage: true });
  return new Problem(code === "unavailable" ? "unreachable" : "noAnswer", { detail: message, isOutage: true });
}
