// Start the page at the puzzle that its address names, or else at the head of the queue.

import { ask } from "./api.js";
import { desk } from "./desk.js";
import { byId, toast } from "./dom.js";
import { startKeyboard } from "./keyboard.js";
import { startPanel } from "./panel.js";
import { startPanes } from "./panes.js";
import { firstId, loadQueue, startQueue } from "./queue.js";

const addressedId = () => location.hash.slice(1);

desk.addEventListener("change", () => {
  byId("work").hidden = !desk.sheet;
  byId("empty").hidden = Boolean(desk.sheet) || desk.busy;
  if (desk.sheet && !desk.busy && addressedId() !== desk.sheet.id) history.replaceState(null, "", `#${desk.sheet.id}`);
});
window.addEventListener("hashchange", () => {
  const id = addressedId();
  if (id) desk.inTurn(() => desk.open(id));
});
window.addEventListener("beforeunload", (event) => desk.hasUnsavedEdits && event.preventDefault());

startQueue();
startPanes();
startKeyboard();
desk.inTurn(async () => {
  const { name, genres } = await ask("archive");
  byId("archive-name").textContent = name;
  document.title = `Review ${name}`;
  startPanel(genres);
  await loadQueue();
  if (addressedId()) await desk.open(addressedId()).catch((error) => toast(error.message, { error: true }));
  if (!desk.sheet && firstId()) await desk.open(firstId());
});
