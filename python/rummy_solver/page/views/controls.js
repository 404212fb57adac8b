// Buttons that do work.

/** @import { Attributes, Content } from "../shell/dom.js" */

import { element } from "../shell/dom.js";
import { perform } from "../shell/work.js";

/**
 * If the button has left the page when its work comes to run, as after a double click, the work is not done.
 * @param {Content} text
 * @param {() => unknown} work
 * @param {Attributes} [attributes]
 */
export function action(text, work, attributes = {}) {
  const click = () => perform(() => button.isConnected && work());
  /** @type {HTMLButtonElement} */
  const button = element("button", { type: "button", class: "action", click, ...attributes }, text);
  return button;
}

export const MAIN = { class: "action main" };
export const QUIET = { class: "quiet" };

/**
 * A row of buttons, of which one is chosen. A press changes nothing by itself: `choose` must draw the row again.
 * @template Value
 * @param {string} label
 * @param {[Value, string | number][]} options
 * @param {Value} chosen
 * @param {(value: Value) => unknown} choose
 */
export const choices = (label, options, chosen, choose) =>
  element(
    "div",
    { class: "choices", role: "group", "aria-label": label },
    options.map(([value, text]) =>
      element(
        "button",
        { type: "button", "aria-pressed": `${value === chosen}`, click: () => perform(() => choose(value)) },
        text,
      ),
    ),
  );
