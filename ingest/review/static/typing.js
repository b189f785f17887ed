// Typing a clue: the first character replaces what is there, and those that follow add to it.

import { write } from "./actions.js";

const STARTS = /^[0-9A-Z?]$/;
const CONTINUES = /^[0-9A-Z? ,+\-x/<>^v]$/;

const LONGEST_PAUSE = 2000; // ms; after this, a character starts a new clue

let run = null;

/** False for a character that is no part of a clue just now. */
export function type(character) {
  if (run && performance.now() - run.time > LONGEST_PAUSE && !run.text.endsWith(" ")) run = null;
  if (!(run ? CONTINUES : STARTS).test(character)) return false;
  run ??= { text: "" };
  run.text += character;
  run.time = performance.now();
  write(run.text, run);
  return true;
}

/** False if nothing is being typed. */
export function backspace() {
  if (!run?.text) return false;
  run.text = run.text.slice(0, -1);
  write(run.text, run);
  return true;
}

/** Whether something was being typed. */
export function stopTyping() {
  const was = Boolean(run);
  run = null;
  return was;
}
