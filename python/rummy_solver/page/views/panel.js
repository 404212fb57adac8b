// The panel beside the table, which holds one answer at a time.

import { byId, element } from "../dom.js";

const panel = byId("panel");

export function fillPanel(tone, title, ...content) {
  panel.className = tone;
  panel.replaceChildren(element("h2", {}, title), ...content.filter(Boolean));
}

/** On a narrow screen the panel is below the table. */
export function revealPanel() {
  panel.firstElementChild.scrollIntoView({ block: "nearest" });
}

export const note = (...content) => element("p", { class: "note" }, ...content);
