/** The fields that say where a deal comes from. */

import { choiceField, fieldGrid, textField } from "../parts/fields.js";

/** @type {(path: string, present?: {seed?: string, deck?: string[]}) => {element: HTMLElement, read: () => object}} */
export function dealFields(path, present = {}) {
  const required = true;
  const help =
    "Any text, also called a seed. The same word always gives the same cards, so pick one that nobody could guess.";
  const seed = textField({ name: `${path}seed`, label: "Code word", value: present.seed, required, help });
  const pasted = textField({
    name: `${path}import ${path}deck`,
    label: "The deal, as text",
    help: "52 cards, a PySol board, a Solvitaire deal or a ShootMe string.",
    value: present.deck?.join(" "),
    rows: 4,
    required,
  });
  const program = choiceField({
    name: `${path}number.program`,
    label: "Program",
    choices: [
      ["microsoft", "Microsoft"],
      ["pysolfc", "PySolFC"],
      ["kpat", "KPatience"],
      ["greenfelt", "Green Felt"],
    ],
  });
  const number = textField({
    name: `${path}number.value`,
    label: "Game number",
    required,
    help: "Anyone who has it can practise the deal.",
  });
  /** @type {Record<string, {label: string, fields: {element: HTMLElement}[], read: () => object}>} */
  const sources = {
    service: { label: "Let the service choose", fields: [], read: () => ({}) },
    seed: { label: "From a code word", fields: [seed], read: () => ({ seed: seed.read() }) },
    pasted: { label: "Pasted cards", fields: [pasted], read: () => ({ import: pasted.read() }) },
    number: {
      label: "Another program's game",
      fields: [program, number],
      read: () => ({ number: { program: program.read(), value: number.read() } }),
    },
  };
  const source = choiceField({
    name: `${path}source`,
    label: "Deal",
    help: "Players cannot see it before they play.",
    value: present.seed ? "seed" : present.deck ? "pasted" : "service",
    choices: Object.entries(sources).map(([key, { label }]) => [key, label]),
    change: reveal,
  });

  function reveal() {
    for (const [key, { fields }] of Object.entries(sources))
      for (const field of fields) field.element.hidden = key !== source.read();
  }

  reveal();
  const element = fieldGrid([source, seed, pasted, program, number].map((field) => field.element));
  return { element, read: () => sources[source.read()].read() };
}
