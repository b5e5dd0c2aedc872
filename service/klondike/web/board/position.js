/** Games and matches as piles of cards, and what an event does to them. Nothing here knows which moves are legal. */

/** @import { View } from "../client/index.js" */
/** @import { Card, Game, GameEvent, Position, Schemas, Slot } from "./types.js" */

export const SUITS = /** @type {const} */ (["C", "D", "H", "S"]);
export const TABLEAU = ["t1", "t2", "t3", "t4", "t5", "t6", "t7"];
export const RIVAL = "rival-";

/** @param {string} pile */
export const isFoundation = (pile) => pile.startsWith("f");

/** @param {string} pile */
export const isRivals = (pile) => pile.startsWith(RIVAL);

/** A solo game's API has one `foundation`, where the table has one for each suit. */
export const pileOf = (/** @type {string} */ name, /** @type {Card | null | undefined} */ card) =>
  name === "foundation" ? `f${SUITS.findIndex((suit) => suit === card?.[1]) + 1}` : name;

/** @type {(position: Position, card: Card) => string | undefined} */
export const pileHolding = ({ piles }, card) =>
  Object.keys(piles).find((pile) => piles[pile].some((slot) => slot.card === card && !slot.rival));

/** @type {(cards: (Card | null)[], down?: boolean, rival?: boolean) => Slot[]} */
const slots = (cards, down = false, rival = false) => cards.map((card) => ({ card, down, rival }));

/** @type {(side: Pick<View<Game>, "tableau" | "stock" | "waste">, prefix: string) => Position["piles"]} */
function sidePiles({ tableau, stock, waste }, prefix) {
  const rival = prefix === RIVAL;
  const piles = { [`${prefix}stock`]: slots(stock, true, rival), [`${prefix}waste`]: slots(waste, false, rival) };
  tableau.forEach(({ down, up }, n) => {
    piles[prefix + TABLEAU[n]] = [...slots(down, true, rival), ...slots(up, false, rival)];
  });
  return piles;
}

/** A spectator sits behind seat 0. @type {(state: Schemas["ReplayedGame"] | View) => Position} */
export function positionOf(state) {
  const { rules } = state;
  if (!("seats" in state)) {
    const piles = sidePiles(state, "");
    SUITS.forEach((suit, n) => (piles[`f${n + 1}`] = slots(state.foundations[suit])));
    return { piles, fans: { waste: state.waste_fan }, rules, recyclesLeft: state.recycles_left, double: false };
  }
  const near = state.seat ?? 0;
  const [own, other] = [state.seats[near], state.seats[1 - near]];
  const piles = { ...sidePiles(own, ""), ...sidePiles(other, RIVAL) };
  state.foundations.forEach((pile, n) => {
    piles[`f${n + 1}`] = pile.map(({ card, seat }) => ({ card, down: false, rival: seat !== near }));
  });
  const fans = { waste: own.waste_fan, [`${RIVAL}waste`]: other.waste_fan };
  return { piles, fans, rules, recyclesLeft: own.recycles_left, double: true };
}

/**
 * The position after a `moved`, `flipped`, `drew` or `recycled`. Other events change nothing.
 * @param {Position} position
 * @param {Omit<GameEvent, "version">} event
 * @param {string} side `RIVAL` for an event of the far seat
 * @returns {Position}
 */
export function afterEvent(position, { type, cards = [], from, to }, side = "") {
  const piles = { ...position.piles };
  const [stock, waste, rival] = [`${side}stock`, `${side}waste`, side === RIVAL];
  let { recyclesLeft } = position;
  let fan = position.fans[waste];
  const [source, target] = [from ?? "", to ?? ""].map((pile) =>
    isFoundation(pile) ? pileOf(pile, cards[0]) : side + pile,
  );
  if (type === "moved" || type === "drew") {
    piles[source] = piles[source].slice(0, -cards.length);
    piles[target] = [...piles[target], ...slots(cards, false, rival)];
    if (type === "drew") fan = cards.length;
    else if (source === waste) fan = Math.max(1, fan - 1);
  } else if (type === "flipped") {
    piles[target] = [...piles[target].slice(0, -1), ...slots(cards, false, rival)];
  } else if (type === "recycled") {
    const turnedOver = piles[waste].map(({ card }) => (position.rules.thoughtful ? card : null)).reverse();
    Object.assign(piles, { [stock]: slots(turnedOver, true, rival), [waste]: [] });
    recyclesLeft &&= recyclesLeft - 1;
  }
  return { ...position, piles, fans: { ...position.fans, [waste]: fan }, recyclesLeft };
}

/**
 * The position after each move, draw, recycle or undo among a solo game's events.
 * @param {Position} start
 * @param {GameEvent[]} events
 */
export function frames(start, events) {
  /** @type {{position: Position, events: GameEvent[]}[]} */
  const all = [];
  const standing = [start];
  for (const event of events) {
    const now = standing[standing.length - 1];
    if (event.type === "undone") standing.pop();
    else if (event.type === "flipped") standing[standing.length - 1] = afterEvent(now, event);
    else if (event.from) standing.push(afterEvent(now, event));
    else continue;
    const earlier = event.type === "flipped" ? (all.pop()?.events ?? []) : [];
    all.push({ position: standing.at(-1) ?? start, events: [...earlier, event] });
  }
  return all;
}
