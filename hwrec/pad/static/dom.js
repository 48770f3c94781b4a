// Makes elements. Users' text is only ever set as text.

const SVG = "http://www.w3.org/2000/svg";

export const byId = (id) => document.getElementById(id);

export function element(name, className, ...children) {
  const made = Object.assign(document.createElement(name), { className });
  made.append(...children);
  return made;
}

export function button(onClick, ...children) {
  const made = Object.assign(element("button", "", ...children), { type: "button" });
  made.addEventListener("click", () => onClick(made));
  return made;
}

export function shape(name, attributes, ...children) {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children);
  return made;
}

// Leaves equal text alone, so that a screen reader does not say it again.
export function say(id, text, isError = false) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
  byId(id).classList.toggle("error", isError);
}

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
