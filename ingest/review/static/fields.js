// The open puzzle's genre, details, params and size.

import { edit, withCopy } from "./actions.js";
import { byId, fill, html, options, setAttribute, setField } from "./dom.js";
import { editor } from "./editor.js";

const SIDES = { top: "row", left: "column", right: "column", bottom: "row" };

const isParam = (field) => Boolean(field.closest("#params"));
const keyOf = (field) => (isParam(field) ? `param ${field.name}` : field.name);

function editOf(field) {
  const { name, value: text } = field;
  if (isParam(field)) return { do: "param", name, text };
  const own = { genre: { genre: text }, role: { role: text }, variants: { text } }[name];
  return own ? { do: name, ...own } : { do: "detail", name, text };
}

const handIn = withCopy((_, key, text, change) => editor.editField(key, text, change));

const paramField = ([name, placeholder]) => html("label", {}, name, html("input", { name, placeholder, autocomplete: "off" }));

function showFields() {
  if (!editor.copy || editor.busy) return; // a value that is on its way must not flicker back
  const { view, refused } = editor.copy;
  fill("known-variants", view.variants, options);
  fill("params", Object.entries(view.paramHints), (hints) => hints.map(paramField));
  for (const field of byId("fields").querySelectorAll("input, select")) {
    const refusal = refused.get(keyOf(field));
    setField(field, refusal?.text ?? (isParam(field) ? view.params : view.details)[field.name]);
    setAttribute(field, "aria-invalid", Boolean(refusal));
  }
  byId("refusals").textContent = [...refused.values()].map((refusal) => refusal.message).join(" ");
  byId("refusals").hidden = !refused.size;
  const { rows, cols } = view.draft.puzzle.board;
  byId("sizing").hidden = !rows;
  byId("size-name").textContent = `${rows} × ${cols}`;
}

function sizeButtons([side, line]) {
  const button = (by, sign, verb) => {
    const name = `${verb} a ${line} at the ${side}`;
    return html("button", { title: name, "aria-label": name, click: () => edit({ do: "resize", side, by }) }, sign);
  };
  return html("span", { class: `group ${side}` }, button(-1, "−", "Drop"), button(1, "+", "Add"));
}

export function startFields(genres) {
  byId("genres").append(...options(genres.map((genre) => genre.name).sort((a, b) => a.localeCompare(b))));
  byId("size").append(...Object.entries(SIDES).map(sizeButtons));
  byId("fields").addEventListener("change", ({ target }) => handIn(keyOf(target), target.value, editOf(target)));
  byId("genre").addEventListener("focus", ({ target }) => target.select());
  editor.addEventListener("change", showFields);
}
