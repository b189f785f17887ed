// A problem: something that should have given a puzzle. It is solved by adding that puzzle, or dismissed.

import { puzzlePath } from "./api.js";
import { act, decide } from "./decisions.js";
import { prompt, promptForBlank } from "./dialogs.js";
import { byId, fill, html, onClick, setAttribute } from "./dom.js";
import { editor } from "./editor.js";
import { pageAddress } from "./page.js";
import { showBadge } from "./queue.js";

function showProblem() {
  const { held } = editor;
  if (!held?.row.isProblem) return;
  byId("problem-name").textContent = held.name;
  byId("problem-facts").textContent = held.facts;
  byId("problem-message").textContent = held.message;
  showBadge(byId("problem-standing"), held.row);
  setAttribute(byId("problem-link"), "href", held.url);
  byId("problem-link").hidden = !held.url;
  byId("problem-page").href = pageAddress(held.source, held.page ?? 1);
  byId("problem-page").hidden = !held.hasPages;
  byId("remedies").hidden = byId("dismiss").hidden = !(held.canBeSolved && held.row.toReview);
  const picture = (id) => html("img", { src: `/api/${puzzlePath(id)}/crop.png`, alt: "The place on the page" });
  fill("problem-picture", held.hasPicture ? [held.row.id] : [], (ids) => ids.map(picture));
}

const add = (what) => act("add", { where: editor.id, ...what }, { said: "added", opens: true });

export function startProblem() {
  editor.addEventListener("change", showProblem);
  onClick({
    dismiss: ({ detail }) => detail < 2 && editor.inTurn(() => decide("dismiss")),
    "problem-by-link": () => editor.inTurn(() => prompt("link-dialog", add)),
    "problem-by-hand": () => editor.inTurn(() => promptForBlank(add)),
  });
}
