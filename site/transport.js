// Takes the place of the page's transport. It calls the solver in a worker, so that the page stays responsive.

/** @import { Answer, Call } from "../python/rummy_solver/page/solver/transport.js" */

import { trustedScript } from "./trusted.js";

/** @type {Worker | null} */
let worker = null;
/** @type {Map<number, (answer: Answer) => void>} */
const waiting = new Map();
let calls = 0;

/** @type {Call} */
export function call(method, request, { signal }) {
  if (signal.aborted) return Promise.resolve({ failure: { code: "canceled", message: "" } });
  worker ??= start();
  const id = calls++;
  const cancel = () => stop("");
  signal.addEventListener("abort", cancel);
  worker.postMessage({ id, method, json: JSON.stringify(request) });
  return new Promise((resolve) => {
    waiting.set(id, (answer) => {
      waiting.delete(id);
      signal.removeEventListener("abort", cancel);
      resolve(answer);
    });
  });
}

function start() {
  const started = new Worker(trustedScript("worker"), { type: "module" });
  started.onmessage = ({ data }) => waiting.get(data.id)?.(data.answer);
  started.onerror = ({ message }) => stop(message ?? "the solver's files could not be loaded");
  return started;
}

/**
 * Nothing else can end a search in WebAssembly. The next call starts another worker.
 * @param {string} message
 */
function stop(message) {
  worker?.terminate();
  worker = null;
  for (const answer of waiting.values()) answer({ failure: { code: "aborted", message } });
}
