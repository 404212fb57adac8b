// Builds elements. A string child becomes a text node, so nothing that is typed or received can become markup.

export const byId = (id) => document.getElementById(id);

/** An element with attributes and children. Those that are false, null or undefined are left out. */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  const isGiven = (value) => value !== false && value != null;
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (isGiven(value)) made.setAttribute(name, value);
  }
  made.append(...children.flat().filter(isGiven));
  return made;
}

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
