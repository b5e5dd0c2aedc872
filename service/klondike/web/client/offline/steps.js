/** One move, draw or recycle, or its undoing, with the events that the service would give. */

import { after, locate, shownPiles, TABLEAU } from "../moves.js";
import { reshuffled } from "./deals.js";
import {
  cardsPlayed,
  meetsGoal,
  movesLeft,
  recycleCost,
  scoreOf,
  TURNED_UP_POINTS,
  isWindows,
  windowsPoints,
} from "./scoring.js";

/** @import { Action } from "../index.js" */
/** @import { CardMove } from "../internal.js" */
/** @import { Outcome, Position } from "./position.js" */

/** @type {(position: Position, type: string, fields?: object) => any} */
export const eventOf = ({ version }, type, fields) => ({ type, version, ...fields });

/** The `points` of an event, which only a scored game has. @type {(position: Position, points: number) => object} */
const worth = ({ rules }, points) => (rules.scoring === "none" ? {} : { points });

/** @type {(before: Position, next: Position) => number} */
const gain = (before, next) => (scoreOf(next) ?? 0) - (scoreOf(before) ?? 0);

/** @type {(outcome: Outcome, reason: string) => Outcome} */
export function end({ position, events }, reason) {
  const status = reason === "complete" || reason === "goal_reached" ? "won" : "lost";
  return {
    position: { ...position, status, end_reason: reason, last: null },
    events: [...events, eventOf(position, "ended", { status, end_reason: reason })],
  };
}

/** @type {(before: Position, move: CardMove) => boolean} */
function turnsUp(before, { card }) {
  const pile = before.tableau[TABLEAU.indexOf(locate(before, card).from)];
  return pile?.up[0] === card && pile.down.length > 0;
}

/** @type {(before: Position, move: CardMove) => Outcome} */
function carry(before, move) {
  const { from, run: cards } = locate(before, move.card);
  const moved = {
    ...after(before, /** @type {Action} */ (move)),
    windows: before.windows + windowsPoints(from, move.to),
  };
  const events = [eventOf(moved, "moved", { cards, from, to: move.to, ...worth(moved, gain(before, moved)) })];
  if (turnsUp(before, move)) {
    const points = worth(moved, isWindows(moved) ? TURNED_UP_POINTS : 0);
    events.push(
      eventOf(moved, "flipped", { cards: moved.tableau[TABLEAU.indexOf(from)].up, from, to: from, ...points }),
    );
    moved.windows += TURNED_UP_POINTS;
  } else if (from === "waste" && moved.rules.blind_draw && moved.waste.length) {
    events.push(eventOf(moved, "flipped", { cards: moved.waste.slice(-1), from, to: from }));
  }
  return { position: moved, events };
}

/** @type {(before: Position) => Outcome} */
function draw(before) {
  const position = after(before, { type: "draw" });
  const cards = shownPiles(position).waste.slice(-position.waste_fan);
  return { position, events: [eventOf(position, "drew", { cards, from: "stock", to: "waste" })] };
}

/** @type {(before: Position) => Outcome} */
function recycle(before) {
  const position = { ...after(before, { type: "recycle" }), windows: before.windows - recycleCost(before) };
  if (before.rules.reshuffle) {
    position.stock = reshuffled(before.deck, before.waste, position.pass);
    position.glimpsed = [];
  }
  const points = worth(position, gain(before, position));
  return { position, events: [eventOf(position, "recycled", { from: "waste", to: "stock", ...points })] };
}

/** Plays a legal move, draw or recycle, and ends the game if that is its effect. @type {(before: Position, action: Action) => Outcome} */
export function step(before, action) {
  const { rules } = before;
  const outcome =
    action.type === "move" ? carry(before, action) : action.type === "draw" ? draw(before) : recycle(before);
  const { position } = outcome;

  const top = position.waste.at(-1);
  const glimpses = rules.blind_draw && top !== undefined && !position.glimpsed.includes(top);
  if (glimpses) position.glimpsed = [...position.glimpsed, top];
  const drewNew = action.type === "draw" && !rules.blind_draw && (before.pass === 1 || rules.reshuffle);
  const showedCard = !rules.thoughtful && (glimpses || drewNew || (action.type === "move" && turnsUp(before, action)));
  const undoable = rules.undo && !(showedCard && before.scouting === "blocked");
  position.last = undoable ? { before, action, showedCard } : null;
  position.moves += 1;

  if (cardsPlayed(position) === 52) return end(outcome, meetsGoal(position) ? "complete" : "no_moves");
  if (meetsGoal(position)) return end(outcome, "goal_reached");
  return movesLeft(position) === 0 ? end(outcome, "move_limit") : outcome;
}

/** @type {(now: Position, last: NonNullable<Position["last"]>) => Outcome} */
export function undo(now, { before, action, showedCard }) {
  const position = { ...before, version: now.version, undos: now.undos + 1, scouted: now.scouted + Number(showedCard) };
  const shown = shownPiles(before);
  let back;
  if (action.type === "move") {
    const { from, run } = locate(before, action.card);
    back = { cards: run, from: action.to, to: from, ...(turnsUp(before, action) && { covered: true }) };
  } else if (action.type === "draw") {
    back = { cards: shown.stock.slice(-before.rules.draw), from: "waste", to: "stock" };
  } else {
    back = { cards: shown.waste, from: "stock", to: "waste" };
  }
  return { position, events: [eventOf(position, "undone", { ...back, ...worth(now, gain(now, position)) })] };
}
