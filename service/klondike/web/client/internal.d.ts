/** Types that the library's modules share. */

import type { Clock } from "./clock.js";
import type { Action, CallOptions, Card, Game, GameEvent, Match, OperationId, Saved, State, Store } from "./index.js";
import type { Transport } from "./transport.js";

/** What a session may ask of its client. */
export interface Link {
  call(operation: OperationId, params?: any, options?: CallOptions): Promise<any>;
  asPlayer<T>(work: (token: string | null) => Promise<T>, options: CallOptions): Promise<T>;
  /** For a session that closes with unsent moves. */
  putAside(seat: Seat): Promise<void>;
  store: Store;
  transport: Transport;
  streams: boolean;
}

/** A signed-in player, as `ownerOf` gives them, or `undefined` for the visitor. */
export type Owner = string | undefined;

/** A saved game, as it is stored. `slot` names its unsent moves once its token has gone. */
export type Entry = Saved & { owner?: Owner; slot?: string };

export type Seat = Pick<Entry, "kind" | "id" | "token" | "watchToken" | "invite" | "owner" | "slot"> & {
  watching?: boolean;
};

export interface Device {
  store: Store;
  /** Lasts as long as the browser's tab, or elsewhere as the client. */
  tab: Store;
  /** Of all that `store` holds, where the storage can list it. */
  names(): string[];
  lasts(): Promise<boolean>;
  askToPersist(): void;
}

/** The body of a reply or a stream's message. */
export interface News {
  game?: Game;
  match?: Match;
  events?: GameEvent[];
  applied?: number;
}

/** The socket's answer to a frame. */
export interface Answer {
  id: number;
  status: number;
  body?: any;
  retry_after?: number;
}

/** The request that is out. It is repeated as it is until it has an answer. */
export interface Batch {
  key: string;
  count: number;
  version: number;
  askedAt: number;
}

/** A session, as it is stored. */
export interface Kept {
  state: State;
  clock: Clock;
  pending: Action[];
  batch: Batch | null;
  /** The last answered batches, each with the mark of the state that it was played on. */
  journal: { mark: string; moves: Action[] }[];
}

/** One player's piles, and what they are played under. A game has this shape. `null` is an unknown card. */
export interface Table {
  tableau: { down: (Card | null)[]; up: (Card | null)[] }[];
  stock: (Card | null)[];
  waste: (Card | null)[];
  waste_fan: number;
  pass: number;
  recycles_left: number | null;
  foundations: Game["foundations"] | Match["foundations"];
  rules: Game["rules"];
  seat?: number | null;
  score?: number | null;
}

export type CardMove = { type: "move"; card: Card; to: string; from?: string };
