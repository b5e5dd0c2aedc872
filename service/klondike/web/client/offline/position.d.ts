import type { Action, Card, Game, GameEvent } from "../index.js";
import type { Table } from "../internal.js";
import type { Scouting } from "./index.js";

/** Each type of goal, with the fields that it needs. */
export type Goal =
  | { type: "win" }
  | { type: "cards"; count: number }
  | { type: "rank"; rank: string; count: number }
  | { type: "card"; card: Card }
  | { type: "score"; points: number };

/** A game with every card known. It is never changed: an action gives a new one. */
export interface Position extends Table {
  tableau: { down: Card[]; up: Card[] }[];
  stock: Card[];
  waste: Card[];
  foundations: Game["foundations"];
  deck: Card[];
  goal: Goal;
  move_limit: number | null;
  undo_limit: number | null;
  scouting: Scouting;
  status: Game["status"];
  end_reason: string | null;
  version: number;
  moves: number;
  undos: number;
  scouted: number;
  /** What Windows scoring gives the moves that stand, whichever system the game uses. */
  windows: number;
  /** With `blind_draw`, the cards that have topped the waste since the last shuffle. */
  glimpsed: Card[];
  /** The last move that undo may take back. */
  last: { before: Position; action: Action; showedCard: boolean } | null;
}

export interface Outcome {
  position: Position;
  events: GameEvent[];
}
