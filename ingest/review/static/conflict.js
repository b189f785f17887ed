// Two versions of one puzzle, side by side: the one that was saved meanwhile, and the one in this tab.

import { answerTo } from "./dialogs.js";
import { byId, drawing, html } from "./dom.js";

function side(caption, view, other) {
  const [own, others] = [view, other].map((each) => ({ ...each.details, ...each.params }));
  const differing = Object.keys({ ...own, ...others }).filter((name) => own[name] !== others[name]);
  const lines = differing.map((name) => html("p", {}, `${name === "author" ? "setter" : name}: ${own[name] || "none"}`));
  return html("figure", {}, html("figcaption", {}, caption), drawing(view.svg), ...lines);
}

/** Gives "saved" or "mine", or nothing if the person cancels. */
export async function settleConflict(saved, mine) {
  const sides = [side(`Saved meanwhile: ${saved.row.badge}`, saved.view, mine), side("Yours", mine, saved.view)];
  byId("conflict-sides").replaceChildren(...sides);
  return (await answerTo("conflict-dialog"))?.keep;
}
