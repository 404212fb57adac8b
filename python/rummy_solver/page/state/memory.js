// What outlasts a reload. All tabs share the game and the settings. Each tab has its own analysis and review, and a
// new tab starts with the latest.

/** @import { State } from "../types.js" */

/** @typedef {ReturnType<typeof createMemory>} Memory */

/** The key under which each part of the state is stored. */
const SHARED = { language: "language", choices: "choices", game: "round" };
const INHERITED = { analysis: "analysis", earlier: "earlier", review: "review" };
const OWN = { ...INHERITED, dialog: "dialog" };

/** @param {{ localStorage: Storage, sessionStorage: Storage }} window Even asking for a storage may throw. */
export function createMemory(window) {
  let canKeep = true;

  /** @type {(storage: keyof typeof window, keys: Record<string, string>) => [string, unknown][]} */
  const read = (storage, keys) =>
    Object.entries(keys).flatMap(([part, key]) => {
      try {
        const value = JSON.parse(window[storage].getItem(`rummy-solver.${key}`) ?? "null");
        return value === null ? [] : [[part, value]];
      } catch {
        return [];
      }
    });

  /** @type {(storage: keyof typeof window, keys: Record<string, string>, before: any, after: any) => void} */
  function write(storage, keys, before, after) {
    for (const [part, key] of Object.entries(keys)) {
      if (after[part] !== before[part]) window[storage].setItem(`rummy-solver.${key}`, JSON.stringify(after[part]));
    }
  }

  return {
    /** @returns {Partial<State>} */
    recall: () =>
      Object.fromEntries([...read("localStorage", { ...SHARED, ...INHERITED }), ...read("sessionStorage", OWN)]),

    /**
     * The shared parts that another tab has changed.
     * @type {(state: State) => Partial<State>}
     */
    news: (state) =>
      Object.fromEntries(
        read("localStorage", SHARED).filter(
          ([part, value]) => canKeep && JSON.stringify(value) !== JSON.stringify(Reflect.get(state, part)),
        ),
      ),

    /**
     * Returns whether all has been kept so far.
     * @type {(before: State, after: State) => boolean}
     */
    keep(before, after) {
      try {
        write("localStorage", { ...SHARED, ...INHERITED }, before, after);
        write("sessionStorage", OWN, before, after);
      } catch {
        canKeep = false;
      }
      return canKeep;
    },
  };
}
