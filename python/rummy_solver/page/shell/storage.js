// What outlasts a reload. If the browser refuses to store it, it lasts until then.

const PREFIX = "rummy-solver.";
/** @type {Map<string, unknown>} */
const kept = new Map();

/**
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  kept.set(name, value);
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {}
}

/** @param {string} name */
export function recall(name) {
  try {
    return kept.has(name) ? kept.get(name) : JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}
