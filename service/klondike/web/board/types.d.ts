/** The board's own types. Those of the API come from the client library. */

import type { Action, Card, Game, GameEvent, Klondike, Match, Saved, Schemas, Session } from "../client/index.js";
import type { Words } from "../languages/words.js";
import type { Appearance } from "./appearance.js";
import type { CHOOSERS } from "./choice.js";
import type { Controls } from "./controls.js";
import type { Frame } from "./frame.js";
import type { Opening } from "./opening.js";
import type { Play } from "./play.js";

export type { Action, Card, Game, GameEvent, Match, Schemas };
export type State = Game | Match;
export type Challenge = Schemas["Challenge"];
export type Goal = { type: string; count?: number; rank?: string; card?: Card; points?: number };
export type CardMove = Extract<Action, { type: "move" }>;
export type PlainAction = Exclude<Action, CardMove>;

/** A card in a pile. `card` is null while it is unknown; a thoughtful game names even those that are `down`. */
export interface Slot {
  card: Card | null;
  down: boolean;
  /** It belongs to the other seat of a match. */
  rival: boolean;
}

/** What lies on the table. Piles are `stock`, `waste`, `t1`…, `f1`…, and the other seat's `rival-stock` and so on. */
export interface Position {
  piles: Record<string, Slot[]>;
  /** How many cards are spread, for each waste. */
  fans: Record<string, number>;
  rules: Schemas["Rules"];
  recyclesLeft: number | null;
  double: boolean;
}

/** One card of a pile, or with `index` -1 the empty pile. */
export interface Place {
  pile: string;
  index: number;
}

/** What the player asked for. Without `onto`, a card goes to its best place; with it, to the first of those that fits. */
export type Wish = PlainAction | { type: "stock" } | { type: "card"; card: Card; onto?: string[] };

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Where a pile lies. `reach` is how far its last card may be from its first. */
export interface Spot extends Box {
  spread?: "down" | "right";
  reach: number;
}

/** The element's attributes that choose a game, by name. */
export type Choice = Partial<Record<(typeof CHOOSERS)[number], string>>;

/** A game or match that is ready for the table. */
export interface Seat {
  session: Session;
  resumed: boolean;
  /** What deals another like it. Null when the site gave the game, so that the board cannot offer another. */
  deal: Choice | null;
  /** It was offered to the last match's opponent, who needs no link. */
  rematch?: boolean;
  /** The board stopped its clock, and so starts it again unasked. */
  wasAway?: boolean;
  /** As the site gave it. */
  watchToken?: string;
}

/** Fills the table. It gives a seat to play at, or null when it has drawn something itself. */
export type Scene = (opening: Opening) => Promise<Seat | null>;

export type AnyControls = Controls<State>;
export type ControlsKind = new (play: Play) => AnyControls;

/** What the board adds to the client library's record of a game. */
export interface Note {
  /** The boards that showed it last. */
  boards?: string[];
  deal?: Choice;
  variant?: string;
  mode?: string;
  challenge?: string;
  deadline?: string | null;
  rematch?: boolean;
  /** The board stopped its clock, because its page went out of view. */
  away?: boolean;
  /** When it was last put on a table, in ms. 0 if that is not known. */
  playedAt: number;
}

export interface Listed extends Saved {
  note: Note;
  address: Choice;
  over: boolean;
}

/** The modules that are fetched on demand. */
export interface Later {
  aftermath: typeof import("./aftermath.js");
  attempt: typeof import("./attempt.js");
  celebration: typeof import("./celebration.js");
  detours: typeof import("./detours.js");
  entering: typeof import("./entering.js");
  hints: typeof import("./hints.js");
  invites: typeof import("./invites.js");
  ladder: typeof import("./ladder.js");
  lobby: typeof import("./lobby.js");
  match: typeof import("./match.js");
  menu: typeof import("./menu.js");
  naming: typeof import("./naming.js");
  race: typeof import("./race.js");
  rivals: typeof import("./rivals.js");
  rescue: typeof import("./rescue.js");
  replay: typeof import("./replay.js");
  result: typeof import("./result.js");
  reviewing: typeof import("./reviewing.js");
  sharing: typeof import("./sharing.js");
  sounds: typeof import("./sounds.js");
  standing: typeof import("./standing.js");
}

/** What a game on the table may ask of its element. */
export interface Host {
  frame: Frame;
  client: Klondike;
  words: Words;
  t: Words["t"];
  appearance: Appearance;
  attribute(name: string): string | null;
  /** The game that the board showed last under its present attributes. */
  bookmark(): Promise<Listed | undefined>;
  emit(type: "start" | "move" | "end" | "error" | "step" | "limit" | "discard" | "race", detail: object): void;
  /** A part that is fetched on demand, with its strings and styles. */
  load<Name extends keyof Later>(name: Name): Promise<Later[Name]>;
  show(scene: Scene): void;
  /** Returns to the game that was on the table. */
  back(): void;
  open(address: Choice): void;
  newGame(): void;
  /** Tells the page of an error. */
  report(error: unknown): void;
  /** Tells the page and the player, and ends what is on the table. */
  fail(error: unknown): void;
}
