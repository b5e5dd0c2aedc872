/** Steps through a finished game or match. Its events give every position. */

import { html } from "./dom.js";
import { isolated, narrate, playerName, variantName } from "./names.js";
import { afterEvent, frames, positionOf, RIVAL, TABLEAU } from "./position.js";
import { later } from "./service.js";

/** @import { Child } from "./dom.js" */
/** @import { Figure } from "./frame.js" */
/** @import { MatchControls } from "./match.js" */
/** @import { Opening } from "./opening.js" */
/** @import { GameEvent, Match, Position, Schemas, Seat } from "./types.js" */

/** @typedef {{position: Position, events: GameEvent[]}} Step */

const STEP_MS = 420;

export class Stepper {
  #host;
  #steps;
  #tell;
  #slider;
  #closable;
  #reported = -1;
  #timer = 0;
  step = 0;
  /** @type {() => Child[]} */
  caption = () => [];
  /** Whose game it is, and of what kind. */
  title = () => "";
  /** Drawn anew at each step. */
  corner = () => "";
  /** @type {() => Figure[]} */
  figures = () => [];
  /** Called once a step is on the table. What it returns is read out after the move. */
  remark = () => "";

  /**
   * @param {Opening} opening
   * @param {Step[]} steps
   * @param {(event: GameEvent) => string} tell
   */
  constructor({ host, signal }, steps, tell, closable = true) {
    signal.throwIfAborted();
    const { frame } = (this.#host = host);
    this.#steps = steps;
    this.#tell = tell;
    this.#closable = closable;
    const input = () => this.jump(this.#slider.valueAsNumber);
    this.#slider = html("input", { type: "range", min: 0, max: steps.length - 1, value: 0, input });
    signal.addEventListener("abort", () => this.#pause());
    frame.element.addEventListener("translated", () => this.show(), { signal });
    const seek = (/** @type {Event} */ event) =>
      event instanceof CustomEvent && this.jump(Math.max(0, Math.round(event.detail) || 0));
    frame.element.addEventListener("seek", seek, { signal });
    frame.notify(null);
    frame.shelf.append(this.#slider);
    frame.table.reset(steps[0].position);
    this.show();
    if (frame.element.matches(":focus-within")) this.#slider.focus({ preventScroll: true });
  }

  /** @param {number} to */
  jump(to) {
    this.#pause();
    const remark = this.show(to);
    this.#host.frame.say(this.#steps[this.step].events.map(this.#tell).join(" ") || this.#host.t("replay.deal"));
    this.#host.frame.say(remark);
  }

  show(to = this.step) {
    const [{ frame, t, back }, last] = [this.#host, this.#steps.length - 1];
    const step = (this.#slider.valueAsNumber = this.step = Math.min(last, to));
    if (step === last) this.#pause();
    this.#slider.setAttribute("aria-label", t("replay.step"));
    frame.showCaption(this.title(), ...this.caption());
    frame.table.corner.textContent = this.corner();
    frame.table.show(this.#steps[step].position);
    frame.showFigures([[t("replay"), t("outOf", { n: step, total: last })], ...this.figures()]);
    const run = () => {
      this.#timer = setInterval(() => this.show(this.step + 1), STEP_MS);
      this.show(step === last ? 0 : step + 1);
    };
    frame.showTools([
      { label: t("replay.first"), icon: "first", use: () => this.jump(0), disabled: step === 0 },
      { label: t("replay.back"), icon: "back", use: () => this.jump(step - 1), disabled: step === 0 },
      this.#timer
        ? { label: t("pause"), icon: "pause", use: () => this.jump(step) }
        : { label: t("replay.play"), icon: "play", use: run },
      { label: t("replay.next"), icon: "forward", use: () => this.jump(step + 1), disabled: step === last },
      this.#closable && { label: t("close"), icon: "spent", use: back },
    ]);
    if (step !== this.#reported) this.#host.emit("step", { step: (this.#reported = step), steps: last });
    return this.remark();
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }
}

/** A record's positions, and the game where it ends. @param {Opening} opening @param {Schemas["RecordRequest"]} record */
export async function stepsOf({ client, options }, record) {
  const bodies = [{ ...record, moves: [], elapsed_ms: undefined, time_up: undefined }, record];
  const [dealt, played] = await Promise.all(bodies.map((body) => client.api.replayRecord({ body }, options)));
  const start = positionOf(dealt.game);
  /** @type {Step[]} */
  const steps = [{ position: start, events: [] }, ...frames(start, played.events)];
  return { steps, game: played.game };
}

/**
 * @param {Opening} opening
 * @param {Schemas["RecordRequest"]} record
 * @param {{seat?: Seat, closable?: boolean, title?: () => string}} how `seat` is where it was played
 * @returns {Promise<null>}
 */
export async function replayGame(opening, record, how) {
  const { t, words, show } = opening.host;
  const { steps } = await opening.patiently(stepsOf(opening, record));
  const stepper = new Stepper(opening, steps, (event) => narrate(words, event), how.closable);
  stepper.title = () => {
    const player = record.player && isolated(playerName(words, record.player.name));
    return [player, how.title?.() ?? variantName(words, record.variant ?? "classic")].filter(Boolean).join(" · ");
  };
  const click = () => show(async (next) => (await later("reviewing")).reviewGame(next, record, how));
  stepper.caption = () => [html("button", { type: "button", click }, t("review"))];
  stepper.show();
  return null;
}

/** A position has no record to replay, so its solution brings the events. @type {(opening: Opening, solution: Schemas["Solution"], closable?: boolean) => null} */
export function replaySolution(opening, { start, events = [] }, closable) {
  const { words } = opening.host;
  if (!start) throw new Error("Ask for the solution with replay: true.");
  const position = positionOf(start);
  const steps = [{ position, events: [] }, ...frames(position, events)];
  const stepper = new Stepper(opening, steps, (event) => narrate(words, event), closable);
  stepper.title = () => `${words.t("replay.solver")} · ${variantName(words, start.variant)}`;
  stepper.show();
  return null;
}

/**
 * Works back from the end to the cards that were dealt face up.
 * @type {(match: Match, events: GameEvent[]) => Position}
 */
function dealOf(match, events) {
  const seats = match.seats.map((side, seat) => {
    const up = Object.fromEntries(
      side.tableau.map((pile, n) => [TABLEAU[n], /** @type {(string | null)[]} */ ([...pile.up])]),
    );
    for (const { type, cards = [], from = "", to = "" } of events.filter((event) => event.seat === seat).reverse()) {
      if (type === "flipped" || type === "moved") up[to]?.splice(-cards.length);
      if (type === "moved") up[from]?.push(...cards);
    }
    const tableau = TABLEAU.map((pile, n) => ({ down: Array(n).fill(null), up: up[pile] }));
    return { ...side, tableau, stock: Array(24).fill(null), waste: [], recycles_left: null };
  });
  const rules = { ...match.rules, thoughtful: false };
  return positionOf(/** @type {Match} */ ({ ...match, rules, seats, foundations: match.foundations.map(() => []) }));
}

/** @type {(opening: Opening, match: Match, events: GameEvent[], controls: MatchControls) => Promise<null>} */
export async function replayMatch(opening, match, events, controls) {
  const { words } = opening.host;
  /** @type {Step[]} */
  const steps = [{ position: dealOf(match, events), events: [] }];
  for (const event of events.filter(({ type }) => ["moved", "flipped", "drew", "recycled"].includes(type))) {
    const position = afterEvent(steps[steps.length - 1].position, event, event.seat === (match.seat ?? 0) ? "" : RIVAL);
    const earlier = event.type === "flipped" ? (steps.pop()?.events ?? []) : [];
    steps.push({ position, events: [...earlier, event] });
  }
  const stepper = new Stepper(opening, steps, (event) => controls.attribute(event, narrate(words, event)));
  stepper.title = () => `${words.list([0, 1].map((seat) => controls.nameOf(seat)))} · ${controls.description.title}`;
  stepper.corner = () => controls.nameOf(1 - (match.seat ?? 0));
  stepper.show();
  return null;
}
