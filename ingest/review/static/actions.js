// What a key or a click can ask for. Each reads the desk only when its turn comes.

import { desk } from "./desk.js";
import { halves, samePlace, stepped } from "./places.js";
import { nextToReview, openNeighbour } from "./queue.js";

const BORDER = { kind: "border" };

const inTurn =
  (action) =>
  (...given) =>
    desk.inTurn(() => desk.sheet && action(desk.sheet, ...given));

export const edit = inTurn((_, change, run) => desk.edit(change, run));
export const editHere = inTurn((sheet, change, run) => desk.edit({ ...change, at: sheet.cursor }, run));
export const undo = inTurn(() => desk.undo());
export const decide = inTurn((_, decision) => desk.decide(decision, nextToReview));
export const goToPuzzle = inTurn((_, step) => openNeighbour(step));
export const goTo = inTurn((sheet, at) => (sheet.cursor = at));
export const move = inTurn((sheet, way, half) => (sheet.cursor = stepped(sheet.view, sheet.cursor, way, { half })));

export const toggleBorder = inTurn((sheet, way = [0, 0]) => {
  const at = halves(sheet.cursor) === 1 ? sheet.cursor : sheet.cursor.map((axis, index) => axis + way[index] / 2);
  return desk.edit({ do: "toggle", at, mark: BORDER });
});

/** After the doubts come the places where the verdict points. */
export const goToDoubt = inTurn((sheet, step) => {
  const { doubts, verdict } = sheet.view;
  const all = [...doubts.map((doubt) => doubt.at), ...(verdict?.conflict ?? []), ...(verdict?.differences ?? [])];
  const places = all.filter((at, index) => at && all.findIndex((other) => samePlace(at, other)) === index);
  const here = places.findIndex((at) => samePlace(at, sheet.cursor));
  if (places.length) sheet.cursor = places.at(here < 0 ? Math.min(step, 0) : (here + step) % places.length);
});

export const accept = (doubt, { suggestion }) => edit({ do: "accept", at: doubt.at, suggestion });

export const acceptHere = inTurn((sheet) => {
  const doubt = sheet.view.doubts.find((each) => samePlace(each.at, sheet.cursor) && each.suggestions.length);
  if (!doubt) throw new Error("There is no suggestion at this place.");
  return desk.edit({ do: "accept", at: doubt.at, suggestion: doubt.suggestions[0].suggestion });
});
