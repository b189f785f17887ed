// Doing one thing to many puzzles.

import { act } from "./decisions.js";
import { prompt } from "./dialogs.js";
import { byId, count, onClick } from "./dom.js";
import { editor } from "./editor.js";
import { selected } from "./queue.js";

const puzzles = () => [...selected.values()].filter((row) => !row.isProblem).map((row) => row.id);

export function editDetails(ids) {
  const set = (values) => {
    const given = Object.entries(values).filter(([, text]) => text.trim());
    const details = Object.fromEntries(given.map(([name, text]) => [name, /^\s*[-–]\s*$/.test(text) ? "" : text]));
    selected.clear();
    return act("details", { ids, details }, { about: ids, said: "changed" });
  };
  return prompt("details-dialog", set, { title: `Edit ${count(ids.length, "puzzle")}` });
}

const toSelected = (path, said, chosen = puzzles) => () =>
  editor.inTurn(async () => {
    await act(path, { ids: chosen() }, { about: chosen(), said, opens: path === "join" });
    selected.clear();
  });

function showActions() {
  byId("selected-actions").hidden = !selected.size;
  for (const id of ["edit", "approve", "reject"]) byId(`${id}-selected`).disabled = !puzzles().length;
  const places = new Set([...selected.values()].map((row) => row.place));
  byId("join-selected").hidden = puzzles().length < 2 || places.size > 1;
}

export function startSelection() {
  editor.addEventListener("change", showActions);
  onClick({
    "edit-selected": () => editor.inTurn(() => editDetails(puzzles())),
    "approve-selected": toSelected("approve", "approved"),
    "reject-selected": toSelected("reject", "marked “not a puzzle”"),
    "dismiss-selected": toSelected("dismiss", "dismissed", () => [...selected.keys()]),
    "join-selected": toSelected("join", "read"),
  });
}
