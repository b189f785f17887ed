// Keys. Small letters are commands, so a letter clue is typed as a capital; a decision needs Ctrl.

import { acceptHere, decide, editHere, goToDoubt, move, redo, toggleBorder, undo } from "./actions.js";
import { byId } from "./dom.js";
import { editor } from "./editor.js";
import { finishStroke, pen, takePen } from "./pen.js";
import { openNeighbour } from "./queue.js";
import { backspace, stopTyping, type } from "./typing.js";

const WAYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "Dead"];

const clear = () => editHere({ do: "clear" });
const reject = () => decide("reject");

function goOn(step) {
  if (editor.screen === "page") byId(step > 0 ? "page-after" : "page-before").click();
  else editor.inTurn(() => openNeighbour(step));
}

const COMMANDS = {
  s: () => editHere({ do: "cycle", kind: "shade" }),
  o: () => editHere({ do: "cycle", kind: "symbol" }),
  r: () => editHere({ do: "turn" }),
  h: () => editHere({ do: "hole" }),
  Delete: clear,
  Backspace: clear,
  n: () => goToDoubt(1),
  p: () => goToDoubt(-1),
  y: acceptHere,
  j: () => goOn(1),
  k: () => goOn(-1),
  g: () => byId("genre").focus(),
  z: () => byId("size").querySelector("button").focus(),
  l: () => byId("overlay").click(),
  t: () => byId("show-solution").click(),
  Enter: () => (pen.tool ? finishStroke() : byId("clue").select()),
};
const WITH_CTRL = {
  Enter: () => decide("approve"),
  s: () => decide("save"),
  Delete: reject,
  Backspace: reject,
  z: () => undo(),
  "Shift+z": redo,
  y: redo,
};

/** True if the key was used. */
function press(event) {
  const { key, target } = event;
  const ctrl = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (document.querySelector("dialog[open]") || MODIFIERS.includes(key)) return false;
  if (key === "F1") return run(() => byId("help").showModal());
  const chord = key.length === 1 ? (event.shiftKey ? "Shift+" : "") + key.toLowerCase() : key;
  const inField = target.matches("select, input:not([type=checkbox])");
  // Leaving a field hands in what was typed there, ahead of the decision.
  const leaves = ctrl ? ["Enter", "s"].includes(chord) : key === "Enter" && target.matches("input");
  if (key === "Escape" || (inField && leaves)) {
    target.blur();
    byId("reading").focus({ preventScroll: true });
    stopTyping();
    if (key === "Escape") takePen(null);
    return !ctrl || run(WITH_CTRL[chord]);
  }
  if (inField || (!ctrl && target.matches("button, a, input") && [" ", "Enter"].includes(key))) return false;
  if (!ctrl && !editor.shownCopy) return ["j", "k"].includes(key) && run(COMMANDS[key]);
  if (!ctrl && (key === "Backspace" ? backspace() : type(key))) return true;
  if (stopTyping() && key === "Enter" && !ctrl) return true;
  // A key that is held down must not decide, or undo, what nobody has seen.
  if (ctrl) return event.repeat ? chord in WITH_CTRL : run(WITH_CTRL[chord]);
  if (key in WAYS) return run(() => (event.shiftKey ? toggleBorder(WAYS[key]) : move(WAYS[key], event.altKey)));
  return !event.altKey && run(COMMANDS[key]);
}

function run(command) {
  command?.();
  return Boolean(command);
}

export function startKeyboard() {
  document.addEventListener("keydown", (event) => press(event) && event.preventDefault());
  document.addEventListener("pointerdown", ({ target }) => target.closest("#digits") || stopTyping());
}
