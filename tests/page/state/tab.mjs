// The page with no browser: its real store and views, and the real solver in WebAssembly.

import assert from "node:assert/strict";
import { loadEngine } from "../../../js/engine.js";
import { addressOf, visit } from "../../../python/rummy_solver/page/state/address.js";
import { tileOf } from "../../../python/rummy_solver/page/state/hand.js";
import { createMemory } from "../../../python/rummy_solver/page/state/memory.js";
import { isBotsTurn } from "../../../python/rummy_solver/page/state/play.js";
import { firstState, marked } from "../../../python/rummy_solver/page/state/state.js";
import { moveTile } from "../../../python/rummy_solver/page/state/table.js";
import { createStore } from "../../../python/rummy_solver/page/store.js";
import { page } from "../../../python/rummy_solver/page/views/page.js";

const engine = await loadEngine();

export const ask = (method, request) =>
  JSON.parse(new TextDecoder().decode(engine.call(method, new TextEncoder().encode(JSON.stringify(request)), true)));

export const H = "AS 4S 9S / 2H 6H QH / 3D 8D KD / 4C 10C JC KC";
export const WAITING = "3H 4H 5H / 7S 8S JK / 11C 11D 11H / 2C 2D / 6D 13S 12C";
export const WINNING = "3H 4H 5H 6H / 7S 8S JK / 11C 11D 11H / 2C 2D 2S 2H";

export const link = (keys) => `#${new URLSearchParams(keys)}`;
/** H at the deal, at a table of four. */
export const dealt = (keys = {}) =>
  link({ rules: "cards13", hand: H, wild: "7D", open: "2S", starter: 1, players: 4, ...keys });

export function storage(items = {}) {
  const kept = new Map(Object.entries(items).map(([key, value]) => [`rummy-solver.${key}`, JSON.stringify(value)]));
  return { getItem: (key) => kept.get(key) ?? null, setItem: (key, text) => kept.set(key, text) };
}

/** A game against bots that was left after those moves. */
export const stored = (seed, more = {}) =>
  storage({
    round: { rules: {}, players: 2, level: "LEVEL_CLUB", seed, moves: [], hand: { groups: [], finish: "" }, ...more },
  });

const textOf = (part) =>
  typeof part === "string" ? part : (part.attributes["data-tile"] ?? part.children.map(textOf).join(""));
const within = (part) => (typeof part === "string" ? [] : [part, ...part.children.flatMap(within)]);
const pause = () => new Promise((resolve) => setTimeout(resolve));

export class Tab {
  isDown = false;
  token = "";
  /** While this is a list, each call waits in it. */
  held = null;

  static async open(address = "", { localStorage = storage(), sessionStorage = storage(), ...more } = {}) {
    const tab = Object.assign(new Tab(), { localStorage, sessionStorage, language: "en", ...more });
    const memory = createMemory(tab);
    tab.store = createStore({
      state: { ...firstState(tab.language, tab.seed ?? 1), ...memory.recall() },
      call: (...request) => tab.call(...request),
      memory,
      render: (scene, status) => Object.assign(tab, { scene, status }),
      botPause: () => 0,
    });
    await tab.do(marked(visit(address, { isReload: true }), { isArrival: true }));
    return tab;
  }

  async call(method, request, { token, signal }) {
    if (this.held) {
      await new Promise((resolve) => {
        this.held.push(resolve);
        signal.addEventListener("abort", resolve);
      });
    }
    if (this.isDown) return { failure: { code: "unavailable", message: "" } };
    if (token !== this.token) return { failure: { code: "unauthenticated", message: "" } };
    try {
      return { reply: ask(method, request) };
    } catch ({ message, reason, field }) {
      return { failure: { code: "invalid_argument", message, reason, field } };
    }
  }

  /** Does things while the solver is too slow to answer any of them. */
  async meanwhile(...changes) {
    this.held = [];
    for (const change of changes) {
      this.store.act(typeof change === "string" ? this.button(change).attributes.onclick : change);
      await pause();
    }
    const waiting = this.held;
    this.held = null;
    for (const answer of waiting) answer();
    await this.do();
  }

  /** Returns once the page waits for the player. */
  async do(change) {
    if (change) await this.store.act(change);
    while (this.status.isBusy || (isBotsTurn(this.scene) && !this.state.problem?.retry)) await pause();
    assert.notEqual(this.state.problem?.words, "unexpected");
  }

  reloaded(address = addressOf(this.state)) {
    return Tab.open(address, { localStorage: this.localStorage, sessionStorage: this.sessionStorage });
  }

  get state() {
    return this.scene.state;
  }

  get parts() {
    return within(page(this.scene, this.status));
  }

  /** What can be pressed: an open dialog hides the rest. */
  get reachable() {
    const { parts } = this;
    return within(parts.find(({ tag }) => tag === "dialog") ?? parts[0]);
  }

  /** By `#id`, `.class` or tag. */
  all(selector) {
    const name = selector.slice(1);
    return this.parts.filter(({ tag, attributes }) => {
      if (selector[0] === "#") return attributes.id === name;
      return selector[0] === "." ? `${attributes.class}`.split(" ").includes(name) : tag === selector;
    });
  }

  texts(selector) {
    return this.all(selector).map(textOf);
  }

  text(selector) {
    return this.texts(selector).join(" ");
  }

  /** By its text, or by its `#id`. */
  button(name) {
    return this.reachable.find(
      (part) => part.attributes.onclick && [textOf(part), `#${part.attributes.id}`].includes(name),
    );
  }

  async press(...names) {
    for (const name of names) {
      const button = this.button(name);
      assert.ok(button, `no "${name}" in: ${textOf(this.reachable[0])}`);
      await this.do(button.attributes.onclick);
    }
  }

  /** Taps a tile of the box. */
  choose(tile) {
    return this.do(this.all("#box")[0].children.find((part) => textOf(part) === tile).attributes.onclick);
  }

  field(name) {
    return this.reachable.find(({ attributes }) => attributes.name === name).attributes;
  }

  get invalid() {
    return this.parts.find(({ attributes }) => attributes["aria-invalid"])?.attributes.name;
  }

  async type(fields) {
    for (const [name, value] of Object.entries(fields)) await this.do(this.field(name).oninput(value));
  }

  async submit(fields = {}) {
    await this.type(fields);
    await this.do(this.reachable.find(({ tag }) => tag === "form").attributes.onsubmit());
  }

  drag(piece, to) {
    return this.do(moveTile(piece, to));
  }

  /** Enters turns such as `closed 4D`, in which an opponent draws and then discards. */
  async opponents(...turns) {
    for (const [pile, tile] of turns.map((turn) => turn.split(" "))) {
      await this.press(`#${pile}`);
      await this.choose(tile);
    }
  }

  async followHints() {
    while (this.screen === "play") {
      await this.press("#hint", "#follow");
      if (this.state.dialog) await this.press(this.scene.words.drop);
    }
  }

  openFile(text, name = "round.json") {
    const { onchange } = this.parts.find(({ attributes }) => attributes.type === "file").attributes;
    return this.do(onchange({ name, size: text.length, text: async () => text }));
  }

  get screen() {
    return this.parts[0].attributes["data-screen"];
  }

  get rack() {
    return this.all(".tiles")
      .map(({ children }) => children.map(textOf).join(" "))
      .join(" / ");
  }

  get tiles() {
    return [...this.scene.hand.groups.flat(), this.scene.hand.finish].filter(Boolean).map(tileOf).sort();
  }

  get error() {
    return [...this.all("#error"), ...this.all("#fault")]
      .flatMap(within)
      .filter(({ tag }) => tag === "p")
      .map(textOf)
      .join();
  }
}
