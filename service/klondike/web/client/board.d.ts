/** The elements of `klondike-client/board`. docs/embedding.md describes each attribute, member and event. */

// @ts-ignore React is optional.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { Game, GameEvent, Match, Problem, RaceProgress, Schemas, State } from "./index.js";

/**
 * Defines both elements. Importing this module does so as soon as one is in the document, so this is needed only for
 * elements inside a shadow root, and to get `addStrings`.
 */
export function loadBoard(service: string | URL): Promise<{
  addStrings(tag: string, strings: Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>): void;
}>;

interface CommonAttributes {
  /** The address of the service, or of one of its sites. All elements of a page have the same. */
  service?: string;
  "player-token"?: string;
  series?: string;
  challenge?: string;
  ladder?: string;
  theme?: "light" | "dark";
}

export interface GameAttributes extends CommonAttributes {
  variant?: Schemas["VariantName"];
  /** JSON. */
  rules?: string;
  /** JSON. */
  goal?: string;
  seed?: string | number;
  winnable?: boolean;
  difficulty?: "easy" | "medium" | "hard";
  "move-limit"?: number | string;
  practice?: boolean;
  "match-mode"?: "race" | "turns";
  match?: string;
  invite?: string;
  game?: string;
  token?: string;
  "watch-token"?: string;
  "four-colour"?: boolean;
  "left-handed"?: boolean;
  muted?: boolean;
  "share-url"?: string;
}

export interface LeaderboardAttributes extends CommonAttributes {
  tournament?: string;
  period?: "day" | "week" | "last-week" | "month" | "last-month" | "all";
  date?: string;
  group?: string;
  limit?: number | string;
}

export type Address = Pick<GameAttributes, "game" | "match" | "watch-token">;
type OnTable = { game?: Game; match?: Match; watchToken?: string };

export interface BoardEvents {
  "klondike-start": CustomEvent<OnTable & { address: Address; resumed: boolean; invite?: string }>;
  "klondike-move": CustomEvent<OnTable & { events: GameEvent[] }>;
  "klondike-end": CustomEvent<OnTable>;
  "klondike-race": CustomEvent<{ id: string; progress: RaceProgress }>;
  "klondike-step": CustomEvent<{ step: number; steps: number }>;
  "klondike-error": CustomEvent<{ message: string; problem: Problem | null }>;
}

/** It has these members once `customElements.whenDefined("klondike-game")` has resolved. */
export interface KlondikeGameElement extends HTMLElement {
  readonly state: State | null;
  readonly address: Address | null;
  newGame(): void;
  open(address: Address): void;
  mayLeave(): Promise<boolean>;
  review(record: Schemas["RecordRequest"], options?: { closable?: boolean; analysed?: boolean }): void;
  seek(step: number): void;
}

type Props<Element, Own> = DetailedHTMLProps<HTMLAttributes<Element>, Element> & Own;

declare global {
  interface HTMLElementTagNameMap {
    "klondike-game": KlondikeGameElement;
    "klondike-leaderboard": HTMLElement;
  }
  interface GlobalEventHandlersEventMap extends BoardEvents {}
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "klondike-game": Props<KlondikeGameElement, GameAttributes>;
      "klondike-leaderboard": Props<HTMLElement, LeaderboardAttributes>;
    }
  }
}
