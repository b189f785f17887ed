// The list of problems and puzzles. A row keeps its place when it is decided, so that the list does not jump.

import { ask } from "./api.js";
import { byId, html, setAttribute } from "./dom.js";
import { editor } from "./editor.js";

const PAGE = 200;

let queue = { rows: [], total: 0, toReview: 0 };
let limit = PAGE;
let shownId = null;
let lastTicked = null;

/** The rows that are ticked, by id. */
export const selected = new Map();

/** Sends "refresh" when the archive may have changed anywhere. */
export const archiveChanges = new EventTarget();

export function showBadge(element, row) {
  const edited = editor.editedCopy(row.id);
  element.className = `badge ${edited ? "edited" : row.standing}`;
  element.textContent = edited ? "not saved" : row.badge;
}

async function fetchQueue(query) {
  const { rows, problems, total, toReview } = await ask(`queue?${new URLSearchParams({ search: byId("search").value, ...query })}`);
  const open = problems.filter((row) => row.toReview);
  const closed = rows.length < total ? [] : problems.filter((row) => !row.toReview);
  return { rows: [...open, ...rows, ...closed], total: total + problems.length, toReview: toReview + open.length };
}

export async function loadQueue({ inPlace = false } = {}) {
  const before = new Map(queue.rows.map((row, index) => [row.id, index]));
  queue = await fetchQueue({ limit });
  if (inPlace) queue.rows.sort((a, b) => (before.get(a.id) ?? -1) - (before.get(b.id) ?? -1));
  byId("queue").replaceChildren(...queue.rows.map(rowElement));
}

export async function refreshQueue() {
  await loadQueue({ inPlace: true });
  archiveChanges.dispatchEvent(new Event("refresh"));
}

async function loadMore() {
  limit += PAGE;
  await loadQueue({ inPlace: true });
}

export function replaceRow(row) {
  const index = indexOf(row.id);
  if (index < 0) return;
  queue.toReview += row.toReview - queue.rows[index].toReview;
  queue.rows[index] = row;
  byId("queue").children[index].replaceWith(rowElement(row));
}

/** With Shift, the rows from the one that was ticked last. */
function tick(row, { target, shiftKey }) {
  const ends = [indexOf(row.id), shiftKey && indexOf(lastTicked) >= 0 ? indexOf(lastTicked) : indexOf(row.id)];
  for (const each of queue.rows.slice(Math.min(...ends), Math.max(...ends) + 1)) {
    if (target.checked) selected.set(each.id, each);
    else selected.delete(each.id);
  }
  lastTicked = row.id;
  editor.show();
}

export function rowButton(row) {
  const open = () => {
    document.body.classList.remove("queue-open");
    editor.inTurn(() => editor.open(row.id));
  };
  const [name, badge] = [html("span", {}, row.name), html("span")];
  showBadge(badge, row);
  const lines = [row.place, row.credit].filter(Boolean).map((line) => html("span", { class: "quiet", title: line }, line));
  return html("button", { click: open, tabindex: -1 }, name, badge, ...lines);
}

function rowElement(row) {
  const box = html("input", { type: "checkbox", "aria-label": `Select ${row.name}`, click: (event) => tick(row, event) });
  return html("li", {}, box, rowButton(row));
}

function showQueue() {
  const id = editor.screen === "item" ? editor.id : null;
  const [left, total] = [queue.toReview, queue.total].map((number) => number.toLocaleString());
  byId("progress").textContent = `${left} left of ${total}${byId("search").value ? " found" : ""}`;
  [...byId("queue").children].forEach((item, index) => {
    const [row, [box, button]] = [queue.rows[index], item.children];
    box.checked = selected.has(row.id);
    showBadge(button.children[1], row);
    setAttribute(item, "aria-current", row.id === id);
    if (row.id === id && id !== shownId) item.scrollIntoView({ block: "nearest" });
  });
  shownId = id;
  byId("more").hidden = queue.rows.length >= queue.total;
  byId("nothing-found").hidden = queue.total > 0;
  byId("select-all").checked = selected.size > 0;
  byId("select-all").indeterminate = selected.size > 0 && selected.size !== queue.total;
  byId("selected-count").textContent = selected.size ? `${selected.size.toLocaleString()} selected` : `Select all ${total}`;
}

const indexOf = (id) => queue.rows.findIndex((row) => row.id === id);

export const firstId = () => queue.rows[0]?.id;

export async function openNeighbour(step) {
  if (indexOf(editor.id) + step >= queue.rows.length && queue.rows.length < queue.total) await loadMore();
  const row = queue.rows[indexOf(editor.id) + step];
  if (row) await editor.open(row.id);
}

/** The next that needs a person, from the top again if none follows. */
export async function nextToReview(id) {
  if (queue.toReview && !queue.rows.some((row) => row.toReview)) await loadQueue();
  return [...queue.rows.slice(indexOf(id) + 1), ...queue.rows].find((row) => row.toReview)?.id;
}

async function selectAllOrNone() {
  if (selected.size) selected.clear();
  else for (const row of (await fetchQueue({})).rows) selected.set(row.id, row);
}

export function search(text) {
  byId("search").value = text;
  selected.clear(); // or a later action would reach rows that are out of sight
  return loadQueue();
}

export function startQueue() {
  editor.addEventListener("change", showQueue);
  byId("more").addEventListener("click", () => editor.inTurn(loadMore));
  byId("select-all").addEventListener("click", () => editor.inTurn(selectAllOrNone));
  byId("show-queue").addEventListener("click", () => document.body.classList.toggle("queue-open"));
  let pause;
  byId("search").addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(() => editor.inTurn(() => search(byId("search").value)), 200);
  });
}
