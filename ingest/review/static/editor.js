// The puzzle or problem in hand, and the copies of other puzzles that have unsaved edits.

import { ask, puzzlePath } from "./api.js";
import { WorkingCopy } from "./copy.js";
import { toast } from "./dom.js";

/** Sends "change" whenever there is something new to show. */
class Editor extends EventTarget {
  held = null; // as the server gave it
  copy = null; // none for a problem
  screen = null; // "item" for what is held, "page" or "sources"
  #unfinished = new Map(); // edited copies that were left, by id
  #turn = Promise.resolve();
  #waiting = 0;
  #failures = 0;

  get id() {
    return this.held?.row.id;
  }

  /** The copy, while it is what the person sees. */
  get shownCopy() {
    return this.screen === "item" ? this.copy : null;
  }

  get busy() {
    return this.#waiting > 0;
  }

  get hasUnsavedEdits() {
    return Boolean(this.copy?.edited) || this.#unfinished.size > 0;
  }

  editedCopy(id) {
    return this.copy?.id === id && this.copy.edited ? this.copy : this.#unfinished.get(id);
  }

  /**
   * Keys come faster than answers, so each action waits for the one before it.
   * A failure drops those that wait: an approval must not follow an edit that was refused.
   */
  inTurn(action) {
    const failures = this.#failures;
    this.#waiting += 1;
    document.body.setAttribute("aria-busy", true);
    this.#turn = this.#turn
      .then(() => failures === this.#failures && action())
      .catch((error) => {
        this.#failures += 1;
        toast(error.message, { error: true });
      })
      .then(() => (this.#waiting -= 1))
      .then(() => this.show());
    return this.#turn;
  }

  async open(id) {
    const copy = this.editedCopy(id);
    this.take(copy?.held ?? (await ask(puzzlePath(id))), copy);
    this.screen = "item";
  }

  /** In place of what is in hand. The edits of another puzzle wait; those of the same one go. */
  take(held, copy = held.view ? new WorkingCopy(held) : null) {
    const before = this.copy;
    if (before?.edited && before.id !== held.row.id) this.#unfinished.set(before.id, before);
    if (before && copy && before.id === copy.id) copy.cursor = before.cursor;
    this.#unfinished.delete(held.row.id);
    this.held = held;
    this.copy = copy;
  }

  /** Its edits have been saved, or given up. */
  forget(id) {
    this.#unfinished.delete(id);
    if (this.id === id) this.held = this.copy = null;
  }

  async edit(edit, run = null) {
    const { copy } = this;
    copy.add(await ask("edit", { draft: copy.draftFor(run), edit }), run);
  }

  /** A value that is refused stays in its field, and nothing is saved until it is mended or undone. */
  async editField(name, text, edit) {
    const { refused } = this.copy;
    try {
      await this.edit(edit);
      refused.delete(name);
    } catch (error) {
      refused.set(name, { text, message: error.message });
      throw error;
    }
  }

  show() {
    if (this.copy && !this.copy.view.verdict && !this.copy.judging) this.#judge(this.copy);
    document.body.setAttribute("aria-busy", this.busy);
    this.dispatchEvent(new Event("change"));
  }

  /** Out of turn, so that a slow solve holds up no edit. One at a time, and always of the latest board. */
  async #judge(copy) {
    const { view } = copy;
    copy.judging = true;
    const judged = await ask("judge", view.draft).catch((error) => ({
      ...view,
      verdict: { status: "error", name: "No verdict", reason: error.message, differences: [], conflict: [], penpa: {} },
    }));
    copy.views = copy.views.map((each) => (each === view ? judged : each));
    copy.judging = false;
    this.show();
  }
}

export const editor = new Editor();
