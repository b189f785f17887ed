// What a key or a click can ask of the open puzzle. Each reads the editor only when its turn comes.

import * as decisions from "./decisions.js";
import { byId } from "./dom.js";
import { editor } from "./editor.js";
import { isEdge, samePlace, stepped } from "./places.js";

export const withCopy =
  (action) =>
  (...given) =>
    editor.inTurn(() => editor.shownCopy && action(editor.shownCopy, ...given));

export const edit = withCopy((_, change, run) => editor.edit(change, run));
export const editHere = withCopy((copy, change, run) => editor.edit({ ...change, at: copy.cursor }, run));
export const write = (text, run) => editHere({ do: "write", text, slot: byId("slot").value, typed: Boolean(run) }, run);
export const decide = withCopy((_, how) => decisions.decide(how));
export const undo = ({ editsOnly = false } = {}) =>
  editor.inTurn(() => (!editsOnly || decisions.undoable() === "edit") && decisions.undo());
export const redo = () => editor.inTurn(decisions.redo);
export const goTo = withCopy((copy, at) => (copy.cursor = at));
export const move = withCopy((copy, way, half) => (copy.cursor = stepped(copy.view, copy.cursor, way, { half })));

export const toggleBorder = withCopy(({ view, cursor }, way) => {
  const at = !way || isEdge(view, cursor) ? cursor : stepped(view, cursor, way, { half: true });
  return editor.edit({ do: "toggle", at, mark: view.border });
});

/** After the doubts come the places where the verdict points. */
export const goToDoubt = withCopy((copy, step) => {
  const { doubts, verdict } = copy.view;
  const all = [...doubts.map((doubt) => doubt.at), ...(verdict?.conflict ?? []), ...(verdict?.differences ?? [])];
  const places = all.filter((at, index) => at && all.findIndex((other) => samePlace(at, other)) === index);
  const here = places.findIndex((at) => samePlace(at, copy.cursor));
  if (places.length) copy.cursor = places.at(here < 0 ? Math.min(step, 0) : (here + step) % places.length);
});

export const accept = (doubt, { suggestion }) => edit({ do: "accept", at: doubt.at, suggestion });

export const acceptHere = withCopy((copy) => {
  const doubt = copy.view.doubts.find((each) => samePlace(each.at, copy.cursor) && each.suggestions.length);
  if (!doubt) throw new Error("There is no suggestion at this place.");
  return editor.edit({ do: "accept", at: doubt.at, suggestion: doubt.suggestions[0].suggestion });
});
