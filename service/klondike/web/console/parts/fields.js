/** Labelled inputs, each with its explanation and a place for its error. */

import { html, newId } from "../dom.js";

/** @import { Child } from "../dom.js" */

/**
 * `name` is the field's path in the request, or several with spaces between. Errors find it by that.
 * @typedef {{name: string, label: string, help?: Child}} Labelled
 */
/**
 * @template Value
 * @typedef {{element: HTMLElement, control: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement, read: () => Value}} Field
 */

/** @type {(labelled: Labelled, control: HTMLElement, ...beside: Child[]) => HTMLElement} */
export function labelled({ name, label, help }, control, ...beside) {
  const id = (control.id = newId());
  control.setAttribute("aria-describedby", `${id}-error ${id}-help`);
  return html(
    "div",
    { class: "field", "data-name": name },
    html("label", { for: id }, label),
    html("div", { class: "control" }, control, ...beside),
    html("p", { class: "error", id: `${id}-error` }),
    html("p", { class: "help", id: `${id}-help` }, help),
  );
}

/** @type {(options: Labelled & {value?: string | number | null} & Record<string, any>) => Field<string>} */
export function textField({ name, label, help, value, ...attributes }) {
  const exact = { autocomplete: "off", autocapitalize: "off", spellcheck: "false", dir: "auto" };
  const control = attributes.rows
    ? html("textarea", { ...exact, ...attributes })
    : html("input", { type: "text", ...exact, ...attributes });
  control.value = String(value ?? "");
  return { element: labelled({ name, label, help }, control), control, read: () => control.value.trim() };
}

/**
 * @template Value
 * @param {Labelled & {choices: [Value, string][], value?: Value, change?: (value: Value) => void}} options
 * @returns {Field<Value>}
 */
export function choiceField({ choices, value, change, ...label }) {
  const options = choices.map(([one, text]) => html("option", { value: String(one), selected: one === value }, text));
  const read = () => choices[control.selectedIndex][0];
  /** @type {HTMLSelectElement} */
  const control = html("select", { "data-key": label.label, change: () => change?.(read()) }, options);
  return { element: labelled(label, control), control, read };
}

/** @type {(options: Labelled & {value?: boolean}) => Field<boolean>} */
export function checkField({ value, ...label }) {
  const control = html("input", { type: "checkbox", checked: value });
  const element = labelled(label, control);
  element.classList.add("check");
  return { element, control, read: () => control.checked };
}

/** What is not a whole number goes as typed, for the service to refuse by name. @param {string} text */
export const wholeOrText = (text) => (/^-?\d+$/.test(text) ? Number(text) : text);

/** Lays fields out in as many columns as fit. @type {(...children: Child[]) => HTMLElement} */
export const fieldGrid = (...children) => html("div", { class: "fields" }, ...children);
