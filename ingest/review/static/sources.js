// How far each source has come, and the spellings of the setters.

import { ask } from "./api.js";
import { act } from "./decisions.js";
import { prompt } from "./dialogs.js";
import { byId, count, html, options } from "./dom.js";
import { editor } from "./editor.js";
import { pageAddress } from "./page.js";
import { archiveChanges, firstId, search } from "./queue.js";

const COUNTS = ["announced", "read", "transcribed", "verified"];

const openFirst = (words) =>
  editor.inTurn(async () => {
    await search(words);
    if (firstId()) await editor.open(firstId());
  });

function sourceRow(source) {
  const name = source.hasPages ? html("a", { href: pageAddress(source.key, 1) }, source.name) : source.name;
  const left = source.left ? html("button", { click: () => openFirst(`left ${source.name}`) }, source.left) : "✓";
  const cells = [...COUNTS.map((each) => source[each].toLocaleString()), left];
  const bar = html("progress", { max: source.announced || 1, value: Math.max(source.announced - source.left, 0) });
  return html("tr", {}, html("th", {}, name, bar), ...cells.map((cell) => html("td", {}, cell)));
}

function setterRow({ name, grids, like }) {
  const merge = ({ into }) => act("setters", { spelling: name, into }, { said: `credited to ${into}` });
  const rename = () => prompt("setter-dialog", merge, { title: `Rename ${name}`, values: { into: name } });
  const buttons = [
    ...(like ? [html("button", { click: () => editor.inTurn(() => merge({ into: like })) }, `Merge into ${like}`)] : []),
    html("button", { click: () => editor.inTurn(rename), "aria-label": `Rename ${name}` }, "Rename…"),
  ];
  const cells = [count(grids, "grid"), html("span", { class: "group" }, ...buttons)];
  return html("tr", {}, html("th", {}, name), ...cells.map((cell) => html("td", {}, cell)));
}

export async function loadSetters() {
  const { setters } = await ask("setters");
  byId("setter-names").replaceChildren(...options(setters.map((setter) => setter.name)));
  const none = html("tr", {}, html("th", { class: "quiet" }, "No puzzle names its setter."));
  byId("setter-rows").replaceChildren(...(setters.length ? setters.map(setterRow) : [none]));
}

export async function openSources() {
  const [{ sources, total }] = await Promise.all([ask("sources"), loadSetters()]);
  byId("source-rows").replaceChildren(...sources.map(sourceRow));
  byId("sources-facts").textContent = [...COUNTS, "left"].map((each) => `${total[each].toLocaleString()} ${each}`).join(" · ");
  editor.screen = "sources";
}

export function startSources() {
  archiveChanges.addEventListener("refresh", () => editor.inTurn(() => editor.screen === "sources" && openSources()));
}
