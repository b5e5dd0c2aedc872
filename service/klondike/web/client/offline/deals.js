/** Seeds, decks, reshuffles and variants, as docs/rules.md gives them. */

import { KlondikeError } from "../errors.js";
import { RANKS, SUITS } from "../moves.js";
import { sha256 } from "../sha256.js";

/** @import { Card, Game } from "../index.js" */
/** @import { Terms } from "./index.js" */

const CARDS = /** @type {Card[]} */ ([...RANKS].flatMap((rank) => SUITS.map((suit) => rank + suit)));

/** @type {Game["rules"]} */
const CLASSIC = {
  draw: 3,
  passes: null,
  reshuffle: false,
  blind_draw: false,
  partial_runs: true,
  take_back: true,
  thoughtful: false,
  undo: true,
  scoring: "none",
};

/** @type {Record<string, Partial<Game["rules"]>>} */
const VARIANTS = {
  classic: {},
  "turn-one": { draw: 1 },
  "three-passes": { passes: 3 },
  "one-pass": { passes: 1 },
  bicycle: { partial_runs: false, take_back: false },
  thoughtful: { thoughtful: true },
  vegas: { draw: 1, passes: 1, scoring: "vegas", undo: false },
  "vegas-three": { passes: 3, scoring: "vegas", undo: false },
  windows: { scoring: "windows" },
  "windows-turn-one": { draw: 1, scoring: "windows" },
};

/** @type {(holds: unknown, detail: string) => asserts holds} */
export const demand = (holds, detail) => {
  if (!holds) throw new KlondikeError({ code: "invalid_request", status: 422, detail });
};

/** @type {(cards: Card[], salt: string) => Card[]} */
const shuffled = (cards, salt) =>
  cards
    .map((card) => sha256(`klondike/1:${salt}:${card}`) + card)
    .sort()
    .map((entry) => /** @type {Card} */ (entry.slice(-2)));

/** @param {string | number} seed */
export function cleanSeed(seed) {
  const cleaned = String(seed)
    .replace(/^[\t-\r ]+|[\t-\r ]+$/g, "")
    .normalize("NFC");
  demand(cleaned && [...cleaned].length <= 128, "A seed has 1 to 128 characters, not counting outer spaces.");
  return cleaned;
}

/** @param {string | number} seed */
export const deckOf = (seed) => shuffled(CARDS, cleanSeed(seed));

/** @param {Card[]} deck */
export function checkDeck(deck) {
  demand(deck.length === 52 && CARDS.every((card) => deck.includes(card)), "A deck holds each of the 52 cards once.");
  return [...deck];
}

/** The stock with which that pass begins, bottom card first. @type {(deck: Card[], waste: Card[], pass: number) => Card[]} */
export const reshuffled = (deck, waste, pass) => shuffled(waste, `reshuffle:${deck.join("")}:${pass}`).reverse();

/** @type {(terms: Terms) => Game["rules"]} */
export function rulesOf({ variant, rules: overrides }) {
  const changes = VARIANTS[variant ?? "classic"];
  demand(changes, `${variant} is not a variant. Choose from ${Object.keys(VARIANTS).join(", ")}.`);
  // As in a request, null means "not given", except that it lifts a limit on passes.
  const given = Object.entries(overrides ?? {}).filter(
    ([name, value]) => value !== undefined && (value !== null || name === "passes"),
  );
  for (const [name] of given) demand(name in CLASSIC, `${name} is not a rule.`);
  const rules = { ...CLASSIC, ...changes, ...Object.fromEntries(given) };
  demand([1, 2, 3].includes(rules.draw), "draw must be 1, 2 or 3.");
  const { passes, scoring } = rules;
  demand(
    passes === null || (Number.isInteger(passes) && passes >= 1 && passes <= 99),
    "passes must be from 1 to 99, or null.",
  );
  demand(["none", "vegas", "windows", "windows-timed"].includes(scoring), `${scoring} is not a scoring system.`);
  demand(!rules.reshuffle || passes, "reshuffle needs a limit on passes. Set passes too.");
  demand(!rules.thoughtful || !rules.blind_draw, "thoughtful shows every card and blind_draw hides some. Choose one.");
  return rules;
}
