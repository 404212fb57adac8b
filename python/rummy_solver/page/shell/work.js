// Runs one piece of work at a time, so that each sees what the one before it left.

import { words } from "../words/language.js";
import { clearError, clearWaiting, showError, showWaiting } from "./notices.js";
import { Problem } from "./problem.js";

/** @typedef {() => unknown} Work */

// Quick presses wait their turn. But after this long, the player no longer expects a press to have an effect.
const SLOW_MS = 1000;
const INTERRUPTED = Symbol("interrupted");

/** @type {{ work: Work, isPlayers: boolean }[]} */
let queue = [];
/** @type {AbortController | null} */
let running = null;
let isSlow = false;

/** Aborted if the work in progress is cancelled. */
export const currentSignal = () => /** @type {AbortController} */ (running).signal;

export const wasInterrupted = () => currentSignal().reason === INTERRUPTED;

/**
 * Do what the player asked for, and show any error.
 * @param {Work} work
 */
export function perform(work) {
  if (!isSlow) enqueue(work, true);
}

/**
 * Do work that the page starts by itself. It is never dropped, and leaves an error that the player may be reading.
 * @param {Work} work
 */
export const performUnasked = (work) => enqueue(work, false);

/** Forget all work, begun or not. */
export function interrupt() {
  queue = [];
  isSlow = false;
  running?.abort(INTERRUPTED);
}

/**
 * @param {Work} work
 * @param {boolean} isPlayers
 */
async function enqueue(work, isPlayers) {
  queue.push({ work, isPlayers });
  if (running) return;
  document.body.setAttribute("aria-busy", "true");
  for (let next = queue.shift(); next; next = queue.shift()) await attempt(next.work, next.isPlayers);
  running = null;
  document.body.setAttribute("aria-busy", "false");
}

/**
 * @param {Work} work
 * @param {boolean} isPlayers
 */
async function attempt(work, isPlayers) {
  const control = new AbortController();
  running = control;
  const timer = setTimeout(() => {
    isSlow = true;
    queue = queue.filter((waiting) => !waiting.isPlayers);
    showWaiting(() => control.abort(new Problem(words.problems.cancelled, { isOutage: true })));
  }, SLOW_MS);
  try {
    await work();
    if (isPlayers) clearError();
  } catch (error) {
    if (!wasInterrupted()) showError(control.signal.reason ?? error, () => perform(work));
  } finally {
    clearTimeout(timer);
    isSlow = false;
    clearWaiting();
  }
}
