// The list of puzzles. A row keeps its place when it is decided, so that the list does not jump.

import { ask } from "./api.js";
import { desk } from "./desk.js";
import { byId, html, setAttribute } from "./dom.js";

const PAGE = 200;
const WORDS = { rejected: "not a puzzle", unchecked: "not checked", edited: "not saved" };

let queue = { rows: [], total: 0, toReview: 0 };
let limit = PAGE;
let shownId = null;

export function showBadge(element, row) {
  const standing = desk.isEdited(row.id) ? "edited" : row.standing;
  element.className = `badge ${standing}`;
  element.textContent = standing === "failed" ? row.status : (WORDS[standing] ?? standing);
}

export async function loadQueue() {
  queue = await ask(`queue?${new URLSearchParams({ search: byId("search").value, limit })}`);
  byId("queue").replaceChildren(...queue.rows.map(rowElement));
  byId("more").hidden = queue.rows.length >= queue.total;
}

async function loadMore() {
  limit += PAGE;
  await loadQueue();
}

function rowElement(row) {
  const open = () => desk.inTurn(() => desk.open(row.id));
  const [name, badge] = [html("span", {}, row.name), html("span")];
  const place = html("span", { class: "quiet", title: row.place }, row.place);
  return html("li", {}, html("button", { click: open, tabindex: -1 }, name, badge, place));
}

function showQueue() {
  const id = desk.sheet?.id;
  byId("progress").textContent = `${queue.toReview.toLocaleString()} to review of ${queue.total.toLocaleString()}`;
  byId("queue").querySelectorAll("button").forEach((button, index) => {
    const row = queue.rows[index];
    showBadge(button.children[1], row);
    setAttribute(button, "aria-current", row.id === id);
    if (row.id === id && id !== shownId) button.scrollIntoView({ block: "nearest" });
  });
  shownId = id;
}

const indexOf = (id) => queue.rows.findIndex((row) => row.id === id);

export const firstId = () => queue.rows[0]?.id;

export async function openNeighbour(step) {
  if (indexOf(desk.sheet.id) + step >= queue.rows.length && queue.rows.length < queue.total) await loadMore();
  const row = queue.rows[indexOf(desk.sheet.id) + step];
  if (row) await desk.open(row.id);
}

/** The next that needs a person, from the top again if none follows. */
export async function nextToReview(id) {
  if (queue.toReview && !queue.rows.some((row) => row.toReview)) await loadQueue();
  return [...queue.rows.slice(indexOf(id) + 1), ...queue.rows].find((row) => row.toReview)?.id;
}

export function startQueue() {
  desk.addEventListener("change", showQueue);
  desk.addEventListener("decided", ({ detail: row }) => {
    const index = indexOf(row.id);
    if (index < 0) return;
    queue.toReview += row.toReview - queue.rows[index].toReview;
    queue.rows[index] = row;
    byId("queue").children[index].replaceWith(rowElement(row));
  });
  byId("more").addEventListener("click", () => desk.inTurn(loadMore));
  let pause;
  byId("search").addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(() => desk.inTurn(loadQueue), 200);
  });
}
