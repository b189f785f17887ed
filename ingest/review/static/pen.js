// Drawing a path, a line or a cage: place by place, or in one drag.

import { edit } from "./actions.js";
import { byId, onClick } from "./dom.js";
import { editor } from "./editor.js";
import { samePlace } from "./places.js";

/** The `tool` in hand, and the `places` so far on the puzzle with this `id`. */
export const pen = { tool: null, places: [], id: null };

export function takePen(tool) {
  Object.assign(pen, { tool, places: [], id: editor.id });
  editor.show();
}

export function addPlace(at) {
  const isBack = pen.tool.mark.kind !== "cage" && samePlace(pen.places.at(-2), at);
  if (isBack) pen.places.pop();
  else if (!samePlace(pen.places.at(-1), at)) pen.places.push(at);
  editor.show();
}

/** With `keep`, the pen stays in hand for another. */
export function finishStroke({ keep = false } = {}) {
  if (pen.places.length) edit({ do: "draw", mark: pen.tool.mark, places: pen.places });
  takePen(keep ? pen.tool : null);
}

function showPen() {
  if (pen.id !== editor.id) pen.tool = null;
  byId("pen-bar").hidden = !pen.tool;
  byId("panes").classList.toggle("drawing", Boolean(pen.tool));
  const order = pen.tool?.mark.kind === "cage" ? "" : ", from its start";
  byId("pen-hint").textContent = `Drag through the cells of the ${pen.tool?.name}${order}, or click them one by one.`;
}

export function startPen() {
  onClick({ "pen-done": () => finishStroke(), "pen-cancel": () => takePen(null) });
  editor.addEventListener("change", showPen);
}
