/** Forms that put each error beside its field, and keep what was typed. */

import { fill, html } from "../dom.js";
import { explain, FieldError, fieldErrors } from "./errors.js";
import { whileBusy } from "./layout.js";

/** @import { Child } from "../dom.js" */

const CONTROLS = "input, select, textarea";

export const hasUnsavedWork = () => document.querySelector("main form[data-unsaved]") !== null;

/** The field that `path` names, or else the nearest one that holds it or lies in it.
 * @type {(root: HTMLElement, path: string) => HTMLElement | undefined} */
function fieldAt(root, path) {
  const shown = [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".field"))].filter(
    (field) => !field.closest("[hidden]"),
  );
  /** @param {(name: string) => boolean} fits */
  const find = (fits) => shown.find((field) => field.dataset.name?.split(" ").some(fits));
  return (
    find((name) => name === path) ??
    find((name) => path.startsWith(`${name}.`)) ??
    find((name) => name.startsWith(`${path}.`))
  );
}

/** @type {(root: HTMLElement, general: HTMLElement, error: unknown) => void} */
function showErrors(root, general, error) {
  const errors = Object.entries(fieldErrors(error));
  if (!errors.length) general.append(explain(error));
  for (const [path, messages] of errors) {
    const field = fieldAt(root, path);
    // One of a list of lines is named by its number.
    const line = field?.querySelector("textarea") && /\.(\d+)$/.exec(path)?.[1];
    const place = line ? `Line ${Number(line) + 1}: ` : field ? "" : `${path}: `;
    (field?.querySelector(".error") ?? general).append(`${place}${messages.join(" ")} `);
    field?.querySelector(CONTROLS)?.setAttribute("aria-invalid", "true");
    for (let fold = field?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
  }
  /** @type {HTMLElement | null} */ (root.querySelector("[aria-invalid]"))?.focus();
}

/** @param {HTMLElement} root */
function checkFilledIn(root) {
  for (const control of /** @type {NodeListOf<HTMLInputElement>} */ (root.querySelectorAll(CONTROLS))) {
    const name = control.closest(".field")?.getAttribute("data-name")?.split(" ")[0];
    if (!name || control.closest("[hidden]")) continue;
    if (control.validity.badInput) throw new FieldError(name, "This is not complete.");
    if (control.required && !control.value.trim()) throw new FieldError(name, "Fill this in.");
  }
}

/**
 * @param {object} options
 * @param {string} options.verb on the button that sends it
 * @param {() => Promise<unknown> | void} options.save may throw, or resolve to `false` if nothing was saved
 * @param {Record<string, () => Promise<unknown>>} [options.trials] more buttons that check the fields, and save nothing
 * @param {HTMLElement[]} [options.buttons]
 * @param {boolean} [options.danger]
 * @param {boolean} [options.guarded] whether leaving it unsaved asks first
 * @param {Child[]} children
 */
export function form({ verb, save, trials = {}, buttons = [], danger = false, guarded = true }, ...children) {
  const general = html("p", { class: "error", role: "alert" });
  const sender = html("button", { class: danger ? "danger solid" : "primary" }, verb);

  /** @type {(control: HTMLElement, work: () => unknown) => Promise<void>} */
  const attempt = (control, work) =>
    whileBusy(control, async () => {
      for (const message of element.querySelectorAll(".error")) fill(message);
      for (const wrong of element.querySelectorAll("[aria-invalid]")) wrong.removeAttribute("aria-invalid");
      try {
        checkFilledIn(element);
        await work();
      } catch (error) {
        showErrors(element, general, error);
      }
    });

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    void attempt(sender, async () => (await save()) !== false && element.removeAttribute("data-unsaved"));
  }

  const others = Object.entries(trials).map(([label, work]) =>
    html("button", { type: "button", click: (event) => attempt(event.currentTarget, work) }, label),
  );
  const input = () => element.toggleAttribute("data-unsaved", guarded);
  const foot = html("div", { class: "row" }, sender, others, buttons);
  /** @type {HTMLFormElement} */
  const element = html("form", { novalidate: true, submit, input }, ...children, general, foot);
  return element;
}
