// Answers the page's calls with the solver in WebAssembly.

/** @import { Answer } from "../python/rummy_solver/page/solver/transport.js" */

import { loadEngine, SolverError } from "../js/engine.js";

/** @type {ReturnType<typeof loadEngine> | null} */
let loading = null;

/**
 * @param {string} method
 * @param {string} json
 * @returns {Promise<Answer>}
 */
async function answer(method, json) {
  try {
    loading ??= loadEngine();
    const reply = (await loading).call(method, new TextEncoder().encode(json), true);
    return { reply: JSON.parse(new TextDecoder().decode(reply)) };
  } catch (error) {
    if (error instanceof SolverError && error.reason !== "INTERNAL") {
      return {
        failure: { code: "invalid_argument", message: error.message, reason: error.reason, field: error.field },
      };
    }
    // The download may have failed, so the next call tries it again.
    loading = null;
    return { failure: { code: "internal", message: /** @type {Error} */ (error).message } };
  }
}

addEventListener("message", async ({ data: { id, method, json } }) => {
  postMessage({ id, answer: await answer(method, json) });
});
