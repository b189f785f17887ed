// Building the page. A string only ever becomes a text node or an attribute's value.

export const byId = (id) => document.getElementById(id);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

/** An attribute whose value is a function is a listener. */
export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Only for what the server drew, which escapes a board's text. */
export const drawing = (markup) => new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;

export function setAttribute(element, name, value) {
  if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}

let toastTimer;

export function toast(message, { error = false } = {}) {
  const box = byId("toast");
  box.textContent = message;
  box.classList.toggle("error", error);
  box.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (box.hidden = true), error ? 6000 : 2500);
}

const shown = new Map();

/** Rebuilding a part would take the focus from it, so that happens only when its content is new. */
export function fill(id, content, build) {
  const key = JSON.stringify(content);
  if (shown.get(id) !== key) byId(id).replaceChildren(...build(content));
  shown.set(id, key);
}

export function setField(field, value) {
  if (document.activeElement !== field) field.value = value;
}

export function onClick(listeners) {
  for (const [id, listener] of Object.entries(listeners)) byId(id).addEventListener("click", listener);
}

export const count = (number, noun) => `${number.toLocaleString()} ${noun}${number === 1 ? "" : "s"}`;
export const options = (values) => values.map((value) => html("option", { value }));

/** Where an event happened, as [x, y] in the units of this SVG element. */
export function pointOf(element, event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(element.getScreenCTM().inverse());
  return [x, y];
}
