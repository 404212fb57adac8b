// Asks the solver, whichever transport reaches it, and turns its failures into the player's words.

/** @import { Replies } from "./messages.js" */
/** @import { Failure } from "./transport.js" */

import { Problem } from "../shell/problem.js";
import { currentSignal } from "../shell/work.js";
import { language, words } from "../words/language.js";
import { replaceToken, token } from "./token.js";
import { call } from "./transport.js";

const WITHOUT_TEXT = ["GetRules", "DescribeTiles"];

/**
 * @template {keyof Replies} Method
 * @param {Method} method
 * @param {object} request
 * @returns {Promise<Replies[Method]>}
 */
export async function ask(method, request) {
  const signal = currentSignal();
  const message = WITHOUT_TEXT.includes(method) ? request : { ...request, language };
  for (;;) {
    const tried = token;
    const answer = await call(method, message, { token: tried, signal });
    signal.throwIfAborted();
    if ("reply" in answer) return /** @type {Replies[Method]} */ (answer.reply);
    if (answer.failure.code !== "unauthenticated") throw asProblem(answer.failure);
    if (!(await replaceToken(tried))) throw new Problem(words.problems.needsToken, { isOutage: true });
  }
}

/** @param {Failure} failure */
function asProblem({ code, message, reason, field = "" }) {
  if (!reason) {
    const text = code === "unavailable" ? words.problems.unreachable : words.problems.noAnswer;
    return new Problem(text, { detail: message, isOutage: true });
  }
  const detail = message.startsWith(`${field}: `) ? message.slice(field.length + 2) : message;
  return new Problem(words.refusals[reason] ?? words.problems.refused, { detail, reason, field });
}
