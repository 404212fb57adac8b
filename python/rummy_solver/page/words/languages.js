// The page's languages. To add one, translate en.js and list it here.

import { en } from "./en.js";
import { hi } from "./hi.js";

/** @type {Map<string, typeof en>} */
export const LANGUAGES = new Map([
  ["en", en],
  ["hi", hi],
]);

/** @param {string} tag */
export const wordsOf = (tag) => LANGUAGES.get(tag) ?? en;
