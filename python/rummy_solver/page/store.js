// Holds the one state. A change makes the next state, the solver works out its scene, and only then does either count.

/** @import { Change, Scene, State, Status } from "./types.js" */
/** @import { Call } from "./solver/transport.js" */
/** @import { Memory } from "./state/memory.js" */

import { sceneOf } from "./scene/scene.js";
import { connect } from "./solver/ask.js";
import { isBotsTurn, playBot } from "./state/play.js";
import { Problem } from "./state/problem.js";
import { refresh, stop } from "./state/state.js";
import { wordsOf } from "./words/languages.js";

const SLOW_MS = 1000;

/**
 * A press is about these. Once one of them has changed, a press that was still waiting would mean something else.
 * @param {State} state
 */
const subjectsOf = ({ screen, dialog, game, analysis }) => [screen, dialog?.kind, game?.moves, analysis?.moves];

/**
 * @param {object} parts
 * @param {State} parts.state
 * @param {Call} parts.call
 * @param {Memory} parts.memory
 * @param {(scene: Scene, status: Status, made?: Change) => void} parts.render The first scene has no `book` yet.
 * @param {(scene: any) => number} parts.botPause In milliseconds.
 */
export function createStore({ state, call, memory, render, botPause }) {
  const solver = connect(call);
  const status = { isBusy: false, isSlow: false, isUnsaved: false, isReadyOffline: false };
  let scene = /** @type {Scene} */ ({ state, words: wordsOf(state.language) });
  /** @type {Change[]} */
  let queue = [];
  let running = new AbortController();
  let token = "";
  let botTimer = 0;

  /** @param {Partial<Status>} news */
  const report = (news) => render(scene, Object.assign(status, news));

  /** @param {Change} change */
  async function act(change) {
    if (change.interrupts) {
      queue = [];
      running.abort(new Problem("cancelled", { isOutage: true }));
    }
    if (change.field && queue.at(-1)?.field === change.field) queue.pop();
    if (change !== stop) queue.push(change);
    if (status.isBusy) return;
    report({ isBusy: true });
    for (let next = queue.shift(); next; next = queue.shift()) await attempt(next);
    if (!botTimer && isBotsTurn(scene) && !scene.state.problem?.retry) botTimer = setTimeout(wakeBot, botPause(scene));
    report({ isBusy: false });
  }

  function wakeBot() {
    botTimer = 0;
    act(playBot);
  }

  /** @param {Change} change */
  async function attempt(change) {
    running = new AbortController();
    token = change.token ?? token;
    const timer = setTimeout(() => report({ isSlow: true }), SLOW_MS);
    try {
      await commit(change);
    } catch (error) {
      const problem = Problem.from(error);
      if (problem.isOutage || change.isUnasked) problem.retry = change;
      scene = { ...scene, state: { ...scene.state, problem, lifted: "" } };
      queue = queue.filter(({ field, interrupts }) => field || interrupts);
    }
    clearTimeout(timer);
    report({ isSlow: false });
  }

  /** @param {Change} asked */
  async function commit(asked) {
    const options = { token, signal: running.signal };
    const news = memory.news(scene.state);
    // If another tab has played on, a press or a question here is about a position that has passed.
    const hasPassed = news.game && scene.state.screen === "play" && !asked.isArrival;
    const change = hasPassed ? refresh : asked;
    const before = { ...scene.state, ...news, ...(hasPassed && { dialog: null }) };
    const next = { ...(await change({ ...scene, state: before }, solver(before.language, options))) };
    if (!change.isUnasked && next.problem === before.problem) next.problem = null;
    if (!change.isUnasked && next.lifted === before.lifted) next.lifted = "";
    const made = await sceneOf(next, solver(next.language, options));
    options.signal.throwIfAborted();
    if (next.game !== before.game && memory.news(before).game) return void queue.unshift(refresh);

    const subjects = subjectsOf(before);
    if (!change.isUnasked && subjectsOf(next).some((subject, index) => subject !== subjects[index])) {
      const isSameTable = next.screen === before.screen && !next.dialog;
      queue = queue.filter(({ namesTiles, isUnasked }) => isUnasked || (namesTiles && isSameTable));
    }
    scene = made;
    status.isUnsaved = !memory.keep(before, next);
    render(scene, status, change);
  }

  return { act, report };
}
