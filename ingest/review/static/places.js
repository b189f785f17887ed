// Places on a board: [row, col], where a half lies on an edge.

const NEAR_A_LINE = 0.17; // cells
const NEAR_A_CLUE_LINE = 0.25;

export const samePlace = (a, b) => Boolean(a && b) && a[0] === b[0] && a[1] === b[1];
const halves = (at) => at.filter((axis) => Math.abs(axis % 1) === 0.5).length;
export const boardOf = (view) => view.draft.puzzle.board;

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const nearest = (places, to) => places.reduce((a, b) => (distance(b, to) < distance(a, to) ? b : a));

/** A tiling's places come from the server, each with its `kind` and `name`. */
export const placeOn = (view, at) => view.places?.find((place) => distance(place.at, at) < NEAR_A_LINE / 2);
export const isEdge = (view, at) => (view.places ? placeOn(view, at)?.kind === "edge" : halves(at) === 1);
const placesOf = (view, ...kinds) => view.places.filter((place) => kinds.includes(place.kind)).map((place) => place.at);

/** Rows and columns count from 1. */
export function placeName(view, at) {
  if (view.places) return placeOn(view, at)?.name ?? "outside the grid";
  const along = (axis, size, unit, before, after) => {
    if (axis < 0 || axis > size - 1) return `${axis < 0 ? before : after} the grid`;
    return axis % 1 ? `${unit}s ${axis + 0.5}–${axis + 1.5}` : `${unit} ${axis + 1}`;
  };
  const { rows, cols } = boardOf(view);
  return `${along(at[0], rows, "row", "above", "below")}, ${along(at[1], cols, "column", "left of", "right of")}`;
}

/** The cell whose middle a point is near: a drag that cuts a corner does not take the cells beside it. */
export function cellNear(view, point) {
  const cell = view.places ? nearest(placesOf(view, "cell"), point) : point.map((axis) => Math.round(axis) + 0);
  return distance(cell, point) < 0.4 ? cell : null;
}

/** The place that a point of the picture means. */
export function snap(view, point) {
  const board = boardOf(view);
  if (view.places) {
    const cell = nearest(placesOf(view, "cell", "beyond"), point);
    const other = nearest([...placesOf(view, "edge", "vertex"), ...board.marks.map((mark) => mark.at ?? cell)], point);
    return distance(other, point) < Math.min(NEAR_A_CLUE_LINE, distance(cell, point)) ? other : cell;
  }
  // A stray mark may lie anywhere, and has to be within reach.
  const strays = board.marks.map((mark) => mark.at).filter((at) => at?.some((axis) => (axis * 2) % 1));
  const stray = strays.find((at) => distance(at, point) < NEAR_A_LINE);
  if (stray) return stray;
  const reach = view.hasCluesOnLines ? NEAR_A_CLUE_LINE : NEAR_A_LINE;
  const onLine = (axis) => Math.abs(axis - Math.round(axis)) > 0.5 - reach;
  return point.map((axis) => (onLine(axis) ? Math.floor(axis) + 0.5 : Math.round(axis) + 0));
}

/** One step on, in a direction such as [0, 1]. */
export function stepped(view, at, way, { half }) {
  if (view.places) {
    const ahead = (to) => (to[0] - at[0]) * way[0] + (to[1] - at[1]) * way[1] > 0.1;
    const cells = placesOf(view, ...(half ? ["cell", "edge"] : ["cell", "beyond"])).filter(ahead);
    return cells.length ? nearest(cells, [at[0] + way[0] / 2, at[1] + way[1] / 2]) : at;
  }
  const next = at.map((axis, index) =>
    half || view.hasCluesOnLines ? (Math.round(axis * 2) + way[index]) / 2 : Math.round(axis + way[index] * 0.7) + 0,
  );
  // A cell beyond all that is drawn, for an outside clue that was missed.
  const [left, top, right, bottom] = view.box;
  return next[0] > top - 1 && next[0] < bottom + 1 && next[1] > left - 1 && next[1] < right + 1 ? next : at;
}
