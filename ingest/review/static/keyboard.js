// Keys. Small letters are commands, so a letter clue is typed as a capital; a decision needs Ctrl.

import { acceptHere, decide, editHere, goToDoubt, goToPuzzle, move, toggleBorder, undo } from "./actions.js";
import { byId } from "./dom.js";
import { backspace, stopTyping, type } from "./typing.js";

const WAYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "Dead"];

const clear = () => editHere({ do: "clear" });
const reject = () => decide("reject");

const COMMANDS = {
  s: () => editHere({ do: "cycle", kind: "shade" }),
  o: () => editHere({ do: "cycle", kind: "symbol" }),
  h: () => editHere({ do: "hole" }),
  Delete: clear,
  Backspace: clear,
  n: () => goToDoubt(1),
  p: () => goToDoubt(-1),
  y: acceptHere,
  j: () => goToPuzzle(1),
  k: () => goToPuzzle(-1),
  g: () => byId("genre").focus(),
  z: () => byId("size").querySelector("button").focus(),
  l: () => byId("overlay").click(),
  t: () => byId("show-solution").click(),
  Enter: () => byId("clue").select(),
};
const WITH_CTRL = { Enter: () => decide("approve"), Delete: reject, Backspace: reject, z: undo, Z: undo };

/** True if the key was used. */
function press(event) {
  const { key, target } = event;
  const ctrl = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (byId("help").open || MODIFIERS.includes(key)) return false;
  if (key === "F1") return run(() => byId("help").showModal());
  const inField = target.matches("select, input:not([type=checkbox])");
  // Leaving a field hands in what was typed there, ahead of the approval.
  if (key === "Escape" || (inField && key === "Enter" && (ctrl || target.matches("input")))) {
    byId("reading").focus();
    stopTyping();
    return !ctrl || run(WITH_CTRL[key]);
  }
  if (inField || (!ctrl && target.matches("button, a, input") && [" ", "Enter"].includes(key))) return false;
  if (!ctrl && (key === "Backspace" ? backspace() : type(key))) return true;
  if (stopTyping() && key === "Enter" && !ctrl) return true;
  // A key that is held down must not approve puzzles that nobody has seen.
  if (ctrl) return event.repeat ? key in WITH_CTRL : run(WITH_CTRL[key]);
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
