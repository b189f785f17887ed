// A whole page with its grids outlined. A box that is dragged on it is read as a grid.

import { ask, pagePath } from "./api.js";
import { act } from "./decisions.js";
import { prompt, promptForBlank } from "./dialogs.js";
import { byId, html, onClick, pointOf, setAttribute, svg } from "./dom.js";
import { editor } from "./editor.js";
import { archiveChanges, rowButton } from "./queue.js";
import { editDetails } from "./selection.js";

const LEAST_DRAG = 0.02; // of the page's width; a shorter one is a click

const dragged = svg("rect", { class: "dragged" });
let page = null;
let box = null;

export const pageAddress = (key, number) => `#page/${key}/${number}`;
export const shownPageAddress = () => pageAddress(page.key, page.number);

/** While a problem of this source is in hand, a new grid solves it. */
function solving() {
  const { held } = editor;
  const isNear = held?.source === page.key && Math.abs((held.page ?? page.number) - page.number) <= 1;
  return isNear && held.row.isProblem && held.row.toReview ? held : null;
}

function outline(row) {
  const [x, y] = row.corners[0];
  const size = page.box[2] / 55;
  const shape = svg("polygon", { points: row.corners.join(" "), "data-id": row.id });
  const name = svg("text", { x, y: y - size / 2, "font-size": size, "stroke-width": size / 3 }, row.name);
  return svg("g", { class: `outline ${row.standing}` }, shape, name);
}

function showBox(corners) {
  box = corners;
  const [x, y, x1, bottom] = box ?? [0, 0, 0, 0];
  for (const [name, value] of Object.entries({ x, y, width: x1 - x, height: bottom - y })) dragged.setAttribute(name, value);
  byId("box-form").hidden = !box;
}

export async function openPage(key, number) {
  page = await ask(pagePath(key, number));
  const [, , width, height] = page.box;
  const image = svg("image", { href: `/api/${pagePath(key, number)}.jpg`, width, height, preserveAspectRatio: "none" });
  byId("page-picture").setAttribute("viewBox", page.box.join(" "));
  byId("page-picture").replaceChildren(image, ...page.outlines.filter((row) => row.corners).map(outline), dragged);
  byId("page-name").textContent = page.name;
  byId("page-facts").textContent = `Page ${number} of ${page.count}${solving() ? ` · looking for ${solving().name}` : ""}`;
  Object.assign(byId("page-number"), { value: number, max: page.count });
  setAttribute(byId("page-before"), "href", number > 1 && pageAddress(key, number - 1));
  setAttribute(byId("page-after"), "href", number < page.count && pageAddress(key, number + 1));
  byId("page-items").replaceChildren(...page.outlines.map((row) => html("li", {}, rowButton(row))));
  byId("page-is-bare").hidden = page.outlines.length > 0;
  byId("edit-page").hidden = !grids().length;
  byId("box-rows").value = byId("box-cols").value = "";
  showBox(solving()?.page === number ? solving().box : null);
  editor.screen = "page";
}

const grids = () => page.outlines.filter((row) => !row.isProblem).map((row) => row.id);

function add(what) {
  return act("add", { where: solving()?.row.id ?? page.key, page: page.number, ...what }, { said: "added", opens: true });
}

function readBox() {
  const [rows, cols] = ["box-rows", "box-cols"].map((id) => byId(id).valueAsNumber);
  return add({ box, size: rows || cols ? [rows || cols, cols || rows] : null });
}

function startDrag(down) {
  const picture = byId("page-picture");
  const [start, id] = [pointOf(picture, down), down.target.dataset.id];
  let moved = false;
  picture.setPointerCapture(down.pointerId);
  picture.onpointermove = (event) => {
    const [x, y] = pointOf(picture, event);
    moved ||= Math.hypot(x - start[0], y - start[1]) > LEAST_DRAG * page.box[2];
    if (moved) showBox([Math.min(x, start[0]), Math.min(y, start[1]), Math.max(x, start[0]), Math.max(y, start[1])]);
  };
  picture.onpointerup = picture.onpointercancel = ({ type }) => {
    picture.onpointermove = picture.onpointerup = picture.onpointercancel = null;
    if (moved) byId("read-box").focus();
    else if (id && type === "pointerup") editor.inTurn(() => editor.open(id));
  };
}

export function startPage() {
  byId("page-picture").addEventListener("pointerdown", startDrag);
  byId("page-number").addEventListener("change", ({ target }) => {
    if (target.value && target.checkValidity()) location.hash = pageAddress(page.key, target.value);
  });
  onClick({
    "read-box": ({ detail }) => detail < 2 && editor.inTurn(readBox),
    "box-by-hand": () => editor.inTurn(() => promptForBlank((blank) => add({ box, ...blank }))),
    "page-by-link": () => editor.inTurn(() => prompt("link-dialog", add)),
    "edit-page": () => editor.inTurn(() => editDetails(grids())),
  });
  archiveChanges.addEventListener("refresh", () => editor.inTurn(() => editor.screen === "page" && openPage(page.key, page.number)));
}
