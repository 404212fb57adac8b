// A view is a function from a scene to plain objects, which browser/dom.js makes real. These are the common parts.

/** @import { Change, Words } from "../types.js" */

/**
 * `onclick` is a change. Any other `on…` makes one from what was entered. A name that starts with `--` is a style
 * variable. An attribute or a child that is false, null or undefined is left out. A string is never markup.
 * @typedef {Record<string, unknown>} Attributes
 * @typedef {{ tag: string, attributes: Attributes, children: (Part | string)[] }} Part
 * @typedef {Part | string | number | false | null | undefined | unknown[]} Content
 */

/** @param {unknown} value */
export const isGiven = (value) => value !== false && value !== null && value !== undefined;

/** @type {(tag: string, attributes: Attributes, ...content: Content[]) => Part} */
export const h = (tag, attributes, ...content) => ({
  tag,
  attributes,
  children: /** @type {any[]} */ (content)
    .flat(Infinity)
    .filter((child) => isGiven(child) && child !== "")
    .map((child) => (typeof child === "object" ? child : `${child}`)),
});

/**
 * With no change, the button is dim. It is not `disabled`, which would take the focus from it.
 * @type {(text: Content, change: Change | false | undefined, look?: string, attributes?: Attributes) => Part}
 */
export const button = (text, change, look = "action", attributes = {}) =>
  h(
    "button",
    { type: "button", class: look, onclick: change, "aria-disabled": !change && "true", ...attributes },
    text,
  );

export const MAIN = "action main";
export const QUIET = "quiet";

/** @param {Content[]} content */
export const buttons = (...content) => h("div", { class: "buttons" }, content);

/** @param {Content[]} content */
export const note = (...content) => h("p", { class: "note" }, content);

/** @type {(words: Words, ...content: Content[]) => Part} */
export const onRequest = (words, ...content) =>
  h("details", { class: "on-request" }, h("summary", {}, words.details), content);

/**
 * A row of buttons, of which one is chosen.
 * @template Value
 * @param {string} label
 * @param {[Value, Content][]} options
 * @param {Value} chosen
 * @param {(value: Value) => Change} choose
 */
export const choices = (label, options, chosen, choose) =>
  h(
    "div",
    { class: "choices", role: "group", "aria-label": label },
    options.map(([value, text]) => button(text, choose(value), "", { "aria-pressed": `${value === chosen}` })),
  );

/** @type {(attributes: Attributes, options: [string | number, string | number][]) => Part} */
export const select = (attributes, options) =>
  h(
    "select",
    attributes,
    options.map(([value, text]) => h("option", { value }, text)),
  );

/** @type {(from: number, to: number) => number[]} */
export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** @type {(chance: number, digits?: number) => string} */
export const percent = (chance, digits = 0) => `${(chance * 100).toFixed(digits)}%`;

/** @param {number} value */
export function signed(value) {
  const size = Math.abs(value).toFixed(1);
  return Number(size) === 0 ? size : `${value < 0 ? "−" : "+"}${size}`;
}

/** @param {number} value */
export const figure = (value) => `${value}`.replace("-", "−");
