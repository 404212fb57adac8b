// The panel beside the table, which holds one answer at a time.

/** @import { Content } from "../shell/dom.js" */
/** @import { Wild } from "../solver/game.js" */

import { byId, element, fill } from "../shell/dom.js";
import { words } from "../words/language.js";
import { withChips } from "./tile.js";

const panel = byId("panel");

/**
 * @param {string} tone
 * @param {Content} title
 * @param {Content[]} content
 */
export function fillPanel(tone, title, ...content) {
  panel.dataset.tone = tone;
  fill(panel, element("h2", {}, title), ...content);
}

/** On a narrow screen the panel is below the table. */
export const revealPanel = () => panel.firstElementChild?.scrollIntoView({ block: "nearest" });

/** @param {Content[]} content */
export const note = (...content) => element("p", { class: "note" }, ...content);

/** @type {(summary: string, wild: Wild) => HTMLElement} */
export const coaching = (summary, wild) => element("p", { class: "coaching" }, withChips(summary, wild));

/** @param {Content[]} content */
export const onRequest = (...content) =>
  element("details", { class: "on-request" }, element("summary", {}, words.details), ...content);
