/** A labelled line of text with a button that copies it. */

import { html } from "./dom.js";

/** @type {(words: import("../languages/words.js").Words, label: string, text: string) => HTMLElement} */
export function copyField({ t }, label, text) {
  const field = html("input", { readonly: true, dir: "auto", value: text, focus: () => field.select() });
  const button = html("button", { type: "button", "aria-live": "polite", click: () => void copy() }, t("copy"));
  const note = html("small", { "aria-live": "polite" });
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = t("copied");
    } catch {
      // There is no clipboard on plain HTTP or in most iframes, so leave the text selected.
      field.focus();
      note.textContent = t("copy.byHand");
    }
  }
  return html("div", { class: "copy" }, html("label", {}, label, field), button, note);
}
