// Draws a view as buttons. A tap plays a card to its foundation, or else to the next pile that takes it.

/** @import { Action, Card } from "klondike-client" */
/** @import { LocalView } from "klondike-client/offline" */

/** @type {Record<string, string[]>} */
const SUITS = { C: ["♣", "clubs"], D: ["♦", "diamonds"], H: ["♥", "hearts"], S: ["♠", "spades"] };
/** @type {Record<string, string>} */
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };

/** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** @type {(view: LocalView, card: Card) => Action | undefined} */
function bestMove(view, card) {
  const moves = view.legal_moves.flatMap((move) => (move.type === "move" && move.card === card ? [move] : []));
  return moves.find(({ to }) => to === "foundation") ?? moves.find(({ from = "", to }) => to > from) ?? moves[0];
}

/** @type {(table: HTMLElement, view: LocalView, play: (action: Action) => void) => void} */
export function drawTable(table, view, play) {
  /** @type {(id: string, name: string, made: HTMLElement, action?: Action) => HTMLElement} */
  function control(id, name, made, action) {
    made.setAttribute("aria-label", name);
    return Object.assign(made, { id, onclick: () => action && play(action) });
  }

  /** @param {Card | null} card */
  function drawCard(card) {
    if (!card) return element("div", "card back");
    const [rank, [symbol, suit]] = [card[0], SUITS[card[1]]];
    const face = [element("b", "", rank.replace("T", "10"), symbol), element("i", "", symbol)];
    return control(
      card,
      `${RANKS[rank] ?? rank} of ${suit}`,
      element("button", `card ${suit}`, ...face),
      bestMove(view, card),
    );
  }

  const pile = (/** @type {(Card | null)[]} */ cards) => element("div", "pile", ...cards.map(drawCard));
  const turn = view.legal_moves.find(({ type }) => type !== "move");
  const stock = view.stock.length ? element("button", "card back") : element("button", "card empty", turn ? "↻" : "");

  const focused = document.activeElement?.id;
  table.replaceChildren(
    element("div", "pile", control("stock", `Stock of ${view.stock.length} cards`, stock, turn)),
    pile(view.waste.slice(-1)),
    element("div", ""),
    ...Object.values(view.foundations).map((cards) => pile(cards.slice(-1))),
    ...view.tableau.map(({ down, up }) => pile([...down, ...up])),
  );
  if (focused) document.getElementById(focused)?.focus();
}
