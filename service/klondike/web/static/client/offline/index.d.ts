/** Play with no network. It is apart from the main entry, so an app that does not use it never loads it. */

import type { Action, Card, GameEvent, Reason, Schemas } from "../index.js";

export type Goal =
  | { type: "win" }
  | { type: "cards"; count: number }
  | { type: "rank"; rank: string; count: number }
  | { type: "card"; card: Card }
  | { type: "score"; points: number };
export type Scouting = "allowed" | "ranked_lower" | "blocked";

/** What a game is played under, as in a request to deal. */
export interface Terms extends Pick<Schemas["NewGame"], "variant" | "rules"> {
  goal?: Goal | null;
  move_limit?: number | null;
  scouting?: Scouting | null;
}

/** A `seed` or a `deck`, and the play so far, if any. */
export interface LocalRecord extends Terms {
  seed?: string | number | null;
  deck?: Card[] | null;
  moves?: Action[] | null;
  elapsed_ms?: number | null;
}

export type LocalView = Schemas["ReplayedGame"] & { paused: boolean; moves_left: number | null };

/** The 52 cards of a seed, top first. */
export function deckOf(seed: string | number): Card[];

/** A game under the service's rules, played on the device. It is drawn and played just as a `Session` is. */
export class LocalGame {
  /** Throws a `KlondikeError` if the deal, the rules or a move is wrong. */
  constructor(record: LocalRecord);
  /** Face-down cards are `null`, as ever. */
  readonly view: LocalView;
  readonly elapsedMs: number;
  /** `false` if it is refused, and then nothing has changed. Any other action resumes a paused game. */
  play(action: Action): boolean;
  whyNot(action: Action): Reason | "game_too_long" | null;
  pause(): void;
  resume(): void;
  /** What `new LocalGame` carries on from, and `replayRecord` takes. */
  record(): Schemas["RecordRequest"] & LocalRecord;
  on(type: "change", listener: () => void): () => void;
  on(type: "advance", listener: (detail: { events: GameEvent[]; before: LocalView }) => void): () => void;
}
