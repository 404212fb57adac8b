// Starts the service worker. A browser has one only over HTTPS or on this machine, and the page works without it.

import { trustedScript } from "./trusted.js";

navigator.serviceWorker?.register(trustedScript("serviceWorker")).catch(console.warn);
