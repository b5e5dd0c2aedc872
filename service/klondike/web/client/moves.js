/** Which moves the rules allow, and what they do to a table, on which some cards may be unknown. */

/** @import { Action, Card, Reason } from "./index.js" */
/** @import { CardMove, Table } from "./internal.js" */

export const RANKS = "A23456789TJQK";
export const SUITS = /** @type {const} */ (["C", "D", "H", "S"]);
export const TABLEAU = ["t1", "t2", "t3", "t4", "t5", "t6", "t7"];

/** The ace is 0. @param {string} card */
export const rankOf = (card) => RANKS.indexOf(card[0]);
export const suitOf = (/** @type {string} */ card) => /** @type {typeof SUITS[number]} */ (card[1]);
const isRed = (/** @type {string} */ card) => "DH".includes(card[1]);

/** @type {(card: string, base: string) => boolean} */
export const buildsOn = (card, base) => rankOf(card) + 1 === rankOf(base) && isRed(card) !== isRed(base);

/** The foundations that take a card now. @type {(table: Table, card: Card) => string[]} */
export function takers({ foundations }, card) {
  if (!Array.isArray(foundations)) return foundations[suitOf(card)].length === rankOf(card) ? ["foundation"] : [];
  const fits = (/** @type {{card: string}[]} */ pile) =>
    pile.length === rankOf(card) && (!pile.length || pile[0].card[1] === card[1]);
  return foundations.flatMap((pile, n) => (fits(pile) ? [`f${n + 1}`] : []));
}

/** Each pile's cards that can be picked up. @type {(table: Table) => [string, (Card | null)[]][]} */
function sources({ tableau, waste, foundations }) {
  const tops = Array.isArray(foundations) ? [] : SUITS.map((suit) => ["foundation", foundations[suit].slice(-1)]);
  return /** @type {any} */ ([...tableau.map(({ up }, n) => [TABLEAU[n], up]), ["waste", waste.slice(-1)], ...tops]);
}

/** Where a card lies, and the run that moves with it. @type {(table: Table, card: Card) => {from: string, run: (Card | null)[]}} */
export function locate(table, card) {
  const [from, cards] = sources(table).find(([, pile]) => pile.includes(card)) ?? ["", []];
  return { from, run: cards.slice(cards.indexOf(card)) };
}

/** @type {(table: Table, card: Card, from: string, size: number, to: string) => Reason | null} */
function misfit(table, card, from, size, to) {
  const { tableau, rules } = table;
  const target = tableau[TABLEAU.indexOf(to)];
  if (!target) {
    if (!takers(table, card).some((pile) => to === pile || to === "foundation")) return "does_not_fit";
    return size > 1 ? "one_card_only" : null;
  }
  if (from === "foundation" && !rules.take_back) return "take_back_not_allowed";
  const base = target.up.at(-1);
  if (base === null) return "not_seen_yet";
  if (!base && card[0] !== "K") return "king_only";
  if (base && !buildsOn(card, base)) return "does_not_fit";
  return !rules.partial_runs && size < tableau[TABLEAU.indexOf(from)]?.up.length ? "whole_run_only" : null;
}

/** Why a move, draw or recycle is illegal, or `null`. @type {(table: Table, action: Action) => Reason | null} */
export function refusal(table, action) {
  if (action.type === "draw") return table.stock.length ? null : "stock_empty";
  if (action.type === "recycle") {
    if (table.stock.length) return "stock_not_empty";
    return !table.waste.length ? "waste_empty" : table.recycles_left === 0 ? "no_passes_left" : null;
  }
  if (action.type !== "move") return "action_not_allowed";
  const { card, to, from: stated } = /** @type {CardMove} */ (action);
  const { from, run } = locate(table, card);
  if (!card || !from) return "card_not_available";
  return stated && stated !== from ? "wrong_source" : misfit(table, card, from, run.length, to);
}

/** In the service's order. @type {(table: Table) => any[]} */
export function legalMoves(table) {
  const moves = [];
  for (const [from, cards] of sources(table)) {
    const top = cards.at(-1);
    if (top) for (const to of takers(table, top)) moves.push({ type: "move", card: top, from, to });
    for (const [place, card] of cards.entries())
      for (const to of TABLEAU)
        if (card && !misfit(table, card, from, cards.length - place, to)) moves.push({ type: "move", card, from, to });
  }
  for (const type of /** @type {const} */ (["draw", "recycle"])) if (!refusal(table, { type })) moves.push({ type });
  return moves;
}

/** The table after a legal move, draw or recycle. A reshuffled stock is unknown. @type {<T extends Table>(table: T, action: Action) => T} */
export function after(table, action) {
  const { stock, waste, rules, recycles_left: left } = table;
  if (action.type === "draw") {
    const cards = stock.slice(-rules.draw).reverse();
    return { ...table, stock: stock.slice(0, -rules.draw), waste: [...waste, ...cards], waste_fan: cards.length };
  }
  if (action.type === "recycle") {
    const turned = waste.map((card) => (rules.reshuffle ? null : card)).reverse();
    return { ...table, stock: turned, waste: [], waste_fan: 0, pass: table.pass + 1, recycles_left: left && left - 1 };
  }

  const { card, to } = /** @type {CardMove} */ (action);
  const { from, run } = locate(table, card);
  const tableau = table.tableau.map(({ down, up }, n) => {
    if (TABLEAU[n] !== from) return { down, up: TABLEAU[n] === to ? [...up, ...run] : up };
    return up.length > run.length
      ? { down, up: up.slice(0, -run.length) }
      : { down: down.slice(0, -1), up: down.slice(-1) };
  });
  const next = { ...table, tableau };
  if (from === "waste") {
    next.waste = waste.slice(0, -1);
    next.waste_fan = next.waste.length && Math.max(1, table.waste_fan - 1);
  }
  const { foundations } = table;
  if (Array.isArray(foundations)) {
    const pile = to === "foundation" ? takers(table, card)[0] : to;
    next.foundations = foundations.map((old, n) =>
      `f${n + 1}` === pile ? [...old, { card, seat: table.seat ?? 0 }] : old,
    );
  } else if (to === "foundation" || from === "foundation") {
    const old = foundations[suitOf(card)];
    next.foundations = { ...foundations, [card[1]]: to === "foundation" ? [...old, card] : old.slice(0, -1) };
  }
  return next;
}

/** The piles as the player may see them. @param {Table} table */
export function shownPiles({ tableau, stock, waste, waste_fan, pass, recycles_left, rules }) {
  const hide = (/** @type {(Card | null)[]} */ cards) => cards.map((card) => (rules.thoughtful ? card : null));
  return {
    tableau: tableau.map(({ down, up }) => ({ down: hide(down), up })),
    stock: hide(stock),
    waste: rules.blind_draw ? [...hide(waste.slice(0, -1)), ...waste.slice(-1)] : waste,
    waste_fan,
    pass,
    recycles_left,
  };
}
