// The panel beside the table, which holds one answer at a time.

/** @import { Content } from "../shell/dom.js" */

import { byId, element, fill } from "../shell/dom.js";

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
