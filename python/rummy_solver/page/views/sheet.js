// The dialog, which rises from the bottom of a phone's screen.

/** @import { Content } from "../shell/dom.js" */

import { byId, element, fill } from "../shell/dom.js";
import { words } from "../words/language.js";
import { action, MAIN } from "./controls.js";

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));

/**
 * @param {string} title
 * @param {Content} body
 * @param {Content} buttons
 */
export function openSheet(title, body, buttons) {
  // The notices may be in the dialog, and must stay on the page.
  document.body.append(byId("notices"));
  fill(
    sheet,
    element("h2", { id: "sheet-title", tabindex: -1 }, title),
    element("div", { class: "body" }, body),
    element("div", { class: "buttons" }, buttons),
  );
  sheet.showModal();
  byId("sheet-title").focus();
}

export function closeSheet() {
  document.body.append(byId("notices"));
  sheet.close();
  fill(sheet);
}

/** @param {string} text */
export const closeButton = (text = words.cancel, attributes = {}) =>
  element("button", { type: "button", class: "action", click: () => sheet.close(), ...attributes }, text);

/**
 * @param {string} title
 * @param {Content} body
 * @param {string} yes
 * @param {() => unknown} work
 */
export function confirm(title, body, yes, work) {
  const agree = async () => {
    await work();
    closeSheet();
  };
  openSheet(title, body, [closeButton(words.keepPlaying, MAIN), action(yes, agree)]);
}

// The dialog has no padding, so a press on the dialog itself is on the backdrop.
sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());
