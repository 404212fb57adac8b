// The page's language. To add one, translate en.js and list it here.

import { all } from "../shell/dom.js";
import { recall } from "../shell/storage.js";
import { en } from "./en.js";
import { hi } from "./hi.js";

/** @type {Record<string, typeof en>} */
export const LANGUAGES = { en, hi };

export let language = "en";
export let words = en;

/** The player's last choice, or else the browser's. */
export const preferredLanguage = () =>
  [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])].find((tag) =>
    Object.hasOwn(LANGUAGES, tag),
  ) ?? "en";

/**
 * Also translates index.html, in which `data-text` and `data-label` name an element's words.
 * @param {string} tag
 */
export function speak(tag) {
  language = tag;
  words = LANGUAGES[tag];
  document.documentElement.lang = tag;
  /** @param {string} [name] */
  const named = (name = "") => Reflect.get(words, name);
  for (const part of all("[data-text]")) part.textContent = named(part.dataset.text);
  for (const part of all("[data-label]")) part.setAttribute("aria-label", named(part.dataset.label));
}
