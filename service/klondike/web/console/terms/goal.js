/** The fields that set a goal. */

import { html } from "../dom.js";
import { capital } from "../format.js";
import { choiceField, textField, wholeOrText } from "../parts/fields.js";
import { cardName, RANKS, SUITS } from "./words.js";

/** @import { Schemas } from "../../client/index.js" */

/** @typedef {Schemas["Goal"]} Goal */

/** @type {[Goal["type"], string][]} */
const TYPES = [
  ["win", "Win with all 52 cards"],
  ["cards", "Put up a number of cards"],
  ["rank", "Put up cards of one rank"],
  ["card", "Put up one card"],
  ["score", "Reach a score"],
];
/** @type {Record<string, (keyof Goal)[]>} */
const NEEDS = { cards: ["count"], rank: ["rank", "count"], card: ["card"], score: ["points"] };

/**
 * @param {string} name
 * @param {Goal | undefined} given
 * @param {string} [inherited] what no choice means, if the goal may be left out
 */
export function goalFields(name, given, inherited) {
  const cards = Object.keys(SUITS).flatMap((suit) => Object.keys(RANKS).map((rank) => rank + suit));
  const whole = { inputmode: "numeric", required: true };
  const parts = {
    rank: choiceField({
      name: `${name}.rank`,
      label: "Which rank",
      value: given?.rank,
      choices: [..."A23456789TJQK"].map((rank) => [rank, capital(RANKS[rank])]),
    }),
    count: textField({ name: `${name}.count`, label: "How many cards", value: given?.count, ...whole }),
    card: choiceField({
      name: `${name}.card`,
      label: "Which card",
      value: given?.card,
      choices: cards.map((card) => [card, capital(cardName(card))]),
    }),
    points: textField({
      name: `${name}.points`,
      label: "Points",
      value: given?.points,
      help: "It needs rules with scoring.",
      ...whole,
    }),
  };
  /** @type {[Goal["type"] | undefined, string][]} */
  const choices = inherited ? [[undefined, inherited], ...TYPES] : TYPES;
  const help = "What counts as a win. Cards are put up on the foundations.";
  const type = choiceField({ name, label: "Goal", help, choices, value: given?.type, change: reveal });
  const needed = () => Object.entries(parts).filter(([part]) => NEEDS[type.read() ?? ""]?.some((one) => one === part));

  function reveal() {
    for (const field of Object.values(parts)) field.element.hidden = true;
    for (const [, field] of needed()) field.element.hidden = false;
  }

  function read() {
    const values = needed().map(([part, field]) => [part, part === "rank" ? field.read() : wholeOrText(field.read())]);
    return type.read() && { type: type.read(), ...Object.fromEntries(values) };
  }

  reveal();
  const elements = Object.values(parts).map((field) => field.element);
  return { element: html("div", { class: "together" }, type.element, elements), read };
}
