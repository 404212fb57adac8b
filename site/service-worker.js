// Keeps every file of one build, so that the page works with no network. A new build takes over once the old one's
// tabs are closed, so a page never mixes the files of two.

// build.py fills this in.
const BUILD = { version: "", files: [""] };

// TypeScript cannot have the types of a page and of a service worker in one project.
const worker = /** @type {any} */ (self);
// Other sites may share this origin, and so its caches.
const PREFIX = `rummy-solver ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.version;

async function keepFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function replaceOldBuilds() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  // Some hosts redirect index.html to its folder, so the folder is what is kept.
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepFiles());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(replaceOldBuilds());
worker.onfetch = (/** @type {any} */ event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
};
