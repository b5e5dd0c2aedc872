/** Turns what the player asked for into an action, by looking it up in the moves that the table now allows. */

import { isMatch } from "../client/index.js";
import { isFoundation, pileOf } from "./position.js";

/** @import { View } from "../client/index.js" */
/** @import { Action, Card, CardMove, Wish } from "./types.js" */

/** @type {(view: View, card: Card) => CardMove[]} */
export function movesOf(view, card) {
  /** @type {Action[]} */
  const legal = view.legal_moves;
  return legal.flatMap((move) => (move.type === "move" && move.card === card ? [move] : []));
}

/** @param {CardMove} move */
export const targetOf = (move) => pileOf(move.to, move.card);

/** A foundation if possible, else the next pile to the right, so that tapping again tries the next. */
const bestOf = (/** @type {CardMove[]} */ moves) =>
  moves.find(({ to }) => isFoundation(to)) ?? moves.find(({ from = "", to }) => to > from) ?? moves.at(0);

/**
 * A drag that fits nowhere still gives its action, so that the refusal can say why.
 * @param {Wish} wish
 * @param {View} view
 * @param {Action | null} hinted which a tap on its card follows
 * @returns {Action | null} null for a tap on a card that can go nowhere
 */
export function actionFor(wish, view, hinted) {
  if (wish.type === "stock") {
    const { stock } = "seats" in view ? view.seats[view.seat ?? 0] : view;
    return { type: stock.length ? "draw" : "recycle" };
  }
  if (wish.type !== "card") return wish;
  const { card, onto } = wish;
  const moves = movesOf(view, card);
  if (!onto) return hinted?.type === "move" && hinted.card === card ? hinted : (bestOf(moves) ?? null);
  const exact = onto.flatMap((pile) => moves.filter((move) => targetOf(move) === pile));
  const anyFoundation = onto.some(isFoundation) ? moves.filter(({ to }) => isFoundation(to)) : [];
  const to = isFoundation(onto[0]) && !isMatch(view) ? "foundation" : onto[0];
  return exact.at(0) ?? anyFoundation.at(0) ?? /** @type {CardMove} */ ({ type: "move", card, to });
}
