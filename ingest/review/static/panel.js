// All round the boards: the heading, the verdict, the doubts and the history.

import { accept, decide, edit, goTo, withCopy } from "./actions.js";
import { puzzlePath } from "./api.js";
import { act } from "./decisions.js";
import { prompt } from "./dialogs.js";
import { byId, count, fill, html, onClick, setAttribute, toast } from "./dom.js";
import { editor } from "./editor.js";
import { pageAddress } from "./page.js";
import { boardOf, samePlace } from "./places.js";
import { showBadge } from "./queue.js";

const actOn = (copy, verb, body, how) => act(`${puzzlePath(copy.id)}/${verb}`, body, { about: [copy.id], ...how });

function showProse(id, sectionId, text) {
  byId(id).textContent = text;
  byId(sectionId).hidden = !text;
}

function showHeading({ held, view, edited }) {
  byId("name").textContent = held.name;
  byId("facts").textContent = held.facts;
  showBadge(byId("standing"), held.row);
  setAttribute(byId("source-link"), "href", held.url);
  byId("source-link").hidden = !held.url;
  byId("to-page").href = pageAddress(held.source, held.page ?? 1);
  byId("save").disabled = !edited && !document.activeElement.matches("#fields input");
  const isPicture = !(boardOf(view).rows || boardOf(view).cells);
  byId("work").classList.toggle("picture-only", isPicture);
  byId("approve").disabled = isPicture;
  byId("leave").hidden = !held.row.toReview;
  byId("split").hidden = !(held.hasPages && held.pictureBox && boardOf(view).rows);
  showProse("rules", "printed-rules", held.rules);
  showProse("beside", "beside-section", held.beside);
  const link = (href) => html("li", {}, html("a", { href, target: "_blank", rel: "noreferrer" }, href));
  fill("links", held.links, (links) => links.map(link));
}

function showVerdict({ view: { verdict } }) {
  byId("verdict").dataset.status = verdict?.status ?? "solving";
  byId("verdict-name").textContent = verdict ? `${verdict.name}.` : "Solving…";
  const conflict = verdict?.conflict.length ? "The clues in red can't all hold." : "";
  const differences = verdict?.differences.length ? "Two of them differ at the purple places." : "";
  byId("verdict-reason").textContent = verdict?.reason ?? conflict + differences;
  setAttribute(byId("penpa"), "href", verdict?.penpa.url);
  setAttribute(byId("penpa"), "title", verdict?.penpa.refusal);
}

const confirm = withCopy((copy, doubt) => actOn(copy, "confirm", { doubt }, { said: "confirmed" }));

function doubtElement(doubt, index) {
  const answers = doubt.suggestions.map((each) => [each.name, () => accept(doubt, each)]);
  if (doubt.keep) answers.push([doubt.keep, () => edit({ do: "keep", at: doubt.at })]);
  if (doubt.confirm && doubt.sharing) {
    const shared = doubt.sharing > 1 ? `, for all ${count(doubt.sharing, "puzzle")}` : "";
    answers.push([doubt.confirm.name + shared, () => confirm(doubt.confirm.doubt)]);
  }
  const buttons = html("span", { class: "group" }, ...answers.map(([name, click]) => html("button", { click }, name)));
  const where = doubt.at ? [html("div", { class: "where" }, html("b", {}, index + 1), doubt.where)] : [];
  return html("li", { click: () => doubt.at && goTo(doubt.at) }, ...where, doubt.message, buttons);
}

function showDoubts({ held, view, cursor }) {
  const doubts = view.doubts.map((doubt) => ({ ...doubt, sharing: held.sharing[doubt.confirm?.doubt?.message] }));
  fill("doubts", doubts, () => doubts.map(doubtElement));
  byId("no-doubts").hidden = doubts.length > 0;
  const list = byId("doubts");
  doubts.forEach((doubt, index) => setAttribute(list.children[index], "aria-current", samePlace(doubt.at, cursor)));
  // Only the list scrolls: on a phone, the page must stay at the board.
  const current = list.querySelector("[aria-current]");
  const beyond = current && (current.offsetTop < list.scrollTop || current.offsetTop > list.scrollTop + list.clientHeight - 60);
  if (beyond) list.scrollTop = current.offsetTop;
}

const restore = withCopy((copy, number) => actOn(copy, "restore", { number }, { said: "restored" }));

function historyElement({ made, what, stands }, index) {
  const when = made ? new Date(made).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }) : "Earlier";
  const state = stands ? html("span", { class: "badge" }, "stands") : html("button", { click: () => restore(index + 1) }, "Restore");
  return html("li", {}, html("span", {}, what, html("br"), html("span", { class: "quiet" }, when)), state);
}

function showPanel() {
  const { copy } = editor;
  if (!copy) return;
  showHeading(copy);
  showVerdict(copy);
  showDoubts(copy);
  byId("history-section").hidden = !copy.held.history.length;
  fill("history", copy.held.history, (history) => history.map(historyElement).reverse());
}

const attach = withCopy((copy) =>
  prompt("attach-dialog", ({ link, use }) => actOn(copy, "attach", { link, as_board: use === "board" }, { said: "linked" })),
);
const split = withCopy((copy) =>
  prompt("split-dialog", ({ axis, after }) => actOn(copy, "split", { [axis]: Number(after) }, { said: "read", opens: true })),
);

export function startPanel() {
  // A double click must not decide the next puzzle too.
  const once = (how) => (event) => event.detail < 2 && decide(how);
  onClick({
    approve: once("approve"),
    reject: once("reject"),
    save: once("save"),
    leave: once("dismiss"),
    attach: () => attach(),
    split: () => split(),
    penpa: ({ target }) => target.title && toast(target.title, { error: true }),
  });
  byId("fields").addEventListener("input", () => (byId("save").disabled = false));
  editor.addEventListener("change", showPanel);
}
