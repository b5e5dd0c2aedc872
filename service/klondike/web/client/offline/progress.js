/** Whether a game is dead: no progress can be had, and the stock has nothing new to show. */

import { buildsOn, RANKS, rankOf, SUITS } from "../moves.js";
import { isHome, namedCards } from "./scoring.js";

/** @import { Action } from "../index.js" */
/** @import { Position } from "./position.js" */

/** If this many positions do not settle it, the game goes on. */
const SEARCH_LIMIT = 2000;

/**
 * @typedef {object} Node
 * @property {string[][]} runs each pile's face-up cards
 * @property {Record<string, number>} heights of the foundations, by suit
 */

/** The cards of the stock and waste that can come to the top if none is played. @param {Position} position */
function withinReach({ waste, stock, rules, recycles_left: left }) {
  const talon = [...waste, ...[...stock].reverse()];
  const tops = (/** @type {number} */ turned) =>
    talon.filter(
      (_, place) => place + 1 === talon.length || (place + 1 >= turned && (place + 1 - turned) % rules.draw === 0),
    );
  return [...tops(waste.length), ...(left === 0 ? [] : tops(0))];
}

/** @type {(card: string, run: string[]) => boolean} */
const fitsOn = (card, run) => (run.length ? buildsOn(card, run[run.length - 1]) : card[0] === "K");

/** @param {Node} node */
const heightOf = ({ heights }) => Object.values(heights).reduce((sum, height) => sum + height);

/** The order of the piles does not count. @param {Node} node */
const keyOf = ({ runs, heights }) => `${runs.map((run) => run.join("")).sort()} ${Object.values(heights)}`;

/** The positions one move on, among the face-up cards and the foundations. @type {(node: Node, rules: Position["rules"]) => Generator<Node>} */
function* successors({ runs, heights }, rules) {
  /** @param {Record<number, string[]>} changes */
  const changed = (changes) => runs.map((run, n) => changes[n] ?? run);
  for (const [from, run] of runs.entries()) {
    const top = run.at(-1);
    if (top && heights[top[1]] === rankOf(top))
      yield { runs: changed({ [from]: run.slice(0, -1) }), heights: { ...heights, [top[1]]: rankOf(top) + 1 } };
    for (const [place, card] of (rules.partial_runs ? run : run.slice(0, 1)).entries())
      for (const [to, base] of runs.entries())
        if (fitsOn(card, base))
          yield { runs: changed({ [from]: run.slice(0, place), [to]: [...base, ...run.slice(place)] }), heights };
  }
  for (const suit of rules.take_back ? SUITS.filter((one) => heights[one]) : []) {
    const card = RANKS[heights[suit] - 1] + suit;
    for (const [to, base] of runs.entries())
      if (fitsOn(card, base))
        yield { runs: changed({ [to]: [...base, card] }), heights: { ...heights, [suit]: heights[suit] - 1 } };
  }
}

/**
 * False where a live game is sure to be live still, which spares most searches.
 * @type {(before: Position, action: Action, now: Position) => boolean}
 */
export function mayHaveDied(before, action, now) {
  const { rules, waste, pass } = before;
  // Going round the stock in step with a fresh pass keeps the same cards within reach.
  const inStep = action.type === "recycle" || waste.length % rules.draw === 0;
  if (action.type !== "move") return !(inStep && rules.passes === null && pass > 1);
  // A move that uncovers nothing, and neither fills nor empties a pile, can be reversed.
  const shape = (/** @type {Position} */ { tableau }) =>
    [tableau.flatMap(({ down }) => down).length, tableau.filter(({ up }) => up.length).length].join();
  return action.to === "foundation" || waste.length !== now.waste.length || shape(before) !== shape(now);
}

/** @param {Position} position */
export function isDead(position) {
  const { rules, stock, waste, tableau, foundations } = position;
  if (stock.length && (position.pass === 1 || rules.reshuffle)) return false;
  if (rules.reshuffle && waste.length && position.recycles_left !== 0) return false;

  const reach = withinReach(position);
  const covers = tableau.flatMap(({ down, up }) => (down.length ? [up[0]] : []));
  const prizes = [...covers, ...namedCards(position).filter((card) => !isHome(position, card))];
  /** @type {Node} */
  const start = {
    runs: tableau.map(({ up }) => up),
    heights: Object.fromEntries(SUITS.map((suit) => [suit, foundations[suit].length])),
  };

  /** @param {Node} node */
  function offersProgress(node) {
    const goesUp = (/** @type {string} */ card) => node.heights[card[1]] === rankOf(card);
    const builds = (/** @type {string} */ card) => node.runs.some((run) => fitsOn(card, run));
    // Putting back a card that was taken down gains nothing.
    const gains = (/** @type {any} */ card) => heightOf(node) === heightOf(start) || prizes.includes(card);
    const tops = node.runs.flatMap((run) => run.slice(-1));
    return reach.some(goesUp) || [...reach, ...covers].some(builds) || tops.some((top) => goesUp(top) && gains(top));
  }

  if (offersProgress(start)) return false;
  const seen = new Map([[keyOf(start), start]]);
  for (const node of seen.values()) {
    for (const next of successors(node, rules)) {
      const key = keyOf(next);
      if (seen.has(key)) continue;
      if (offersProgress(next)) return false;
      seen.set(key, next);
    }
    if (seen.size > SEARCH_LIMIT) return false;
  }
  return true;
}
