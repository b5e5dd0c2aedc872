/** A whole solo game as pure functions. The service's engine is the authority, and tests hold this one to it. */

import { legalMoves, refusal, shownPiles } from "../moves.js";
import { checkDeck, deckOf, demand, rulesOf } from "./deals.js";
import { canFinish, finish } from "./finish.js";
import { isDead, mayHaveDied } from "./progress.js";
import { movesLeft, scoreOf } from "./scoring.js";
import { end, eventOf, step, undo } from "./steps.js";

/** @import { Action, Card, Reason } from "../index.js" */
/** @import { LocalRecord } from "./index.js" */
/** @import { Outcome, Position } from "./position.js" */

/** @type {(record: LocalRecord) => Position} */
export function deal(record) {
  const { seed = null, deck: given } = record;
  demand(seed !== null || given, "Give a seed or a deck.");
  const [deck, rules] = [given ? checkDeck(given) : deckOf(seed ?? ""), rulesOf(record)];
  /** @type {Card[][]} */
  const piles = [[], [], [], [], [], [], []];
  const stock = [...deck].reverse();
  for (let row = 0; row < 7; row++) for (const pile of piles.slice(row)) pile.push(...stock.splice(-1));
  return {
    deck,
    rules,
    goal: /** @type {Position["goal"]} */ (record.goal ?? { type: "win" }),
    move_limit: record.move_limit ?? null,
    undo_limit: record.undo_limit ?? null,
    scouting: record.scouting ?? "allowed",
    tableau: piles.map((pile) => ({ down: pile.slice(0, -1), up: pile.slice(-1) })),
    stock,
    waste: [],
    waste_fan: 0,
    pass: 1,
    recycles_left: rules.passes && rules.passes - 1,
    foundations: { C: [], D: [], H: [], S: [] },
    status: "playing",
    end_reason: null,
    version: 0,
    moves: 0,
    undos: 0,
    scouted: 0,
    windows: 0,
    glimpsed: [],
    last: null,
  };
}

/** @param {Position} position */
const undosLeft = ({ undo_limit: limit, undos }) => (limit === null ? null : limit - undos);

/** @type {(position: Position, action: Action) => Reason | null} */
export function whyNot(position, action) {
  if (position.end_reason) return "game_over";
  if (action.type === "resign") return null;
  if (action.type === "undo") {
    if (position.last) return undosLeft(position) === 0 ? "no_undos_left" : null;
    return position.rules.undo && !position.moves ? "nothing_to_undo" : "undo_not_allowed";
  }
  if (position.status === "stuck") return "game_stuck";
  if (action.type === "finish") return canFinish(position) ? null : "cannot_finish";
  return refusal(position, action);
}

/** Plays an action that `whyNot` allows. @type {(before: Position, action: Action) => Outcome} */
export function play(before, action) {
  const now = { ...before, version: before.version + 1 };
  if (action.type === "resign")
    return end({ position: now, events: [] }, now.status === "stuck" ? "no_moves" : "resigned");
  if (action.type === "undo" && now.last) return undo(now, now.last);
  if (action.type === "finish") return finish(now);

  const outcome = step(now, action);
  const { position, events } = outcome;
  if (position.end_reason || !mayHaveDied(now, action, position) || !isDead(position)) return outcome;
  if (!position.last) return end(outcome, "no_moves");
  return { position: { ...position, status: "stuck" }, events: [...events, eventOf(position, "stuck")] };
}

/** The game as its player may see it, in the service's shape. @type {(position: Position, elapsedMs: number) => any} */
export function viewOf(position, elapsedMs) {
  const { foundations, version, status, end_reason, rules, moves, undos } = position;
  return {
    ...shownPiles(position),
    ...{ foundations, version, status, end_reason, rules, moves, undos },
    score: scoreOf(position, elapsedMs),
    moves_left: movesLeft(position),
    undos_left: undosLeft(position),
    scouted: position.scouted,
    undo_scouts: position.last?.showedCard ?? false,
    elapsed_ms: elapsedMs,
    legal_moves: status === "playing" ? legalMoves(position) : [],
    can_undo: position.last !== null && undosLeft(position) !== 0,
    can_finish: canFinish(position),
  };
}
