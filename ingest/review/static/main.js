// Start the page at what its address names, or else at the head of the queue.

import { redo, undo } from "./actions.js";
import { ask } from "./api.js";
import { redoable, undoable } from "./decisions.js";
import { startDialogs } from "./dialogs.js";
import { byId, onClick, toast } from "./dom.js";
import { editor } from "./editor.js";
import { startFields } from "./fields.js";
import { startKeyboard } from "./keyboard.js";
import { openPage, shownPageAddress, startPage } from "./page.js";
import { startPanel } from "./panel.js";
import { startPanes } from "./panes.js";
import { startPen } from "./pen.js";
import { startProblem } from "./problem.js";
import { firstId, loadQueue, startQueue } from "./queue.js";
import { startSelection } from "./selection.js";
import { loadSetters, openSources, startSources } from "./sources.js";
import { startTools } from "./tools.js";

function follow(address) {
  const [name, key, number] = address.slice(1).split("/");
  document.body.classList.remove("queue-open");
  if (name === "sources") return openSources();
  return key ? openPage(key, Number(number)) : name && editor.open(name);
}

/** Going from puzzle to puzzle leaves no trail, so that Back returns to the page or the list before. */
function showAddress() {
  const { screen, id } = editor;
  const address = screen === "page" ? shownPageAddress() : `#${screen === "item" ? id : screen}`;
  if (!screen || editor.busy || address === location.hash) return;
  history[/^#(sources$|page\/)/.test(location.hash) && screen === "item" ? "pushState" : "replaceState"](null, "", address);
}

function showScreen() {
  const shown = editor.screen === "item" ? (editor.copy ? "work" : editor.held && "problem") : editor.screen;
  for (const screen of document.querySelectorAll(".screen")) screen.hidden = screen.id !== shown;
  for (const [id, name, what] of [["undo", "Undo", undoable()], ["redo", "Redo", redoable()]]) {
    byId(id).disabled = !what;
    byId(id).ariaLabel = what ? `${name} ${what}` : name;
  }
  showAddress();
}

editor.addEventListener("change", showScreen);
window.addEventListener("hashchange", () => {
  const address = location.hash;
  editor.inTurn(() => follow(address));
});
window.addEventListener("beforeunload", (event) => editor.hasUnsavedEdits && event.preventDefault());
onClick({
  // The second of two quick clicks may take back an edit, but not a decision.
  undo: ({ detail }) => undo({ editsOnly: detail > 1 }),
  redo: () => redo(),
  "help-button": () => byId("help").showModal(),
});

const parts = [startDialogs, startQueue, startSelection, startPen, startPanes, startPanel, startProblem, startPage, startSources];
for (const start of [...parts, startKeyboard]) start();
editor.inTurn(async () => {
  const [{ name, genres, tools }] = await Promise.all([ask("archive"), loadQueue(), loadSetters()]);
  byId("archive-name").textContent = name;
  document.title = `Review ${name}`;
  startFields(genres);
  startTools(tools);
  await Promise.resolve(follow(location.hash)).catch((error) => toast(error.message, { error: true }));
  if (!editor.screen) await (firstId() ? editor.open(firstId()) : openSources());
});
