// The tools under the boards. The first row follows from the genre; the second has those of any genre.

import { editHere, toggleBorder, write } from "./actions.js";
import { byId, drawing, fill, html, onClick, setField, svg } from "./dom.js";
import { editor } from "./editor.js";
import { pen, takePen } from "./pen.js";
import { boardOf, isEdge, placeName, placeOn, samePlace } from "./places.js";
import { type } from "./typing.js";

const iconButton = (name, click, icon) => html("button", { title: name, "aria-label": name, click }, icon);
const swatch = ({ name, mark, svg }) => iconButton(name, () => editHere({ do: "toggle", mark }), drawing(svg));
const penButton = (tool) => html("button", { click: () => takePen(tool) }, `Draw ${tool.name}`);

function colorButton([color, fill]) {
  const click = () => editHere({ do: "color", color, of: byId("color-of").value || null });
  const disc = svg("circle", { r: 9, fill, stroke: "#8a929c", "stroke-dasharray": color ? "none" : "2 2" });
  return iconButton(color ?? "no colour", click, svg("svg", { viewBox: "-12 -12 24 24" }, disc));
}

function showTools() {
  if (!editor.copy) return;
  const { view, cursor } = editor.copy;
  byId("cursor").textContent = placeName(view, cursor);
  fill("slot", view.slots, (slots) => slots.map((value) => html("option", { value }, value.replace("-", " "))));
  byId("slot").hidden = view.slots.length < 2;
  const here = view.clues.filter((clue) => samePlace(clue.at, cursor));
  setField(byId("clue"), here.find((clue) => view.slots.length < 2 || clue.slot === byId("slot").value)?.text ?? "");
  fill("palette", view.palette, (swatches) => swatches.map(swatch));
  fill("pens", view.hasRules ? view.pens : [], (pens) => pens.map(penButton));
  byId("border").hidden = view.hasBorders || !isEdge(view, cursor);
  byId("hole").textContent = boardOf(view).rows ? "Hole" : placeOn(view, cursor)?.kind === "beyond" ? "Add cell" : "Remove cell";
  byId("tools").hidden = Boolean(pen.tool);
  byId("all-tools").hidden = Boolean(pen.tool) || byId("show-all-tools").ariaExpanded !== "true";
}

export function startTools({ palette, pens, colors }) {
  for (const digit of "0123456789?") byId("digits").append(html("button", { click: () => type(digit), tabindex: -1 }, digit));
  byId("all-palette").append(...palette.map(swatch));
  byId("all-pens").append(...pens.map(penButton));
  byId("colors").append(...[...Object.entries(colors), [null, "none"]].map(colorButton));
  onClick({
    border: () => toggleBorder(),
    hole: () => editHere({ do: "hole" }),
    clear: () => editHere({ do: "clear" }),
    turn: () => editHere({ do: "turn" }),
    "show-all-tools": ({ target }) => {
      target.ariaExpanded = target.ariaExpanded !== "true";
      showTools();
    },
  });
  byId("clue").addEventListener("change", ({ target }) => write(target.value));
  byId("slot").addEventListener("change", () => {
    byId("reading").focus();
    showTools();
  });
  // A button that kept the focus after a click would take the next Enter for itself.
  document.addEventListener("click", ({ target, detail }) => {
    const isFree = !document.querySelector("dialog[open]") && editor.shownCopy;
    if (detail && target.closest("button") && isFree) byId("reading").focus({ preventScroll: true });
  });
  editor.addEventListener("change", showTools);
}
