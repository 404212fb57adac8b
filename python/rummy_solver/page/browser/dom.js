// Makes the document match a view. An element that is still wanted stays, with its focus and any press in progress.

/** @import { Change } from "../types.js" */
/** @import { Part } from "../views/parts.js" */

import { isGiven } from "../views/parts.js";

const SVG = ["svg", "use", "polygon", "polyline"];

/** @type {WeakMap<Node, Part | string>} */
const drawn = new WeakMap();

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @type {(target: EventTarget | null, selector: string) => HTMLElement | null} */
export const closest = (target, selector) => (target instanceof Element ? target.closest(selector) : null);

/** @param {Part | string | undefined} part */
const identity = (part) =>
  typeof part === "object"
    ? [part.tag, part.attributes.id, part.attributes.key, part.attributes.name].join()
    : typeof part;

/** @param {Part | string} part */
function create(part) {
  if (typeof part === "string") return new Text();
  return SVG.includes(part.tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", part.tag)
    : document.createElement(part.tag);
}

/** @type {(event: Event, handler: any) => Change | undefined} */
function changeFor(event, handler) {
  const target = /** @type {HTMLInputElement & HTMLFormElement} */ (event.currentTarget);
  if (event instanceof MouseEvent && target.href && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
  event.stopPropagation();
  if (event.type === "input") return handler(target.type === "checkbox" ? target.checked : target.value);
  event.preventDefault();
  if (event.type === "click") return handler;
  if (event.type === "submit") return handler(Object.fromEntries(new FormData(target)));
  const [file] = target.files ?? [];
  // Otherwise the same file could not be chosen again, once it has been corrected.
  target.value = "";
  return file && handler({ name: file.name, size: file.size, text: () => textOf(file) });
}

/**
 * Unlike `file.text()`, a `FileReader` obeys a byte-order mark.
 * @type {(file: File) => Promise<string>}
 */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/**
 * @param {Element} parent
 * @param {(Part | string)[]} parts
 * @param {{ act: (change: Change) => unknown, isBusy: boolean }} page While it is busy, a field may be ahead of it.
 */
export function patch(parent, parts, page) {
  const old = [...parent.childNodes];
  const nodes = parts.map((part) => {
    const index = old.findIndex((node) => identity(drawn.get(node)) === identity(part));
    return index < 0 ? create(part) : old.splice(index, 1)[0];
  });
  for (const node of old) node.remove();
  for (const [index, node] of nodes.entries()) {
    const [before, part] = [drawn.get(node), parts[index]];
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
    drawn.set(node, part);
    if (typeof part === "object") update(/** @type {any} */ (node), /** @type {any} */ (before), part, page);
    else if (part !== before) node.textContent = part;
  }
}

/** @type {(element: HTMLInputElement, before: Part | undefined, part: Part, page: Parameters<typeof patch>[2]) => void} */
function update(element, before, { tag, attributes, children }, page) {
  const { key: _, ...names } = { ...before?.attributes, ...attributes };
  for (const name of Object.keys(names)) {
    const value = attributes[name];
    if (value === before?.attributes[name]) continue;
    if (name.startsWith("on")) {
      const listener = (/** @type {Event} */ event) => {
        const change = changeFor(event, value);
        if (change) page.act(change);
      };
      Reflect.set(element, name, value ? listener : null);
    } else if (name.startsWith("--")) element.style.setProperty(name, `${value}`);
    else if (isGiven(value)) element.setAttribute(name, `${value}`);
    else element.removeAttribute(name);
  }
  patch(element, children, page);
  if (page.isBusy && before) return;
  if (tag !== "option" && "value" in attributes && element.value !== `${attributes.value}`)
    element.value = `${attributes.value}`;
  if ("checked" in attributes) element.checked = attributes.checked === true;
}
