/** What the page's sections share. */

import { assign, html } from "../board/dom.js";
import { explain } from "../board/names.js";
import { words } from "./service.js";

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} kind
 */
export function find(parent, selector, kind) {
  const found = parent.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** Does some work for a section, and shows there why it failed. @type {(section: Element, work: () => unknown) => Promise<void>} */
export async function reporting(section, work) {
  let trouble = null;
  try {
    await work();
  } catch (error) {
    trouble = html("p", { role: "alert" }, explain(words, error));
  }
  section.querySelector("[role=alert]")?.remove();
  if (trouble) section.append(trouble);
}

/** Presses are ignored until the work is done. @type {(button: HTMLButtonElement, work: () => unknown) => HTMLButtonElement} */
export function onPress(button, work) {
  button.addEventListener("click", async () => {
    if (button.hasAttribute("aria-disabled")) return;
    assign(button, { "aria-disabled": "true" });
    await reporting(button.closest("section") ?? document.body, work);
    assign(button, { "aria-disabled": null });
  });
  return button;
}
