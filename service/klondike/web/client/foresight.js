/** How a game or match will look once the service has accepted the moves that it has not yet answered. */

import { after, legalMoves, locate, refusal, shownPiles } from "./moves.js";
import { isMatch, isOver, ownSide } from "./states.js";

/** @import { Action, Card, Reason, State, View } from "./index.js" */
/** @import { Table } from "./internal.js" */

/**
 * @typedef {object} Memory what the player has seen, beyond the state
 * @property {{table: Table, past: Memory["past"], scouts: boolean} | null} past the tables that undo leads back to
 * @property {(Card | null)[]} order the waste when it was last turned over
 */

/**
 * @typedef {object} More
 * @property {State} state
 * @property {Table} table
 * @property {Action[]} played
 * @property {boolean} scouts the last standing move showed a card, or may have
 * @property {boolean} blind only the service knows the table after those
 * @typedef {Memory & More} Sight
 */

/** @type {Memory} */
export const NO_MEMORY = { past: null, order: [] };

/** @type {(state: State, memory: Memory) => Sight} */
export function sightOf(state, { past, order }) {
  /** @type {Table} */
  const table = { ...state, ...ownSide(state) };
  if (!isMatch(state) && !state.rules.reshuffle && !order.includes(null)) {
    // What was turned over, and is not on show now, is still in the stock and in that order.
    const onShow = [state.waste, ...state.tableau.map(({ up }) => up), ...Object.values(state.foundations)].flat();
    const stock = order.filter((card) => !onShow.includes(card)).reverse();
    if (stock.length === state.stock.length) table.stock = stock;
  }
  const scouts = !isMatch(state) && (state.undo_scouts || (state.scouting === "blocked" && !state.can_undo));
  return { state, table, past, order, scouts, played: [], blind: false };
}

const isStep = (/** @type {{type: string}} */ { type }) => ["move", "draw", "recycle"].includes(type);

/** The count of standing moves. @param {Sight} sight */
const standing = ({ state, played }) =>
  played.reduce(
    (count, { type }) => count + (type === "undo" ? -1 : Number(isStep({ type }))),
    isMatch(state) ? 0 : state.moves,
  );

/** A move that is undone stays spent. @param {Sight} sight */
const movesLeft = ({ state, played }) =>
  isMatch(state) || state.moves_left === null ? null : state.moves_left - played.filter(isStep).length;

/** @param {Sight} sight */
const undosLeft = ({ state, played }) =>
  isMatch(state) || state.undos_left === null
    ? null
    : state.undos_left - played.filter(({ type }) => type === "undo").length;

/** @type {(before: Table, now: Table) => boolean} */
function showsCard(before, now) {
  const { thoughtful, reshuffle, blind_draw: blind } = now.rules;
  const turnedUp = now.tableau.some(({ down }, n) => down.length < before.tableau[n].down.length);
  const drewNew = now.stock.length < before.stock.length && (now.pass === 1 || reshuffle);
  return !thoughtful && (turnedUp || drewNew || (blind && now.waste.at(-1) === null));
}

/** Without what time has cost since the last reply. @type {(before: Table, now: Table, action: Action) => number | null} */
function scoreAfter(before, now, action) {
  const { score = null, rules } = before;
  if (score === null || action.type === "draw") return score;
  if (action.type !== "move") return rules.scoring !== "vegas" && rules.draw === 1 ? Math.max(0, score - 100) : score;
  const { from } = locate(before, action.card);
  if (rules.scoring === "vegas")
    return score + 5 * (Number(action.to === "foundation") - Number(from === "foundation"));
  const turnedUp = now.tableau.some(({ down }, n) => down.length < before.tableau[n].down.length);
  const carried = action.to === "foundation" ? 10 : from === "waste" ? 5 : from === "foundation" ? -15 : 0;
  return score + carried + (turnedUp ? 5 : 0);
}

/** A race may have filled the chosen foundation, and then any other will do. @type {(action: Action) => Action} */
export const toAnyFoundation = (action) =>
  action.type === "move" && /^f\d/.test(action.to) ? { ...action, to: "foundation" } : action;

/** @type {(sight: Sight, action: Action) => Sight} */
export function foresee(sight, action) {
  const { state, table, past, scouts } = sight;
  const next = { ...sight, played: [...sight.played, action] };
  if (sight.blind) return next;
  if (action.type === "undo" && past) return { ...next, ...past };
  const move = [action, toAnyFoundation(action)].find((one) => !refusal(table, one));
  const inTurns = isMatch(state) && state.mode === "turns";
  if (!move) return { ...next, past: null, blind: inTurns || action.type !== "pass" };
  const order = move.type === "recycle" ? table.waste : sight.order;
  const moved = after(table, move);
  const now = { ...moved, score: scoreAfter(table, moved, move) };
  const blind = (inTurns && move.type === "draw") || movesLeft(next) === 0;
  return { ...next, table: now, past: { table, past, scouts }, scouts: showsCard(table, now), order, blind };
}

/** @type {(sight: Sight, action: Action, offline: boolean) => Reason | null} */
export function whyNot(sight, action, offline) {
  const { state, table, played } = sight;
  const { type } = action;
  if (isOver(state) || played.some((one) => one.type === "resign" || one.type === "finish")) return "game_over";
  if (type === "resign") return null;
  if (isMatch(state)) {
    if (state.status !== "playing" || state.turn === 1 - (state.seat ?? 0)) return "not_your_turn";
    if (type === "undo") return "undo_not_allowed";
    if (type === "pass") return sight.blind ? "not_seen_yet" : null;
  } else if (type === "undo") {
    if (!state.rules.undo) return "undo_not_allowed";
    if (!standing(sight)) return "nothing_to_undo";
    if (undosLeft(sight) === 0) return "no_undos_left";
    if (state.scouting === "blocked" && sight.scouts) return "undo_not_allowed";
    if (movesLeft(sight) === 0) return "not_seen_yet";
    return offline && !sight.past ? "not_seen_yet" : null;
  } else if (state.status === "stuck" && !played.length) return "game_stuck";
  else if (type === "finish") return played.length ? "not_seen_yet" : state.can_finish ? null : "cannot_finish";
  if (sight.blind) return "not_seen_yet";
  // Turning over a card that nobody has seen would waste it.
  const wasteful = type !== "move" && table.waste.at(-1) === null && (offline || state.rules.passes !== null);
  return refusal(table, action) ?? (wasteful ? "not_seen_yet" : null);
}

/** @type {(sight: Sight, offline: boolean) => View} */
export function viewOf(sight, offline) {
  const { state, table, played } = sight;
  const allowed = (/** @type {Action} */ action) => !whyNot(sight, action, offline);
  if (!played.length) return state;
  const shared = { ...state, foundations: table.foundations, legal_moves: legalMoves(table).filter(allowed) };
  if (!isMatch(state)) {
    const figures = {
      score: table.score,
      moves: standing(sight),
      can_undo: allowed({ type: "undo" }),
      can_finish: false,
    };
    const terms = {
      moves_left: movesLeft(sight),
      undos_left: undosLeft(sight),
      undo_scouts: sight.scouts,
      paused: false,
    };
    return /** @type {View} */ ({ ...shared, ...shownPiles(table), ...figures, ...terms });
  }
  const seats = state.seats.map((side, seat) => (seat === state.seat ? { ...side, ...shownPiles(table) } : side));
  return /** @type {View} */ ({ ...shared, seats });
}
