/** Cards, piles, events and refusals in words, for the screen and for screen readers. */

import { isFoundation, isRivals, RIVAL, SUITS } from "./position.js";

/** @import { KlondikeError } from "../client/index.js" */
/** @import { Words } from "../languages/words.js" */
/** @import { Card, GameEvent, Goal, Position } from "./types.js" */

/** @type {(words: Words, rank: string) => string} */
const rankName = ({ t, number }, rank) => ("AJQK".includes(rank) ? t(`rank.${rank}`) : number(Number(rank) || 10));

/** @type {(words: Words, card: Card | null | undefined) => string} */
export const cardName = (words, card) =>
  card ? words.t("card", { rank: rankName(words, card[0]), suit: words.t(`suit.${card[1]}`) }) : words.t("card.hidden");

/** @type {(words: Words, name: string) => string} */
export const variantName = (words, name) => (words.has(`variant.${name}`) ? words.t(`variant.${name}`) : name);

/** A player's name, kept from reordering the sentence around it. @param {string} name */
export const isolated = (name) => `\u2068${name}\u2069`;

/** The service has English names for those who have none. @type {(words: Words, name: string) => string} */
export const playerName = ({ t }, name) =>
  name === "Player" ? t("unnamed") : name === "Former player" ? t("unnamed.former") : name;

/** Where a card goes, as the API names it. @type {(words: Words, pile?: string) => string} */
export const destination = ({ t }, pile = "") =>
  isFoundation(pile) ? t("to.foundation") : t("to.pile", { n: Number(pile[1]) });

/** @type {(words: Words, position: Position, pile: string) => string} */
export function pileName({ t }, { double }, pile) {
  const own = pile.replace(RIVAL, "");
  const n = Number(own[1]);
  if (isFoundation(own))
    return double ? t("pile.shared", { n }) : t("pile.foundation", { suit: t(`suit.${SUITS[n - 1]}`) });
  const name = t(n ? "pile.tableau" : `pile.${own}`, { n });
  return isRivals(pile) ? t("pile.rivals", { pile: name }) : name;
}

/** @type {(words: Words, position: Position) => string} */
export function stockName({ t }, { piles, recyclesLeft }) {
  if (piles.stock.length) return t("stock.cards", { count: piles.stock.length });
  if (!piles.waste.length) return t("pile.empty", { pile: t("pile.stock") });
  return t(recyclesLeft === 0 ? "stock.spent" : "stock.recycle");
}

/** @type {(words: Words, event: GameEvent) => string} */
export function narrate(words, { type, cards = [], to }) {
  if (!words.has(`event.${type}`)) return "";
  const card = cardName(words, type === "drew" ? cards.at(-1) : cards[0]);
  const key = type === "moved" && cards.length > 1 ? "event.movedRun" : `event.${type}`;
  return words.t(key, { card, count: cards.length - 1, to: type === "moved" ? destination(words, to) : "" });
}

/** Nothing for a plain win. @type {(words: Words, goal?: Goal | null) => string} */
export function goalName(words, goal) {
  if (!goal || !words.has(`goal.${goal.type}`)) return "";
  const [card, rank] = [goal.card && cardName(words, goal.card), goal.rank && rankName(words, goal.rank)];
  return words.t(`goal.${goal.type}`, { count: goal.count ?? goal.points, card, rank });
}

/**
 * Why something failed. A mistake in a site's attributes keeps the service's own words.
 * @type {(words: Words, error: unknown) => string}
 */
export function explain(words, error) {
  if (!(error instanceof Error)) return String(error);
  if (!("problem" in error)) return error.message;
  const { code, problem } = /** @type {KlondikeError} */ (error);
  const { reason, errors } = problem;
  const key = [reason, errors?.name && "name", code].map((one) => `refusal.${one}`).find((one) => words.has(one));
  return key ? words.t(key) : error.message;
}
