// What changes the archive, and the way back and forth among those changes. Call these in the editor's turn.

import { ask, puzzlePath } from "./api.js";
import { settleConflict } from "./conflict.js";
import { count, toast } from "./dom.js";
import { editor } from "./editor.js";
import { firstId, nextToReview, refreshQueue, replaceRow } from "./queue.js";

// An action is the `ids` that it changed, the id that was `shown`, and the edited `copy` that it saved.
const done = [];
let undone = [];
let landedOn = null; // where the latest action left the person: from there, undo takes it back

const here = () => (editor.screen === "item" ? editor.id : editor.screen);

function record(action) {
  if (action.ids.length) done.push(action);
  undone = [];
  landedOn = action.ids.length ? here() : null;
}

/** `how` is "approve", "save" or "reject". Gives nothing if the person keeps what was saved elsewhere. */
async function send(copy, how) {
  const [refusal] = how === "reject" ? [] : copy.refused.values();
  if (refusal) throw new Error(`Nothing was saved. ${refusal.message}`);
  const post = (draft) => ask(`${puzzlePath(copy.id)}/${how}`, draft);
  try {
    return await post(copy.view.draft);
  } catch (error) {
    if (error.code !== "changed-meanwhile") throw error;
    const saved = await ask(puzzlePath(copy.id));
    const kept = await settleConflict(saved, copy.view);
    if (kept === "mine") return post({ ...copy.view.draft, revision: saved.view.draft.revision });
    if (kept === "saved") editor.take(saved);
    replaceRow(saved.row);
  }
}

export async function decide(how) {
  const { copy, id } = editor;
  const held = await (how === "dismiss" ? dismiss(id) : send(copy, how));
  if (!held) return;
  editor.take(held);
  replaceRow(held.row);
  const stays = how === "save" || held.row.toReview;
  const said = { approve: "approved", save: "saved", reject: "not a puzzle", dismiss: "dismissed" }[how];
  toast(`${held.name}: ${said}${how === "approve" && stays ? ", but not verified. It stays in the queue" : ""}.`);
  const next = !stays && (await nextToReview(id));
  if (next) await editor.open(next);
  record({ ids: held.changed, shown: id, copy });
}

async function dismiss(id) {
  await saveEdits([id]);
  return ask(`${puzzlePath(id)}/dismiss`, {});
}

/** So that the change that follows builds on them. */
async function saveEdits(ids) {
  for (const copy of ids.map((id) => editor.editedCopy(id)).filter(Boolean)) {
    const held = await send(copy, "save");
    if (!held) throw new Error("Nothing was changed.");
    if (copy === editor.copy) editor.take(held);
    else editor.forget(copy.id);
    record({ ids: held.changed, shown: copy.id, copy });
  }
}

/** Any other change. `about` are the puzzles that it builds on; with `opens`, the first that it makes is shown. */
export async function act(path, body, { about = [], said, opens = false }) {
  await saveEdits(about);
  const shown = editor.screen === "item" ? editor.id : null;
  const { changed } = await ask(path, body);
  await showChanged(changed, opens && changed[0]);
  record({ ids: changed, shown });
  toast(changed.length ? `${count(changed.length, path === "dismiss" ? "item" : "puzzle")} ${said}.` : "Nothing changed.");
}

async function showChanged(ids, wanted) {
  const { id, screen } = editor;
  await refreshQueue();
  // What was in hand may be gone: an added grid that is taken back, or one that another now covers.
  const reopen = (each) => editor.open(each).then(() => true, () => false);
  if (id && !editor.editedCopy(id) && !(await reopen(id))) editor.forget(id);
  editor.screen = screen;
  if (wanted && (await reopen(wanted))) return;
  if (screen !== "item" || editor.held) return;
  if (!(await reopen(ids[0])) && firstId()) await editor.open(firstId());
}

function actionToUndo() {
  const last = done.at(-1);
  if (last && (landedOn === here() || editor.screen !== "item" || last.ids.includes(editor.id))) return last;
  return editor.screen === "item" && editor.held?.decision ? { ids: [editor.id], shown: editor.id } : null;
}

function actionToRedo() {
  const last = undone.at(-1);
  const copy = editor.shownCopy;
  if (copy?.edited && copy.view !== last?.view) return null; // it would drop newer edits
  return last ?? (editor.screen === "item" && editor.held?.canRedo ? { ids: [editor.id], shown: editor.id } : null);
}

/** What undo would take back: "edit", "decision" or null. */
export const undoable = () => (editor.shownCopy?.edited ? "edit" : actionToUndo() && "decision");
export const redoable = () => (editor.shownCopy?.undone.length ? "edit" : actionToRedo() && "decision");

export async function undo() {
  if (undoable() === "edit") return editor.copy.undo();
  const action = actionToUndo();
  if (!action) return;
  const { changed } = await ask("undo", { ids: action.ids });
  if (action === done.at(-1)) done.pop();
  await showChanged(changed, action.shown);
  // The edits that led to the decision come back, ready to be changed.
  const { copy } = action;
  if (copy && copy.view.draft.revision === editor.copy?.view.draft.revision) editor.take(editor.held, copy);
  undone.push({ ...action, view: copy?.view });
  landedOn = null;
  toast("The decision is taken back. Redo brings it again.");
}

export async function redo() {
  if (redoable() === "edit") return editor.copy.redo();
  const action = actionToRedo();
  if (!action) return;
  const { changed } = await ask("redo", { ids: action.ids });
  if (action === undone.at(-1)) undone.pop();
  if (action.copy && action.copy.view === action.view) editor.forget(action.copy.id);
  await showChanged(changed, action.shown);
  done.push(action);
  landedOn = here();
  toast("The decision stands again.");
}
