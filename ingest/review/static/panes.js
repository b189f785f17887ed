// The source and the reading. Both have the board's coordinates, so marks and clicks mean the same on each.

import { goTo, toggleBorder } from "./actions.js";
import { puzzlePath } from "./api.js";
import { editor } from "./editor.js";
import { byId, drawing, pointOf, svg } from "./dom.js";
import { addPlace, finishStroke, pen } from "./pen.js";
import { boardOf, cellNear, isEdge, placeOn, snap } from "./places.js";

const CELL = 40; // as the server draws
const FEWEST_CELLS = 8; // across a pane, so that a small board is not huge

const panes = ["source", "reading"].map((id) => {
  const layers = { picture: svg("g"), board: svg("g", { class: "board" }) };
  return { root: byId(id), ...layers, hover: svg("g", { class: "hover" }), marks: svg("g", { class: "marks" }) };
});
let shownSvg = null;

const frame = ([left, top, right, bottom]) => ({
  x: left * CELL,
  y: top * CELL,
  width: (right - left) * CELL,
  height: (bottom - top) * CELL,
});

/** A cell's square, an edge's bar or a vertex's dot. */
function outline(view, at, name, grow = 0) {
  const onLine = (axis) => Math.abs(axis % 1) === 0.5;
  const onTiling = view.places && (["edge", "vertex"].includes(placeOn(view, at)?.kind) ? 0.12 : boardOf(view).grid === "tri" ? 0.2 : 0.33);
  const [down, across] = at.map((axis) => (onTiling || (onLine(axis) ? 0.2 : 0.47)) + grow);
  return svg("rect", { ...frame([at[1] - across, at[0] - down, at[1] + across, at[0] + down]), rx: 5, class: name });
}

function marks({ view, cursor }) {
  const { differences = [], conflict = [] } = view.verdict ?? {};
  const numbered = (at, number) => {
    const [x, y] = [(at[1] + 0.52) * CELL, (at[0] - 0.52) * CELL];
    const badge = svg("circle", { cx: x, cy: y, r: 8, class: "doubt-number" });
    return [outline(view, at, "doubt", 0.09), badge, svg("text", { x, y: y + 4 }, number)];
  };
  return [
    ...differences.map((at) => outline(view, at, "difference")),
    ...conflict.map((at) => outline(view, at, "conflict")),
    ...(pen.tool ? stroke(view) : [outline(view, cursor, "cursor")]),
    ...view.doubts.flatMap(({ at }, index) => (at ? numbered(at, index + 1) : [])),
  ];
}

/** Beyond all that is drawn, so that they are not taken for clues. */
function rulers({ view, cursor }) {
  const { rows = 0, cols = 0 } = boardOf(view);
  const [left, top] = view.box.map((side) => (side - 0.3) * CELL);
  const number = (index, axis, x, y) => svg("text", { x, y: y + 4, class: cursor[axis] === index ? "ruler here" : "ruler" }, index + 1);
  return [
    ...Array.from({ length: rows }, (_, row) => number(row, 0, left, row * CELL)),
    ...Array.from({ length: cols }, (_, col) => number(col, 1, col * CELL, top)),
  ];
}

function stroke(view) {
  if (!pen.tool) return [];
  const points = pen.places.map(([row, col]) => [col * CELL, row * CELL]).join(" ");
  const line = pen.tool.mark.kind === "cage" ? [] : [svg("polyline", { points, class: "stroke" })];
  return [...pen.places.map((at) => outline(view, at, "chosen")), ...line];
}

function pictureBox({ held, view }) {
  const [row, col] = view.draft.origin;
  return held.pictureBox?.map((side, index) => side + (index % 2 ? row : col));
}

function viewBox(copy) {
  const { view } = copy;
  const round = ([row, col]) => [col - 0.8, row - 0.8, col + 0.8, row + 0.8];
  const places = [copy.cursor, ...view.doubts.map((doubt) => doubt.at).filter(Boolean)];
  const withRulers = view.box.map((side, index) => side + (index < 2 ? -1 : 1));
  const boxes = [withRulers, pictureBox(copy) ?? view.box, ...places.map(round)];
  const box = [0, 1, 2, 3].map((side) => Math[side < 2 ? "min" : "max"](...boxes.map((each) => each[side])));
  const spare = Math.max(0, FEWEST_CELLS - Math.max(box[2] - box[0], box[3] - box[1])) / 2;
  return Object.values(frame(box.map((side, index) => side + (index < 2 ? -spare : spare)))).join(" ");
}

function showPicture(layer, copy) {
  const box = pictureBox(copy);
  const href = box && `/api/${puzzlePath(copy.id)}/source.png`;
  // An element that is given another address keeps its old picture until the new one has come.
  if (layer.firstChild?.getAttribute("href") !== href) {
    layer.replaceChildren(...(box ? [svg("image", { href, preserveAspectRatio: "none" })] : []));
  }
  for (const [name, value] of Object.entries(box ? frame(box) : {})) layer.firstChild.setAttribute(name, value);
}

function showBoard(layer, view) {
  if (view.svg === shownSvg) return;
  const board = drawing((shownSvg = view.svg));
  const style = ["font-family", "text-anchor", "stroke-linecap", "stroke-linejoin"];
  for (const name of style) layer.setAttribute(name, board.getAttribute(name));
  layer.replaceChildren(...board.children);
}

function showPanes() {
  const { copy } = editor;
  if (!copy) return;
  const hasPicture = Boolean(copy.held.pictureBox);
  byId("source-pane").hidden = byId("overlay-choice").hidden = !hasPicture;
  byId("to-page").hidden = !copy.held.hasPages;
  const { classList } = byId("panes");
  classList.toggle("overlaid", hasPicture && byId("overlay").checked);
  classList.toggle("solved", byId("show-solution").checked);
  classList.toggle("multiple", copy.view.verdict?.status === "multiple");
  showBoard(panes[1].board, copy.view);
  for (const pane of panes) {
    pane.root.setAttribute("viewBox", viewBox(copy));
    showPicture(pane.picture, copy);
    pane.marks.replaceChildren(...marks(copy));
  }
  panes[1].marks.append(...rulers(copy));
}

function pointOn(event) {
  const [x, y] = pointOf(event.currentTarget, event);
  return [y / CELL, x / CELL];
}

const placeOf = (event) => snap(editor.copy.view, pointOn(event));

function hover(at) {
  for (const pane of panes) pane.hover.replaceChildren(...(at ? [outline(editor.copy.view, at, "")] : []));
}

function click(event) {
  if (pen.tool) return;
  const at = placeOf(event);
  goTo(at);
  if (isEdge(editor.copy.view, at) && editor.copy.view.hasBorders) toggleBorder();
  byId("reading").focus({ preventScroll: true });
}

let placesAtPress = null; // how many the stroke had once the pointer was down

function press(event) {
  if (!pen.tool) return;
  const cell = cellNear(editor.copy.view, pointOn(event));
  if (cell || pen.tool.mark.kind === "path") addPlace(cell ?? placeOf(event));
  placesAtPress = pen.places.length;
  event.currentTarget.setPointerCapture(event.pointerId);
}

function drag(event) {
  hover(placeOf(event));
  const cell = pen.tool && placesAtPress !== null && cellNear(editor.copy.view, pointOn(event));
  if (cell) addPlace(cell);
}

function release() {
  if (pen.tool && placesAtPress !== null && pen.places.length > placesAtPress) finishStroke({ keep: true });
  placesAtPress = null;
}

export function startPanes() {
  for (const pane of panes) {
    pane.root.append(pane.picture, pane.board, pane.hover, pane.marks);
    pane.root.addEventListener("click", click);
    pane.root.addEventListener("pointerdown", press);
    pane.root.addEventListener("pointermove", drag);
    pane.root.addEventListener("pointerup", release);
    pane.root.addEventListener("pointerleave", () => hover(null));
  }
  editor.addEventListener("change", showPanes);
  for (const id of ["overlay", "show-solution"]) byId(id).addEventListener("change", showPanes);
}
