// Places on a board: [row, col], where a half lies on an edge.

const NEAR_A_LINE = 0.17; // cells
const NEAR_A_CLUE_LINE = 0.25;

export const samePlace = (a, b) => Boolean(a && b) && a[0] === b[0] && a[1] === b[1];
export const placeName = (at) => `[${at.join(", ")}]`;
export const halves = (at) => at.filter((axis) => Math.abs(axis % 1) === 0.5).length;
export const boardOf = (view) => view.draft.puzzle.board;

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const nearest = (places, to) => places.reduce((a, b) => (distance(b, to) < distance(a, to) ? b : a));

/** Those of another tiling: its cells, and wherever it has a mark. */
const drawnPlaces = (board) => [...board.cells, ...board.marks].map((each) => each.at).filter(Boolean);

/** The place that a point of the picture means. */
export function snap(view, point) {
  const board = boardOf(view);
  if (board.cells?.length) return nearest(drawnPlaces(board), point);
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
  const board = boardOf(view);
  if (board.cells?.length) {
    const ahead = (to) => (to[0] - at[0]) * way[0] + (to[1] - at[1]) * way[1] > 0.1;
    const cells = board.cells.map((cell) => cell.at).filter(ahead);
    return cells.length ? nearest(cells, [at[0] + way[0] / 2, at[1] + way[1] / 2]) : at;
  }
  const next = at.map((axis, index) =>
    half || view.hasCluesOnLines ? (Math.round(axis * 2) + way[index]) / 2 : Math.round(axis + way[index] * 0.7) + 0,
  );
  // A cell beyond all that is drawn, for an outside clue that was missed.
  const [left, top, right, bottom] = view.box;
  return next[0] > top - 1 && next[0] < bottom + 1 && next[1] > left - 1 && next[1] < right + 1 ? next : at;
}
