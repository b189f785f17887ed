// All round the boards: the heading, the verdict, the doubts and the tools.

import { accept, decide, edit, editHere, goTo, toggleBorder, undo } from "./actions.js";
import { desk } from "./desk.js";
import { byId, drawing, html, setAttribute, toast } from "./dom.js";
import { boardOf, halves, placeName, samePlace } from "./places.js";
import { showBadge } from "./queue.js";
import { type } from "./typing.js";

const SIDES = { top: "row", left: "column", right: "column", bottom: "row" };

const shown = new Map();

/** Rebuilding a part would take the focus from it, so that happens only when its content is new. */
function fill(id, content, build) {
  const key = JSON.stringify(content);
  if (shown.get(id) !== key) byId(id).replaceChildren(...build(content));
  shown.set(id, key);
}

function setField(field, value) {
  if (document.activeElement !== field) field.value = value;
}

function showHeading({ held }) {
  byId("name").textContent = held.name;
  byId("facts").textContent = held.facts;
  showBadge(byId("standing"), held.row);
  setAttribute(byId("source-link"), "href", held.url);
  byId("source-link").hidden = !held.url;
  byId("rules").textContent = held.rules;
  byId("printed-rules").hidden = !held.rules;
  byId("undo").disabled = !desk.undoable;
  byId("undo").textContent = desk.undoable ? `Undo ${desk.undoable}` : "Undo";
}

function showVerdict({ verdict }) {
  byId("verdict").dataset.status = verdict?.status ?? "solving";
  byId("verdict-name").textContent = verdict ? `${verdict.name}.` : "Solving…";
  const conflict = verdict?.conflict.length ? "The clues in red can't all hold." : "";
  const differences = verdict?.differences.length ? "Two of them differ at the purple places." : "";
  byId("verdict-reason").textContent = verdict?.reason ?? conflict + differences;
  setAttribute(byId("penpa"), "href", verdict?.penpa.url);
  setAttribute(byId("penpa"), "title", verdict?.penpa.refusal);
}

function doubtElement(doubt, index) {
  const buttons = doubt.suggestions.map((each) => html("button", { click: () => accept(doubt, each) }, each.name));
  const parts = [html("b", {}, index + 1), doubt.message, html("span", { class: "group" }, ...buttons)];
  return html("li", { click: () => doubt.at && goTo(doubt.at) }, ...parts);
}

function showDoubts({ view, cursor }) {
  fill("doubts", view.doubts, (doubts) => doubts.map(doubtElement));
  byId("no-doubts").hidden = view.doubts.length > 0;
  view.doubts.forEach((doubt, index) => {
    setAttribute(byId("doubts").children[index], "aria-current", samePlace(doubt.at, cursor));
  });
  byId("doubts").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

function paramField([name, placeholder]) {
  const change = ({ target }) => edit({ do: "param", name, text: target.value });
  return html("label", {}, name, html("input", { change, name, placeholder, autocomplete: "off" }));
}

function showFields(view) {
  const { genre = "", role, variants, board } = view.draft.puzzle;
  const genres = byId("genre");
  // An archive may hold a genre that has no rules here.
  const isListed = [...genres.options].some((option) => option.value === genre);
  if (!isListed) genres.append(html("option", { value: genre }, genre));
  if (!desk.busy) genres.value = genre;
  byId("role").value = role;
  setField(byId("variants"), variants.join(" "));
  fill("known-variants", view.variants, (known) => known.map((value) => html("option", { value })));
  fill("params", Object.entries(view.paramHints), (hints) => hints.map(paramField));
  for (const field of byId("params").querySelectorAll("input")) setField(field, view.params[field.name]);
  byId("sizing").hidden = !board.rows;
  byId("size-name").textContent = `${board.rows} × ${board.cols}`;
}

function swatch({ name, mark, svg }) {
  const click = () => editHere({ do: "toggle", mark });
  return html("button", { title: name, "aria-label": name, click }, drawing(svg));
}

function showTools({ view, cursor }) {
  byId("cursor").textContent = placeName(cursor);
  setField(byId("clue"), view.clues.find((clue) => samePlace(clue.at, cursor))?.text ?? "");
  fill("palette", view.palette, (swatches) => swatches.map(swatch));
  byId("border").hidden = view.hasBorders || halves(cursor) !== 1;
  byId("hole").hidden = !boardOf(view).rows;
}

function showPanel() {
  const { sheet } = desk;
  if (!sheet) return;
  showHeading(sheet);
  showVerdict(sheet.view);
  showDoubts(sheet);
  showFields(sheet.view);
  showTools(sheet);
}

function sizeButtons([side, line]) {
  const button = (by, sign, verb) => {
    const name = `${verb} a ${line} at the ${side}`;
    return html("button", { title: name, "aria-label": name, click: () => edit({ do: "resize", side, by }) }, sign);
  };
  return html("span", { class: `group ${side}` }, button(-1, "−", "Drop"), button(1, "+", "Add"));
}

export function startPanel(genres) {
  const options = [{ id: "", name: "None" }, ...genres.toSorted((a, b) => a.name.localeCompare(b.name))];
  byId("genre").append(...options.map(({ id, name }) => html("option", { value: id }, name)));
  byId("size").append(...Object.entries(SIDES).map(sizeButtons));
  for (const digit of "0123456789?") {
    byId("digits").append(html("button", { click: () => type(digit), tabindex: -1 }, digit));
  }

  const clicks = {
    approve: ({ detail }) => detail < 2 && decide("approve"), // a double click must not approve the next one too
    reject: ({ detail }) => detail < 2 && decide("reject"),
    undo: () => undo(),
    border: () => toggleBorder(),
    hole: () => editHere({ do: "hole" }),
    clear: () => editHere({ do: "clear" }),
    penpa: ({ target }) => target.title && toast(target.title, { error: true }),
    "help-button": () => byId("help").showModal(),
  };
  // A list that is stepped through by key passes other genres, and none of them may touch the board.
  let choosing = null;
  byId("genre").addEventListener("focus", () => (choosing = {}));
  const changes = {
    clue: (text) => editHere({ do: "write", text }),
    genre: (genre) => edit({ do: "genre", genre: genre || null }, choosing),
    role: (role) => edit({ do: "role", role }),
    variants: (text) => edit({ do: "variants", text }),
  };
  for (const [id, listener] of Object.entries(clicks)) byId(id).addEventListener("click", listener);
  for (const [id, listener] of Object.entries(changes)) {
    byId(id).addEventListener("change", ({ target }) => listener(target.value));
  }
  // A button that kept the focus after a click would take the next Enter for itself.
  document.addEventListener("click", ({ target, detail }) => {
    if (detail && target.closest("button") && !byId("help").open) byId("reading").focus();
  });
  desk.addEventListener("change", showPanel);
}
