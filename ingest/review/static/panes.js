// The source and the reading. Both have the board's coordinates, so marks and clicks mean the same on each.

import { goTo, toggleBorder } from "./actions.js";
import { puzzlePath } from "./api.js";
import { desk } from "./desk.js";
import { byId, drawing, svg } from "./dom.js";
import { boardOf, halves, snap } from "./places.js";

const CELL = 40; // as the server draws
const FEWEST_CELLS = 8; // across a pane, so that a small board is not huge

const panes = ["source", "reading"].map((id) => {
  const layers = { image: svg("image", { preserveAspectRatio: "none" }), board: svg("g", { class: "board" }) };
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
  const onLine = (axis) => !boardOf(view).cells && Math.abs(axis % 1) === 0.5;
  const [down, across] = at.map((axis) => (onLine(axis) ? 0.2 : 0.47) + grow);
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
    outline(view, cursor, "cursor"),
    ...view.doubts.flatMap(({ at }, index) => (at ? numbered(at, index + 1) : [])),
  ];
}

function pictureBox({ held, view }) {
  const [row, col] = view.draft.origin;
  return held.pictureBox?.map((side, index) => side + (index % 2 ? row : col));
}

function viewBox(sheet) {
  const { view } = sheet;
  const [rows, cols] = [boardOf(view).rows ?? 1, boardOf(view).cols ?? 1];
  const round = ([row, col]) => [col - 0.8, row - 0.8, col + 0.8, row + 0.8];
  const places = [sheet.cursor, ...view.doubts.map((doubt) => doubt.at).filter(Boolean)];
  const boxes = [view.box, pictureBox(sheet) ?? view.box, [-1.8, -1.8, cols + 0.8, rows + 0.8], ...places.map(round)];
  const box = [0, 1, 2, 3].map((side) => Math[side < 2 ? "min" : "max"](...boxes.map((each) => each[side])));
  const spare = Math.max(0, FEWEST_CELLS - Math.max(box[2] - box[0], box[3] - box[1])) / 2;
  return Object.values(frame(box.map((side, index) => side + (index < 2 ? -spare : spare)))).join(" ");
}

function showPicture(image, sheet) {
  const box = pictureBox(sheet);
  const href = box && `/api/${puzzlePath(sheet.id)}/source.png`;
  // Without this, the last puzzle's picture would stay until the new one has come.
  if (image.getAttribute("href") !== href) image.removeAttribute("href");
  for (const [name, value] of Object.entries(box ? { ...frame(box), href } : {})) {
    if (image.getAttribute(name) !== String(value)) image.setAttribute(name, value);
  }
}

function showBoard(layer, view) {
  if (view.svg === shownSvg) return;
  const board = drawing((shownSvg = view.svg));
  const style = ["font-family", "text-anchor", "stroke-linecap", "stroke-linejoin"];
  for (const name of style) layer.setAttribute(name, board.getAttribute(name));
  layer.replaceChildren(...board.children);
}

function showPanes() {
  const { sheet } = desk;
  if (!sheet) return;
  const hasPicture = Boolean(sheet.held.pictureBox);
  byId("source-pane").hidden = byId("overlay-choice").hidden = !hasPicture;
  const { classList } = byId("panes");
  classList.toggle("overlaid", hasPicture && byId("overlay").checked);
  classList.toggle("solved", byId("show-solution").checked);
  classList.toggle("multiple", sheet.view.verdict?.status === "multiple");
  showBoard(panes[1].board, sheet.view);
  for (const pane of panes) {
    pane.root.setAttribute("viewBox", viewBox(sheet));
    showPicture(pane.image, sheet);
    pane.marks.replaceChildren(...marks(sheet));
  }
}

function placeOf(event) {
  const toBoard = event.currentTarget.getScreenCTM().inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
  return snap(desk.sheet.view, [y / CELL, x / CELL]);
}

function hover(at) {
  for (const pane of panes) pane.hover.replaceChildren(...(at ? [outline(desk.sheet.view, at, "")] : []));
}

function click(event) {
  const at = placeOf(event);
  goTo(at);
  if (halves(at) === 1 && desk.sheet.view.hasBorders) toggleBorder();
  byId("reading").focus();
}

export function startPanes() {
  for (const pane of panes) {
    pane.root.append(pane.image, pane.board, pane.hover, pane.marks);
    pane.root.addEventListener("click", click);
    pane.root.addEventListener("pointermove", (event) => hover(placeOf(event)));
    pane.root.addEventListener("pointerleave", () => hover(null));
  }
  desk.addEventListener("change", showPanes);
  for (const id of ["overlay", "show-solution"]) byId(id).addEventListener("change", showPanes);
}
