// Asking the person something.

import { byId, html } from "./dom.js";

/** Gives the form's values, or null if the person cancels. */
export function answerTo(id, { title, values = {} } = {}) {
  const dialog = byId(id);
  const form = dialog.querySelector("form");
  form.reset();
  for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
  if (title) form.querySelector("h2").textContent = title;
  dialog.showModal();
  return new Promise((resolve) => {
    form.onsubmit = (event) => {
      event.preventDefault();
      resolve(Object.fromEntries(new FormData(form, event.submitter)));
      dialog.close();
    };
    dialog.onclose = () => dialog.open || resolve(null);
  });
}

/** If `work` refuses the answer, the dialog comes back with it, and says why. */
export async function prompt(id, work, opening = {}) {
  const refusal = byId(id).querySelector(".refusal");
  refusal.hidden = true;
  for (let values = await answerTo(id, opening); values; values = await answerTo(id, { values })) {
    try {
      return await work(values);
    } catch (error) {
      refusal.textContent = error.message;
      refusal.hidden = false;
    }
  }
}

/** `add` is given the `grid` and `size` of an empty board. */
export const promptForBlank = (add) =>
  prompt("blank-dialog", ({ grid, rows, cols }) => add({ grid, size: rows || cols ? [Number(rows || cols), Number(cols || rows)] : null }));

export function startDialogs() {
  for (const footer of document.querySelectorAll("dialog:not(#help) footer")) {
    footer.before(html("p", { class: "refusal", hidden: "" }));
    footer.append(html("button", { type: "button", click: () => footer.closest("dialog").close() }, "Cancel"));
  }
  for (const field of document.querySelectorAll(".fields input")) field.autocomplete = "off";
}
