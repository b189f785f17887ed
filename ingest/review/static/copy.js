// An opened puzzle. Edits stay here, in the browser, until they are saved or approved.

import { boardOf } from "./places.js";

export class WorkingCopy {
  constructor(held) {
    this.held = held;
    this.views = [held.view]; // one more for each edit
    this.undone = [];
    this.refused = new Map(); // by a field's name: the `text` that it holds, and the server's `message`
    this.cursor = held.view.doubts.find((doubt) => doubt.at)?.at ?? boardOf(held.view).cells?.[0]?.at ?? [0, 0];
    this.run = null; // each edit of one run replaces the one before: 1, then 12, in a cell
    this.judging = false;
  }

  get id() {
    return this.held.row.id;
  }

  get view() {
    return this.views.at(-1);
  }

  get edited() {
    return this.views.length > 1 || this.refused.size > 0;
  }

  /** The draft that the next edit of this run starts from. */
  draftFor(run) {
    return this.views.at(this.#continues(run) ? -2 : -1).draft;
  }

  add(view, run) {
    if (this.#continues(run)) this.views.pop();
    this.views.push(view);
    this.undone = [];
    this.run = run;
  }

  undo() {
    if (this.refused.size) this.refused.clear();
    else this.undone.push(this.views.pop());
    this.run = null;
  }

  redo() {
    this.views.push(this.undone.pop());
  }

  #continues(run) {
    return run && run === this.run && this.views.length > 1;
  }
}
