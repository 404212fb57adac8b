// Joins the store to the browser.

/** @import { Change, PlayScene } from "./types.js" */

import { followKeys } from "./browser/keys.js";
import { mayAnimate } from "./browser/motion.js";
import { followPointer } from "./browser/pointer.js";
import { renderer } from "./browser/render.js";
import { call } from "./solver/transport.js";
import { visit } from "./state/address.js";
import { createMemory } from "./state/memory.js";
import { isPlaying } from "./state/moves.js";
import { firstState, marked, refresh } from "./state/state.js";
import { createStore } from "./store.js";
import { LANGUAGES } from "./words/languages.js";

// Long enough to see each move of a bot.
const BOT_PAUSE_MS = 650;

const language = navigator.languages.map((tag) => tag.split("-")[0]).find((tag) => LANGUAGES.has(tag)) ?? "en";
const [seed] = crypto.getRandomValues(new Uint32Array(1));
const memory = createMemory(window);
const act = (/** @type {Change} */ change) => store.act(change);

const store = createStore({
  state: { ...firstState(language, seed), ...memory.recall() },
  call,
  memory,
  render: renderer(act),
  botPause: (/** @type {PlayScene} */ { round }) => (mayAnimate() && isPlaying(round) ? BOT_PAUSE_MS : 0),
});

/** @param {boolean} isReload */
const arrive = (isReload) =>
  act(marked(visit(location.hash, { ...history.state, isReload }), { isArrival: true, interrupts: true }));

addEventListener("popstate", () => arrive(false));
addEventListener("storage", () => act(refresh));
// The static site sends this.
addEventListener("readyoffline", () => store.report({ isReadyOffline: true }));
followPointer(act);
followKeys(act);
arrive(true);
