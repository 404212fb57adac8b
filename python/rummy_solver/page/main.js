// Starts the page, and chooses the screen for each address.

import { openAnalyse } from "./analyse/screen.js";
import { handleTiles } from "./input/handling.js";
import { steerByKeys } from "./input/keys.js";
import { openPlay } from "./play/screen.js";
import { openSetup } from "./play/setup.js";
import { openReview } from "./review/screen.js";
import { currentScreen, followAddress, openAddress, visit } from "./shell/address.js";
import { all, byId, update } from "./shell/dom.js";
import { isRefusal } from "./shell/problem.js";
import { keep } from "./shell/storage.js";
import { perform } from "./shell/work.js";
import { ask } from "./solver/ask.js";
import { action } from "./views/controls.js";
import { LANGUAGES, language, preferredLanguage, speak } from "./words/language.js";

/**
 * Any other fragment is a position to analyse.
 * @type {Record<string, () => Promise<void>>}
 */
const SCREENS = { "": openPlay, "#play": openPlay, "#new": openSetup, "#review": openReview };

/** @param {string} tag */
function setLanguage(tag) {
  speak(tag);
  const others = Object.entries(LANGUAGES).filter(([other]) => other !== tag);
  update(
    byId("languages"),
    others.map(([other, { name }]) => action(name, () => changeLanguage(other), { class: "quiet", lang: other })),
  );
}

/**
 * The solver's words on the screen must change too, so without the solver nothing changes.
 * @param {string} tag
 */
async function changeLanguage(tag) {
  const before = language;
  // If this fails, the message is still in the language of the rest of the screen.
  if (currentScreen()) await ask("GetRules", {});
  speak(tag);
  try {
    await openAddress();
  } catch (error) {
    if (currentScreen() && !isRefusal(error)) speak(before);
    throw error;
  } finally {
    setLanguage(language);
    keep("language", language);
  }
}

for (const tab of all("nav a")) {
  tab.addEventListener("click", (click) => {
    if (click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    perform(() => visit(`${tab.getAttribute("href")}`));
  });
}

setLanguage(preferredLanguage());
handleTiles();
steerByKeys();
followAddress((fragment) => SCREENS[fragment]?.() ?? openAnalyse(fragment));
