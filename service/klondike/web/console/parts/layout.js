/** The small pieces that screens are made of. */

import { fill, html } from "../dom.js";
import { addressOf } from "../navigation.js";
import { explain } from "./errors.js";

/** @import { Child } from "../dom.js" */
/** @import { Wanted } from "../navigation.js" */

/** @typedef {"good" | "warn" | "bad" | "info" | "plain"} Tone */

let toastTimer = 0;

/** Says how an action went. A failure stays until it is dismissed. @type {(message: string, failed?: boolean) => void} */
export function toast(message, failed = false) {
  const place = /** @type {HTMLElement} */ (document.getElementById("toast"));
  clearTimeout(toastTimer);
  const dismiss = () => fill(place);
  fill(place, html("p", { class: failed && "failed" }, message, failed && button("Dismiss", dismiss)));
  if (!failed) toastTimer = setTimeout(dismiss, 6000);
}

/** Runs `work` unless the control is still busy. It is not disabled, which would drop the focus.
 * @type {(control: HTMLElement, work: () => unknown) => Promise<void>} */
export async function whileBusy(control, work) {
  if (control.hasAttribute("aria-disabled")) return;
  control.setAttribute("aria-disabled", "true");
  try {
    await work();
  } finally {
    control.removeAttribute("aria-disabled");
  }
}

/** @type {(label: Child, work: () => unknown, kind?: "primary" | "danger") => HTMLButtonElement} */
export function button(label, work, kind) {
  const click = () => whileBusy(element, work).catch((error) => toast(explain(error), true));
  /** @type {HTMLButtonElement} */
  const element = html("button", { type: "button", class: kind, click }, label);
  return element;
}

/** @type {(title: Child, ...children: Child[]) => HTMLElement} */
export const card = (title, ...children) =>
  html("section", { class: "card" }, title && html("h2", {}, title), ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const row = (...children) => html("div", { class: "row" }, ...children);

/** Side by side where there is room. @type {(...children: Child[]) => HTMLElement} */
export const columns = (...children) => html("div", { class: "columns" }, ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const stack = (...children) => html("div", { class: "stack" }, ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const note = (...children) => html("p", { class: "quiet" }, ...children);

/** @type {(text: string, tone?: Tone) => HTMLElement} */
export const badge = (text, tone = "plain") => html("span", { class: `badge ${tone}` }, text);

/** @type {(tone: Tone, ...children: Child[]) => HTMLElement} */
export const banner = (tone, ...children) => html("div", { class: `banner ${tone}` }, ...children);

/** Someone's own words, which may run right to left, kept from reordering what is around them. @param {string} text */
export const named = (text) => html("bdi", {}, text);

/** @param {string} text */
export const code = (text) => html("code", {}, text);

/** @type {(summary: Child, ...children: Child[]) => HTMLDetailsElement} */
export const folded = (summary, ...children) => html("details", {}, html("summary", {}, summary), ...children);

/** @typedef {[string, Child] | false | null | undefined} Fact */

/** @type {(kind: string) => (...pairs: Fact[]) => HTMLElement} */
const pairList =
  (kind) =>
  (...pairs) =>
    html(
      "dl",
      { class: kind },
      pairs.map((pair) => pair && html("div", {}, html("dt", {}, pair[0]), html("dd", {}, pair[1]))),
    );

export const facts = pairList("facts");
/** A few figures, in large type. */
export const figures = pairList("figures");

/** @type {(label: string, items: [label: string, current: boolean, screen: string, query?: Wanted][]) => HTMLElement} */
export const tabs = (label, items) =>
  html(
    "nav",
    { class: "tabs", "aria-label": label },
    items.map(([text, current, screen, query]) =>
      html("a", { href: addressOf(screen, query), "aria-current": current && "page", "data-key": text }, text),
    ),
  );

/** Text to take elsewhere, with a button that copies it. @type {(label: string, text: string) => HTMLElement} */
export function copyable(label, text) {
  const shown = html("pre", {}, text);
  const copy = button("Copy", async () => {
    getSelection()?.selectAllChildren(shown);
    // Pages on plain HTTP have no clipboard API.
    if (navigator.clipboard) await navigator.clipboard.writeText(text);
    else document.execCommand("copy");
    copy.textContent = "Copied";
  });
  return html("div", { class: "copyable", role: "group", "aria-label": label }, html("b", {}, label), shown, copy);
}

/** @type {(name: string, type: string, content: string | Blob) => void} */
export function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Reading the reply drops its byte order mark, without which Excel garbles names.
 * @type {(name: string, text: string) => void} */
export const downloadCsv = (name, text) => download(`${name}.csv`, "text/csv", `\uFEFF${text}`);
