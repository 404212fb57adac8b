// Keeps the part of the URL after `#`, and the browser's history, in step with what is on the screen.

import { all } from "./dom.js";
import { interrupt, perform, wasInterrupted } from "./work.js";

/** @typedef {"setup" | "play" | "scores" | "analyse" | "review"} Screen */

/** @type {(fragment: string) => Promise<void>} */
let openScreen;
/**
 * The entry of the history that is on the screen. Entries are numbered, so that the page can return to this one.
 * @type {{ index: number, fragment: string } | null}
 */
let shown = null;
let isArriving = false;
let isReturning = false;

export const currentScreen = () => document.body.dataset.screen;

/**
 * Open a fragment, as a new entry of the history.
 * @param {string} fragment
 */
export const visit = (fragment) => openScreen(fragment);

/**
 * A screen calls this when it draws itself, with the fragment that opens it again.
 * @param {Screen} screen
 * @param {string} fragment
 */
export function showScreen(screen, fragment) {
  if (screen !== currentScreen()) {
    document.body.dataset.screen = screen;
    for (const part of all("[data-on]")) part.hidden = !part.dataset.on?.split(" ").includes(screen);
    for (const tab of all("nav a")) tab.ariaCurrent = tab.dataset.for?.split(" ").includes(screen) ? "page" : null;
    // Two screens may have buttons that look the same and do different work.
    for (const part of all("[data-buttons]")) part.replaceChildren();
    scrollTo({ top: 0, behavior: "instant" });
  }
  const index = history.state?.index ?? 0;
  if (isArriving) history.replaceState({ index }, "", fragment);
  else if (fragment !== location.hash) history.pushState({ index: index + 1 }, "", fragment);
  shown = { index: history.state.index, fragment: location.hash };
}

/** Show what the URL holds. If that fails, the URL goes back to what is still on the screen. */
export async function openAddress() {
  isArriving = true;
  try {
    await openScreen(location.hash);
  } catch (error) {
    // After a second press of Back, the URL belongs to the work that follows this.
    if (shown && !wasInterrupted() && shown.index !== history.state.index) {
      isReturning = true;
      history.go(shown.index - history.state.index);
    }
    throw error;
  } finally {
    isArriving = false;
  }
}

/** @param {typeof openScreen} open */
export function followAddress(open) {
  openScreen = open;
  if (!history.state) history.replaceState({ index: 0 }, "");
  addEventListener("popstate", () => {
    const isSame = location.hash === shown?.fragment;
    // An address that is typed or pasted has no number yet. It is a new entry, unless it is the same address.
    if (!history.state) history.replaceState({ index: (shown?.index ?? 0) + (isSame ? 0 : 1) }, "");
    const hasReturned = isReturning && isSame;
    isReturning = false;
    if (hasReturned) return;
    interrupt();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    perform(openAddress);
  });
  perform(openAddress);
}
