/** Scores and goals. */

import { rankOf, SUITS, suitOf } from "../moves.js";

/** @import { Card } from "../index.js" */
/** @import { Position } from "./position.js" */

/** @param {Position} position */
export const cardsPlayed = ({ foundations }) => Object.values(foundations).flat().length;

/** @param {Position} position */
export const isWindows = ({ rules }) => rules.scoring.startsWith("windows");

export const TURNED_UP_POINTS = 5;

/** What Windows scoring gives for carrying a card. @type {(from: string, to: string) => number} */
export function windowsPoints(from, to) {
  if (to === "foundation") return 10;
  return from === "waste" ? 5 : from === "foundation" ? -15 : 0;
}

/** What a recycle would take from the Windows score. @param {Position} position */
export const recycleCost = ({ rules, windows }) => (rules.draw === 1 ? Math.max(0, Math.min(100, windows)) : 0);

/** Under the game's own system, which may be `none`. @param {Position} position */
export function scoreOf(position, elapsedMs = 0) {
  const { windows, rules } = position;
  if (rules.scoring === "vegas") return 5 * cardsPlayed(position) - 52;
  if (rules.scoring !== "windows-timed") return rules.scoring === "windows" ? windows : null;
  const seconds = Math.floor(elapsedMs / 1000);
  const penalty = Math.max(0, Math.min(2 * Math.floor(seconds / 10), windows));
  const bonus = cardsPlayed(position) === 52 && seconds >= 30 ? Math.floor(700_000 / seconds) : 0;
  return windows - penalty + bonus;
}

/** The cards that a goal is about. @param {Position} position */
export function namedCards({ goal }) {
  if (goal.type === "rank") return /** @type {Card[]} */ (SUITS.map((suit) => goal.rank + suit));
  return goal.type === "card" ? [goal.card] : [];
}

/** @type {(position: Pick<Position, "foundations">, card: Card) => boolean} */
export const isHome = ({ foundations }, card) => foundations[suitOf(card)].length > rankOf(card);

/** @param {Position} position */
export function meetsGoal(position) {
  const { goal } = position;
  if (goal.type === "score") return (scoreOf(position) ?? 0) >= goal.points;
  if (goal.type === "win" || goal.type === "cards")
    return cardsPlayed(position) >= (goal.type === "win" ? 52 : goal.count);
  const home = namedCards(position).filter((card) => isHome(position, card));
  return home.length >= (goal.type === "rank" ? goal.count : 1);
}

/** A move that was undone stays spent. @param {Position} position */
export const movesLeft = ({ move_limit: limit, moves, undos }) => (limit === null ? null : limit - moves - undos);
