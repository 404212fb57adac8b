// The page's security policy lets no plain string name a script. These are the only two that it may start.

/** @type {Record<string, string>} */
const SCRIPTS = { worker: "./worker.js", serviceWorker: "../service-worker.js" };

const rules = { createScriptURL: (/** @type {string} */ name) => new URL(SCRIPTS[name], import.meta.url).href };
// A browser without Trusted Types takes the plain string.
const policy = Reflect.get(globalThis, "trustedTypes")?.createPolicy("own-scripts", rules) ?? rules;

/** @type {(name: "worker" | "serviceWorker") => string} */
export const trustedScript = (name) => policy.createScriptURL(name);
