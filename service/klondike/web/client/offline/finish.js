/** Finishing in one action: send up whatever fits, else draw, else recycle. */

import { takers } from "../moves.js";
import { cardsPlayed, isWindows, movesLeft, recycleCost, scoreOf } from "./scoring.js";
import { step } from "./steps.js";

/** @import { Action, Card } from "../index.js" */
/** @import { Outcome, Position } from "./position.js" */

/** Up to this many unseen cards, every order of them is tried. */
const MOST_UNSEEN = 4;

/** @type {(position: Position) => Action} */
function nextStep(position) {
  const tops = [...position.tableau.map(({ up }) => up), position.waste].flatMap((pile) => pile.slice(-1));
  const card = tops.find((top) => takers(position, top).length);
  return card ? { type: "move", card, to: "foundation" } : { type: position.stock.length ? "draw" : "recycle" };
}

/** @type {(position: Position) => Outcome} */
export function finish(position) {
  const events = [];
  while (!position.end_reason) {
    const outcome = step(position, nextStep(position));
    position = outcome.position;
    events.push(...outcome.events);
  }
  return { position, events };
}

/** Whether it wins with no recycle that costs, reshuffles or leads nowhere. @param {Position} position */
function winsFreely(position) {
  for (let sizeAtRecycle = 0; !position.end_reason;) {
    const action = nextStep(position);
    if (action.type === "recycle") {
      const { rules, waste } = position;
      const costs = isWindows(position) && recycleCost(position) > 0;
      if (costs || position.recycles_left === 0 || rules.reshuffle || waste.length === sizeAtRecycle) return false;
      sizeAtRecycle = waste.length;
    }
    position = step(position, action).position;
  }
  return position.status === "won";
}

/** @type {(cards: Card[]) => Card[][]} */
const orders = (cards) =>
  cards.length
    ? cards.flatMap((first) => orders(cards.filter((card) => card !== first)).map((rest) => [first, ...rest]))
    : [[]];

/** However the unseen cards lie. False if they are too many. @type {(position: Position, holds: (one: Position) => boolean) => boolean} */
function forEveryOrder(position, holds) {
  const { rules, stock, waste, glimpsed } = position;
  const unseenStock = !rules.thoughtful && (position.pass === 1 || rules.reshuffle) ? stock : [];
  const unseen = rules.blind_draw ? [...waste, ...stock].filter((card) => !glimpsed.includes(card)) : unseenStock;
  if (unseen.length > MOST_UNSEEN) return false;
  return orders(unseen).every((order) => {
    const swap = (/** @type {Card} */ card) => order[unseen.indexOf(card)] ?? card;
    return holds({ ...position, stock: stock.map(swap), waste: waste.map(swap) });
  });
}

/** Only when it is sure to win at no cost, so that the offer itself reveals nothing. @param {Position} position */
export function canFinish(position) {
  const { rules, goal } = position;
  if (position.status !== "playing" || position.tableau.some(({ down }) => down.length)) return false;
  const [size, toPlay] = [position.stock.length + position.waste.length, 52 - cardsPlayed(position)];

  // At draw 1, each pass finds the lowest card that is left.
  const findsEach = rules.draw === 1 && (position.recycles_left ?? size) >= size && !isWindows(position);
  /** @type {Position} */
  const plain = { ...position, goal: { type: "win" }, move_limit: null };
  if (size && !findsEach && !forEveryOrder(plain, winsFreely)) return false;

  const pointsToCome = toPlay * (rules.scoring === "vegas" ? 5 : 10);
  if (goal.type === "score" && (scoreOf(position) ?? 0) + pointsToCome < goal.points) return false;
  // Each pass after this one plays a card, so the passes get shorter.
  const mostSteps = toPlay + size + ((size + 1) * (size + 2)) / 2;
  return (movesLeft(position) ?? Infinity) >= mostSteps || forEveryOrder(position, winsFreely);
}
