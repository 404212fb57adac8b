// Starts the service worker, and tells the page once every file is kept. A browser has one only over HTTPS or on this
// machine, and the page works without it.

import { trustedScript } from "./trusted.js";

const RETRY_MS = 10_000;

/** One file that fails to arrive fails the whole install. */
async function install() {
  const retry = () => setTimeout(install, RETRY_MS);
  const worker = (await navigator.serviceWorker.register(trustedScript("serviceWorker")).catch(() => null))?.installing;
  if (worker) worker.onstatechange = () => worker.state === "redundant" && retry();
  else if (!(await navigator.serviceWorker.getRegistration())?.active) retry();
}

if (navigator.serviceWorker) {
  install();
  navigator.serviceWorker.ready.then(() => dispatchEvent(new Event("readyoffline")));
}
