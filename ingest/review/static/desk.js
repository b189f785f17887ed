// The puzzle in hand: its edits, its verdict and the decisions about it.

import { ask, puzzlePath } from "./api.js";
import { toast } from "./dom.js";
import { boardOf } from "./places.js";

/** An opened puzzle. Edits stay here, in the browser, until they are approved. */
class Sheet {
  constructor(held) {
    this.held = held;
    this.views = [held.view]; // one more for each edit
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
    return this.views.length > 1;
  }
}

/** Sends "change" whenever there is something new to show, and "decided" with a puzzle's new queue row. */
class Desk extends EventTarget {
  sheet = null;
  #unfinished = new Map(); // edited sheets that were left, by id
  #decisions = []; // the sheets as they were when decided, oldest first
  #justDecided = false; // and nothing has been opened by hand since
  #turn = Promise.resolve();
  #waiting = 0;
  #failures = 0;

  get busy() {
    return this.#waiting > 0;
  }

  get hasUnsavedEdits() {
    return Boolean(this.sheet?.edited) || this.#unfinished.size > 0;
  }

  isEdited(id) {
    return this.sheet?.id === id ? this.sheet.edited : this.#unfinished.has(id);
  }

  /**
   * Keys come faster than answers, so each action waits for the one before it.
   * A failure drops those that wait: an approval must not follow an edit that was refused.
   */
  inTurn(action) {
    const failures = this.#failures;
    this.#waiting += 1;
    this.#turn = this.#turn
      .then(() => failures === this.#failures && action())
      .catch((error) => {
        this.#failures += 1;
        toast(error.message, { error: true });
      })
      .then(() => (this.#waiting -= 1))
      .then(() => this.#show());
  }

  async open(id) {
    await this.#take(id);
    this.#justDecided = false;
  }

  async edit(edit, run = null) {
    const { sheet } = this;
    const again = run && run === sheet.run && sheet.edited;
    const view = await ask("edit", { draft: sheet.views.at(again ? -2 : -1).draft, edit });
    if (again) sheet.views.pop();
    sheet.views.push(view);
    sheet.run = run;
  }

  /** `decision` is "approve" or "reject". `findNext` gives the id to go on to, if there is one. */
  async decide(decision, findNext) {
    const { sheet } = this;
    const held = await ask(`${puzzlePath(sheet.id)}/${decision}`, sheet.view.draft);
    // The archive does not record the same decision twice, so there would be nothing to undo.
    if (held.decision !== sheet.held.decision) this.#decisions.push(sheet);
    this.#justDecided = this.#decisions.at(-1) === sheet;
    this.#replace(new Sheet(held));
    toast(`${held.name}: ${decision === "approve" ? "approved" : "not a puzzle"}.`);
    const next = await findNext(sheet.id);
    if (next) await this.#take(next);
  }

  /** What undo would take back: "edit", "decision" or null. */
  get undoable() {
    if (this.sheet.edited) return "edit";
    return (this.#justDecided && this.#decisions.length) || this.sheet.held.decision ? "decision" : null;
  }

  async undo() {
    if (this.undoable === "edit") {
      this.sheet.views.pop();
      this.sheet.run = null;
    } else if (this.undoable) {
      const id = (this.#justDecided && this.#decisions.at(-1)?.id) || this.sheet.id;
      const held = await ask(`${puzzlePath(id)}/undo`, {});
      // The edits that led to the decision come back, ready to be changed.
      const index = this.#decisions.findLastIndex((sheet) => sheet.id === id);
      const [before] = index < 0 ? [] : this.#decisions.splice(index, 1);
      this.#replace(before?.held.decision === held.decision ? before : new Sheet(held));
      toast(`${held.name}: the decision is taken back.`);
    }
  }

  async #take(id) {
    if (id === this.sheet?.id) return;
    const sheet = this.#unfinished.get(id) ?? new Sheet(await ask(puzzlePath(id)));
    if (this.sheet?.edited) this.#unfinished.set(this.sheet.id, this.sheet);
    this.#unfinished.delete(id);
    this.sheet = sheet;
  }

  #replace(sheet) {
    this.#unfinished.delete(sheet.id);
    this.sheet = sheet;
    this.dispatchEvent(new CustomEvent("decided", { detail: sheet.held.row }));
  }

  #show() {
    if (this.sheet && !this.sheet.view.verdict && !this.sheet.judging) this.#judge(this.sheet);
    this.dispatchEvent(new Event("change"));
  }

  /** Out of turn, so that a slow solve holds up no edit. One at a time, and always of the latest board. */
  async #judge(sheet) {
    const { view } = sheet;
    sheet.judging = true;
    const judged = await ask("judge", view.draft).catch((error) => ({
      ...view,
      verdict: { status: "error", name: "No verdict", reason: error.message, differences: [], conflict: [], penpa: {} },
    }));
    sheet.views = sheet.views.map((each) => (each === view ? judged : each));
    sheet.judging = false;
    this.#show();
  }
}

export const desk = new Desk();
