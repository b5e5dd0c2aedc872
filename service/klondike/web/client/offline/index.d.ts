/** Play with no network. It is apart from the main entry, so an app that does not use it never loads it. */

import type {
  Action,
  CallOptions,
  Card,
  Connection,
  Game,
  GameEvent,
  Klondike,
  KlondikeError,
  Params,
  Reason,
  Schemas,
  View,
} from "../index.js";

export type Goal = Schemas["Goal"];
export type Scouting = Schemas["Scouting"];

/** What a game is played under, as in a request to deal. */
export interface Terms extends Pick<Schemas["NewGame"], "variant" | "rules"> {
  goal?: Goal | null;
  move_limit?: number | null;
  undo_limit?: number | null;
  scouting?: Scouting | null;
}

/** A `seed` or a `deck`, and the play so far, if any. */
export interface LocalRecord extends Terms {
  seed?: string | number | null;
  deck?: Card[] | null;
  moves?: Action[] | null;
  elapsed_ms?: number | null;
}

export type LocalView = Schemas["ReplayedGame"] & { paused: boolean };

/** The 52 cards of a seed, top first. */
export function deckOf(seed: string | number): Card[];

/** What a session's view and a local game's both have. */
export type PlayView = Pick<View<Game>, keyof View<Game> & keyof LocalView>;

/** A solo game, wherever it is played. A `Session<Game>` and a `LocalGame` both fit, so one front end draws either. */
export interface Playable {
  readonly view: PlayView;
  readonly pending: readonly Action[];
  readonly connection: Connection;
  readonly elapsedMs: number;
  leftMs(): number;
  /** `false` if it is refused, and then nothing has changed. Any other action resumes a paused game. */
  play(action: Action): boolean;
  whyNot(action: Action): Reason | "game_too_long" | null;
  settled(): Promise<void>;
  refresh(): Promise<void>;
  call(operation: "getGame" | "pauseGame" | "resumeGame"): Promise<PlayView>;
  call(operation: "getRecord"): Promise<LocalRecord>;
  /** A local game rejects with `needs_service`. */
  call(operation: "getHint", params?: Omit<Params<"getHint">, "game_id">): Promise<Schemas["Hint"]>;
  on(type: "change", listener: () => void): () => void;
  on(type: "advance", listener: (detail: { events: GameEvent[]; before: PlayView }) => void): () => void;
  /** A local game never sends these two. */
  on(type: "refused", listener: (detail: { error: KlondikeError; dropped: Action[] }) => void): () => void;
  on(type: "failed", listener: (error: KlondikeError) => void): () => void;
  close(): void;
}

/** A game under the service's rules, played on the device. Nothing is ever pending, and it has no deadline. */
export class LocalGame implements Playable {
  /** Throws a `KlondikeError` if the deal, the rules or a move is wrong. */
  constructor(record: LocalRecord);
  /** Face-down cards are `null`, as ever. */
  readonly view: LocalView;
  readonly pending: readonly Action[];
  /** `online` until it is closed, since it waits for nothing. */
  readonly connection: Connection;
  readonly elapsedMs: number;
  leftMs: Playable["leftMs"];
  play: Playable["play"];
  whyNot: Playable["whyNot"];
  settled: Playable["settled"];
  refresh: Playable["refresh"];
  call: Playable["call"];
  on: ((type: "advance", listener: (detail: { events: GameEvent[]; before: LocalView }) => void) => () => void) &
    Playable["on"];
  /** Pauses it for good. A pack's `current()` carries on from there. */
  close(): void;
  pause(): void;
  resume(): void;
  /** What `new LocalGame` carries on from, and `replayRecord` takes. */
  record(): Schemas["RecordRequest"] & LocalRecord;
}

export interface Synced {
  /** How many finished games the service took. */
  handedIn: number;
  /** Records that it will never take. They are no longer kept. */
  refused: { record: LocalRecord; error: KlondikeError }[];
}

/** Deals that are taken along, the game under way, and finished games to hand in, all in the client's storage. */
export class Pack {
  /**
   * @param request as for a deal. The deals are proved winnable unless it says `winnable: false`
   * @param options `size` is how many deals to hold: 20 by default
   */
  constructor(
    client: Klondike,
    request?: Terms & Pick<Schemas["NewGame"], "winnable" | "difficulty">,
    options?: { size?: number },
  );
  /**
   * Hands in the finished games as the client's player, and tops up the deals. It throws if the service cannot be
   * reached or there is no player, and loses nothing: call it again later.
   */
  sync(options?: CallOptions): Promise<Synced>;
  /** The game last dealt here, as it was left. */
  current(): Promise<LocalGame | null>;
  /**
   * Takes the next deal, and stores each move. A game that was under way is resigned.
   * With no deal left it throws `pack_empty`, unless `orRandom` allows one that may not be winnable.
   */
  deal(options?: { orRandom?: boolean }): Promise<LocalGame>;
  /** The deals in hand, and the finished games not yet handed in. */
  counts(): Promise<{ deals: number; records: number }>;
}
