/** Questions and secrets, shown above the screen. */

import { html, newId } from "../dom.js";
import { form } from "./forms.js";
import { button, copyable, row } from "./layout.js";

/** @import { Child } from "../dom.js" */

/** @type {(title: Child, ...children: Child[]) => HTMLDialogElement} */
export function modal(title, ...children) {
  const id = newId();
  const close = () => dialog.remove();
  /** @type {HTMLDialogElement} */
  const dialog = html("dialog", { "aria-labelledby": id, close }, html("h2", { id }, title), ...children);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Browsers let a page refuse only the first `cancel`, so Escape is stopped before it becomes one.
 * @type {(dialog: HTMLDialogElement, isHeld: () => boolean) => void} */
function holdOpen(dialog, isHeld) {
  const closed = new AbortController();
  const stop = (/** @type {Event} */ event) => isHeld() && event.preventDefault();
  addEventListener("keydown", (event) => event.key === "Escape" && dialog === topmost() && stop(event), {
    signal: closed.signal,
  });
  dialog.addEventListener("cancel", stop);
  dialog.addEventListener("close", () => closed.abort());
}

const topmost = () => [...document.querySelectorAll("dialog")].at(-1);

/** @type {(dialog: HTMLDialogElement) => Promise<boolean>} */
const answerOf = (dialog) =>
  new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));

/**
 * Says what will happen, and does `work` if the person agrees. If that fails, the question stays, with the error.
 * @param {object} question
 * @param {Child} question.title
 * @param {Child} [question.text]
 * @param {string} question.verb
 * @param {HTMLElement[]} [question.fields]
 * @param {boolean} [question.danger]
 * @param {() => Promise<unknown>} [question.work]
 * @returns {Promise<boolean>} whether it was done
 */
export function ask({ title, text, verb, fields = [], danger = true, work }) {
  let working = false;
  async function save() {
    working = true;
    await work?.().finally(() => (working = false));
    dialog.close("yes");
  }
  // Once the request has gone, to close the question would only hide what became of it.
  const cancel = button("Cancel", () => working || dialog.close());
  const question = form({ verb, save, danger, buttons: [cancel] }, fields);
  const dialog = modal(title, text && html("p", {}, text), question);
  holdOpen(dialog, () => working);
  if (!fields.length) cancel.focus();
  return answerOf(dialog);
}

/** @type {(title: Child, secrets: Record<string, string | undefined>, ...more: Child[]) => Promise<unknown>} */
export function showOnce(title, secrets, ...more) {
  const shown = Object.entries(secrets).map(([label, secret]) => secret && copyable(label, secret));
  const warning = html("p", {}, "Copy this now, and keep it safe. It cannot be shown again.");
  const dialog = modal(title, warning, shown, ...more, row(button("I have kept it", () => dialog.close(), "primary")));
  holdOpen(dialog, () => true);
  // This holds it against a phone's Back gesture too.
  dialog.setAttribute("closedby", "none");
  return answerOf(dialog);
}
