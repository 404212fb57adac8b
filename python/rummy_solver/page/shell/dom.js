// Builds elements. A string child becomes a text node, so nothing that is typed or received can become markup.

/**
 * @typedef {Node | string | number | false | null | undefined} Child
 * @typedef {Child | (Child | Child[])[]} Content
 * @typedef {Record<string, string | number | boolean | null | undefined | (() => unknown)>} Attributes
 */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const closest = (target, selector) => (target instanceof Element ? target.closest(selector) : null);

export const mayAnimate = () => matchMedia("(prefers-reduced-motion: no-preference)").matches;

/** @param {unknown} value */
const isGiven = (value) => value !== false && value !== null && value !== undefined;

/** @param {Content[]} content */
const nodesOf = (content) =>
  content
    .flat(2)
    .filter(isGiven)
    .map((child) => (child instanceof Node ? child : new Text(`${child}`)));

/**
 * Attributes and children that are false, null or undefined are left out. A function listens for an event.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Content[]} content
 */
export function element(tag, attributes, ...content) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (isGiven(value)) made.setAttribute(name, `${value}`);
  }
  made.append(...nodesOf(content));
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {Node[]} children
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {Element} parent
 * @param {Content[]} content
 */
export const fill = (parent, ...content) => parent.replaceChildren(...nodesOf(content));

/**
 * As `fill`, but a child that would look the same is left alone, with its listeners, so that a press in progress still
 * counts. If the focus is lost, it goes to the button that takes the place of the old one.
 * @param {Element} parent
 * @param {Content[]} content
 */
export function update(parent, ...content) {
  const focused = all("button", parent).findIndex((button) => button.matches(":focus"));
  const [old, wanted] = [[...parent.childNodes], nodesOf(content)];
  for (const extra of old.slice(wanted.length)) extra.remove();
  for (const [index, node] of wanted.entries()) {
    if (!old[index]) parent.append(node);
    else if (!old[index].isEqualNode(node)) old[index].replaceWith(node);
  }
  if (!parent.matches(":focus-within")) all("button", parent)[focused]?.focus({ preventScroll: true });
}
