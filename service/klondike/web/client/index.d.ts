/** The client library's public interface. docs/front-ends.md shows it in use. */

import type { components, Operations } from "./generated/api.js";

export type { Operations };
export type Schemas = components["schemas"];
export type Card = Schemas["Card"];
export type Game = Schemas["Game"];
export type Match = Schemas["Match"];
export type State = Game | Match;
export type Action = Schemas["Action"] | Schemas["MatchAction"];
export type GameEvent = Schemas["Event"];
export type Problem = Schemas["Problem"] & { game?: Game; match?: Match };

/** The service's codes, and `unreachable` when it gave no answer. Later releases may add more. */
export type ErrorCode = Problem["code"] | "unreachable" | (string & {});

/** The service's reasons for `illegal_move`, and the library's own. `not_seen_yet` passes when the reply comes. */
export type Reason = NonNullable<Problem["reason"]> | "not_seen_yet" | "not_your_turn" | "game_over" | "watching";

/** Every refusal and every failure to connect. `message` can be shown to a person. */
export class KlondikeError extends Error {
  constructor(problem: Partial<Omit<Problem, "code">> & { code: ErrorCode }, retryAfter?: number);
  readonly code: ErrorCode;
  /** The HTTP status, or 0 without one. */
  readonly status: number;
  /** The whole body: `errors` by field, the `reason` of an illegal move, the current `game` or `match`. */
  readonly problem: Partial<Problem>;
  /** Seconds to wait, if the service said. */
  readonly retryAfter: number;
}

/** Whether `error` is a KlondikeError with one of these codes. */
export function failedAs<Code extends ErrorCode>(
  error: unknown,
  ...codes: Code[]
): error is KlondikeError & { code: Code };
/** The same for every token of one player, and `undefined` for none. It does not check the token. */
export function ownerOf(token?: string | null): string | undefined;
export function isMatch(state: object): state is Match;
export function isOver(state: { status: string }): boolean;

/** `localStorage` and React Native's `AsyncStorage` both fit. If it throws, memory stands in. */
export interface AppStorage {
  getItem(key: string): string | null | Promise<string | null>;
  setItem(key: string, value: string): unknown;
  removeItem(key: string): unknown;
}

/** `localStorage`, but safe to name in a sandboxed frame, where it lasts only as long as the page. */
export const pageStorage: AppStorage;

/** JSON values in the app's storage, under `klondike {base} {name}`. `null` is nothing. */
export interface Store {
  get(name: string): Promise<any>;
  set(name: string, value: unknown): Promise<void>;
  update(name: string, change: (old: any) => unknown): Promise<void>;
}

/** A function is asked before each request, and once more with `true` if its token was refused. */
export type PlayerToken = string | null | ((refused: boolean) => string | null | Promise<string | null>);

export interface ClientOptions {
  /** Keeps the guest, each game's tokens and unsent moves. Without it, they last as long as the client. */
  storage?: AppStorage;
  /** The signed-in player. Without one, the stored guest plays, if there is one. */
  token?: PlayerToken;
  /** The organiser's key, sent to every route that takes it. */
  adminKey?: string;
  fetch?: typeof fetch;
  /** For moves and live games. The default is the platform's, unless `fetch` is given. `null` keeps to HTTP. */
  WebSocket?: typeof WebSocket | null;
  /** `false` follows games by polling. */
  streams?: boolean;
}

export interface CallOptions {
  /** In place of the client's own credential. `null` sends none. */
  token?: string | null;
  signal?: AbortSignal;
  /** The `Idempotency-Key` of every try. By default, a new one for each call. */
  key?: string;
  /** 4 by default. `Infinity` waits for the network. */
  tries?: number;
  /** For each try. 20,000 by default. */
  timeoutMs?: number;
  onRetry?: (error: KlondikeError) => void;
  /** As for `fetch`: the request outlives its page. It does not apply to what goes over the socket, such as moves. */
  keepalive?: boolean;
}

export type OperationId = keyof Operations;
/** Path and query parameters by name, and `body`. */
export type Params<Id extends OperationId> = Operations[Id]["params"];
export type Reply<Id extends OperationId> = Operations[Id]["reply"];
type Arguments<P, Options> = {} extends P ? [params?: P, options?: Options] : [params: P, options?: Options];
type Having<Shape> = { [Id in OperationId]: Operations[Id] extends Shape ? Id : never }[OperationId];
type Item<Id extends OperationId> = Operations[Id] extends { item: infer One } ? One : never;
type Call<Id extends OperationId> = (...args: Arguments<Params<Id>, CallOptions>) => Promise<Reply<Id>>;
type XlsxCall<Id extends OperationId> = (
  params: Params<Id> & { format: "xlsx" },
  options?: CallOptions,
) => Promise<Blob>;
type CsvCall<Id extends OperationId> = (
  params: Params<Id> & { format: "csv" },
  options?: CallOptions,
) => Promise<string>;

/** Every route, by its `operationId`. */
export type Api = {
  [Id in OperationId]: Id extends Having<{ csv: true }> ? CsvCall<Id> & XlsxCall<Id> & Call<Id> : Call<Id>;
};

export interface Guest {
  id: string;
  name: string;
  token: string;
}

/** A game or match that the player has played or watched on this device. */
export interface Saved {
  kind: "game" | "match";
  id: string;
  /** Whether the player's own token plays it. If they are signed in, the next three are then not stored. */
  own?: boolean;
  /** Absent if the player's own token plays it. */
  token?: string;
  watchToken?: string;
  /** Known only to a match's creator. */
  invite?: string;
  /** As last seen here. These three are absent until it has been opened. */
  status?: State["status"];
  createdAt?: string;
  expiresAt?: string;
  /** The app's own, as given to `remember`. */
  note?: any;
}

export interface SessionOptions {
  /** Aborting it cancels the opening, and later closes the session. */
  signal?: AbortSignal;
  /** Whether to hear of moves made elsewhere. By default, only in a match or with a watch token. */
  live?: boolean;
  /** For `start`: a credential in place of the player's, such as the old game's token for `retryGame`. */
  token?: string | null;
  /** As for a call, and only for the opening: a session never stops trying. */
  tries?: number;
  onRetry?: (error: KlondikeError) => void;
}

export class Klondike {
  /** @param base the service or one of its sites, such as `https://cards.example/sites/news` */
  constructor(base: string | URL, options?: ClientOptions);
  /** Ends in a slash. */
  readonly base: string;
  readonly api: Api;
  readonly store: Store;

  /** Deals a game. */
  deal(request?: Schemas["NewGame"], options?: SessionOptions): Promise<Session<Game>>;
  /**
   * Calls a route that begins a game or a match, such as `enterChallenge`, `enterLadder`, `createMatch` or `joinMatch`.
   * Until it is answered, the same call gets the same game, even after a reload.
   */
  start<Id extends Having<{ reply: { id: string; token: string; version: number } }>>(
    operation: Id,
    ...args: Arguments<Params<Id>, SessionOptions>
  ): Promise<Session<Reply<Id> extends { seats: unknown } ? Match : Game>>;
  /**
   * Goes back to a game or a match, and sends any moves that were left unsent.
   * Without `token`, it uses the saved one, or else the player's.
   */
  open(which: { game: string; token?: string }, options?: SessionOptions): Promise<Session<Game>>;
  open(which: { match: string; token?: string }, options?: SessionOptions): Promise<Session<Match>>;
  /** Follows a race, as anyone may see it, until it is over or `signal` aborts. */
  followRace(id: string, options?: Pick<CallOptions, "signal" | "tries" | "onRetry">): Promise<Race>;
  /** The present player's, the newest first. Each stays until it expires, is forgotten, or its player signs out. */
  saved(): Promise<Saved[]>;
  /** Adds an entry, or sets these fields of one, with no request. */
  remember(entry: Saved): Promise<void>;
  forget(id: string): Promise<void>;

  /** Every item of a list, fetching pages as they are needed. */
  list<Id extends Having<{ item: unknown }>>(
    operation: Id,
    ...args: Arguments<Params<Id>, CallOptions>
  ): AsyncGenerator<Item<Id>>;

  /**
   * Signs in, renews, or with `null` signs out, which closes the player's sessions. A sign-in takes along the guest and
   * what was played here signed out, unless `merge` says otherwise. It resolves when the storage is up to date.
   */
  setToken(token: PlayerToken, options?: { merge?: boolean }): Promise<void>;
  /** Whose things the device shows now: `ownerOf` the signed-in player's token, or `undefined`. */
  owner(): Promise<string | undefined>;
  /** Whether this client has no player, though one has signed in on this device and not out. */
  awaitsSignIn(): Promise<boolean>;
  guest(): Promise<Guest | null>;
  /**
   * The guest, made if there is none or the service no longer knows them. A name that is not blank renames them.
   * A new guest with a blank name is called `orNamed`, or else "Guest".
   */
  playAsGuest(name?: string, options?: { orNamed?: string }): Promise<Guest>;
  /** Plays as a guest from another device. The guest who was here is forgotten, with their games. */
  setGuest(guest: Guest): Promise<void>;
  /** False where the storage is missing, blocked or full, so that a reload would lose a guest. */
  canKeepGuest(): Promise<boolean>;

  /** The service's time in ms, good to about a second, however wrong the device's clock is. */
  now(): number;
}

export type RaceProgress = Schemas["RaceProgress"];
export type Racer = RaceProgress["racers"][number];

/** How many cards a racer had on the foundations at that time of their own clock. */
export function cardsAt(racer: Pick<Racer, "timeline">, elapsedMs: number): number;

/** A race's progress, kept in step with the service. */
export interface Race {
  readonly id: string;
  readonly progress: RaceProgress;
  /** The service's time in ms, behind by no more than a reply takes to arrive. Count down to `opens_at` by it. */
  now(): number;
  /** Reads it again. Once the race is over, only this finds a new `rematch_id`. */
  refresh(): Promise<void>;
  /** `change`: `progress` may differ. `failed`: the race has gone. Returns the function that stops listening. */
  on(type: "change", listener: () => void): () => void;
  on(type: "failed", listener: (error: KlondikeError) => void): () => void;
  close(): void;
}

type Unseen<Side> = Omit<Side, "tableau"> & { tableau: { down: (Card | null)[]; up: (Card | null)[] }[] };
/** A state with unanswered moves played on it. A card that they turn up is `null` until the reply names it. */
export type View<S extends State = State> = S extends Match
  ? Omit<Match, "seats"> & { seats: Unseen<Match["seats"][number]>[] }
  : Unseen<Game>;

/**
 * `slow`: a reply is over 2 s late. `offline`: a try failed, and more will follow. `unauthorized`: it waits for
 * `setToken`. Unsent moves are kept through all three. `closed` is final.
 */
export type Connection = "online" | "slow" | "offline" | "unauthorized" | "closed";

export interface SessionEvents<S extends State> {
  /** `view`, `pending` or `connection` may differ. Draw again. */
  change: void;
  /** The service has confirmed another `state`. After a failover it may be an earlier one, with no events. */
  advance: { events: GameEvent[]; before: S };
  /** The service refused a move. It and those queued behind it are `dropped`. */
  refused: { error: KlondikeError; dropped: Action[] };
  /** The game is gone, or the token does not open it. The session has closed. */
  failed: KlondikeError;
}

/** One game or match, kept in step with the service. */
export interface Session<S extends State = State> {
  readonly kind: "game" | "match";
  readonly id: string;
  readonly token?: string;
  readonly watchToken?: string;
  readonly invite?: string;
  readonly watching: boolean;
  /** What to draw. Its `legal_moves`, `can_undo` and `score` hold for what it shows; `status` awaits the reply. */
  readonly view: View<S>;
  /** As the service last gave it. */
  readonly state: S;
  /** Shown in `view`, and not yet answered. */
  readonly pending: readonly Action[];
  readonly connection: Connection;
  /** A solo game's clock, now. */
  readonly elapsedMs: number;
  /** Until this player, or that seat, runs out of time. `Infinity` if they cannot. */
  leftMs(seat?: number): number;

  /** Shows the action at once, and stores and sends it. `false` if it is refused, and then nothing has changed. */
  play(action: Action): boolean;
  /** Why `play` would refuse it, or `null`. */
  whyNot(action: Action): Reason | null;
  /** Resolves when nothing is pending, or the session has closed. */
  settled(): Promise<void>;
  /** Reads the state again. */
  refresh(): Promise<void>;
  /** Once settled, calls a route of this game or match, such as `getHint` or `pauseGame`, with its id and token. */
  call<Id extends Having<{ params: { game_id: string } | { match_id: string } }>>(
    operation: Id,
    params?: Omit<Params<Id>, "game_id" | "match_id">,
    options?: CallOptions,
  ): Promise<Reply<Id>>;
  /** Returns the function that stops listening. */
  on<Type extends keyof SessionEvents<S>>(type: Type, listener: (detail: SessionEvents<S>[Type]) => void): () => void;
  /** Stops following the game. The client sends any unsent moves when it can, even after a restart. */
  close(): void;
}
