/** A game's review: a replay of the line that stands, with its chances, its mistakes and the better moves. */

import { assign, html } from "./dom.js";
import { advice } from "./hints.js";
import { narrate } from "./names.js";
import { Plot } from "./plot.js";
import { Stepper, stepsOf } from "./replay.js";
import { addStyles } from "./styles.js";
import { targetOf } from "./wishes.js";

/** @import { Opening } from "./opening.js" */
/** @import { Step } from "./replay.js" */
/** @import { Action, Schemas, Seat } from "./types.js" */

/**
 * A position at which a move went wrong, by the player's fault or without it.
 * @typedef {{step: number, kind: string, mistake?: Schemas["Mistake"]}} Turn
 */

const PATIENCE_MS = 90_000;

/** @type {(step: Step) => number} */
const versionOf = ({ events }) => events[0]?.version ?? 0;

/** @type {(step: Step) => Schemas["Action"]} */
function actionOf({ events: [{ type, cards, to }] }) {
  const action =
    type === "moved" ? { type: "move", card: cards?.[0], to } : { type: type === "drew" ? "draw" : "recycle" };
  return /** @type {Schemas["Action"]} */ (action);
}

/** @type {(review: Schemas["Review"], steps: Step[]) => Turn[]} */
function turnsOf({ mistakes, lost_at: lostAt, unlucky }, steps) {
  const before = (/** @type {number | null} */ version) => steps.findIndex((step) => versionOf(step) === version) - 1;
  /** @type {Turn[]} */
  const turns = mistakes.map((mistake) => ({ step: before(mistake.version), kind: mistake.grade, mistake }));
  if (unlucky) turns.push({ step: before(lostAt), kind: "unlucky" });
  return turns.sort((a, b) => a.step - b.step);
}

class Commentary {
  #host;
  #review;
  #steps;
  #chances;
  #turns;
  #stepper;
  #plot;
  #text = html("p", { tabindex: 0 });
  #back = html("button", { type: "button", click: () => this.#go(this.#neighbours()[0]) });
  #on = html("button", { type: "button", click: () => this.#go(this.#neighbours()[1]) });
  #retry = html("button", { type: "button", class: "urged", click: () => this.#tryFromHere() });
  #seat;
  #playable;

  /**
   * @param {Opening} opening
   * @param {Schemas["Review"]} review
   * @param {Step[]} steps of the line that stands
   * @param {{seat?: Seat, closable?: boolean, playable: number}} how `playable` steps leave a move to make
   */
  constructor(opening, review, steps, { seat, closable, playable }) {
    const { frame, words } = (this.#host = opening.host);
    const chanceAt = new Map(review.steps.map(({ version, chance }) => [version, chance]));
    this.#review = review;
    this.#steps = steps;
    this.#seat = seat?.deal ? seat : undefined;
    this.#playable = playable;
    this.#chances = steps.map((step) => chanceAt.get(versionOf(step)) ?? 0);
    this.#turns = turnsOf(review, steps);

    const stepper = (this.#stepper = new Stepper(opening, steps, (event) => narrate(words, event), closable));
    this.#plot = new Plot(this.#chances, this.#turns, (step) => step !== stepper.step && stepper.jump(step));
    const buttons = html("div", {}, this.#back, this.#seat && this.#retry, this.#on);
    frame.shelf.prepend(html("div", { class: "commentary" }, this.#text, buttons), this.#plot.element);
    stepper.caption = () => [this.#hindsight()];
    stepper.figures = () => [
      [words.t(`review.${review.measure}`), this.#amount(this.#chances[stepper.step])],
      [words.t("review.accuracy"), words.number(Math.round(review.accuracy))],
      [words.t("review.luck"), this.#amount(review.luck, "exceptZero")],
    ];
    stepper.remark = () => this.#show();
    // The table wipes its marks when its size changes.
    const resized = new ResizeObserver(() => this.#markBetterMove());
    resized.observe(frame.table.element);
    opening.signal.addEventListener("abort", () => resized.disconnect());
    stepper.show();
    frame.say(`${this.#hindsight()} ${this.#text.textContent}`);
  }

  get #turn() {
    return this.#turns.find(({ step }) => step === this.#stepper.step);
  }

  /** Draws what belongs to the step on show, and returns what is worth saying of it. */
  #show() {
    const [{ t }, { step }, turn, [back, on]] = [this.#host, this.#stepper, this.#turn, this.#neighbours()];
    this.#plot.point(step);
    this.#text.textContent = turn ? this.#explain(turn) : this.#summary();
    this.#text.className = turn?.kind ?? "";
    /** @type {[HTMLElement, string, unknown][]} */
    const buttons = [
      [this.#back, t("review.previous"), back],
      [this.#retry, t("review.try"), step < this.#playable],
      [this.#on, t("review.next"), on],
    ];
    for (const [button, label, usable] of buttons) {
      if (button.textContent !== label) button.textContent = label;
      assign(button, { "aria-disabled": !usable && "true" });
    }
    this.#markBetterMove();
    return turn ? this.#text.textContent : "";
  }

  #markBetterMove() {
    const { table } = this.#host.frame;
    const better = /** @type {Action | undefined} */ (this.#turn?.mistake?.better);
    if (better?.type === "move") table.mark(table.placeOf(better.card), [targetOf(better)]);
    else table.mark(better && { pile: "stock", index: -1 });
  }

  /** @param {Turn} turn */
  #explain({ step, kind, mistake }) {
    const { t, words } = this.#host;
    const move = narrate(words, this.#steps[step + 1].events[0]);
    if (!mistake) return t("review.unlucky", { move });
    const better = advice(words, /** @type {Action} */ (mistake.better), mistake.reason);
    return t("review.explained", { grade: t(`review.${kind}`), loss: this.#amount(-mistake.loss), move, better });
  }

  #summary() {
    const count = (/** @type {string} */ kind) => this.#turns.filter((turn) => turn.kind === kind).length;
    const counts = { inaccuracies: count("inaccuracy"), mistakes: count("mistake"), blunders: count("blunder") };
    return this.#host.t(this.#review.mistakes.length ? "review.counts" : "review.flawless", counts);
  }

  /** What the solver, which sees every card, makes of the game. */
  #hindsight() {
    const [{ t, words }, { winnable, lost_at: lostAt }] = [this.#host, this.#review];
    if (!winnable) return t(winnable === false ? "loss.deal" : "rescue.unknown");
    const n = this.#steps.findIndex((step) => versionOf(step) === lostAt);
    return n < 0 ? t("loss.winnable") : t("loss.move", { n, move: narrate(words, this.#steps[n].events[0]) });
  }

  /** @type {(share: number, signDisplay?: "auto" | "exceptZero") => string} */
  #amount(share, signDisplay = "auto") {
    const { lang } = this.#host.words;
    if (this.#review.measure === "cards")
      return new Intl.NumberFormat(lang, { maximumFractionDigits: 1, signDisplay }).format(52 * share);
    return new Intl.NumberFormat(lang, { style: "percent", signDisplay }).format(share);
  }

  /** The turns before and after the step on show. */
  #neighbours() {
    const now = this.#stepper.step;
    return [this.#turns.filter(({ step }) => step < now).at(-1), this.#turns.find(({ step }) => step > now)];
  }

  /** @param {Turn} [turn] */
  #go(turn) {
    if (turn) this.#stepper.jump(turn.step);
  }

  #tryFromHere() {
    const [seat, { step }] = [this.#seat, this.#stepper];
    if (seat && step < this.#playable)
      this.#host.show((opening) => opening.retry(seat, this.#steps.slice(1, step + 1).map(actionOf)));
  }
}

/**
 * @param {Opening} opening
 * @param {Schemas["RecordRequest"]} record
 * @param {{seat?: Seat, closable?: boolean}} how `seat` is where it was played
 * @returns {Promise<null>}
 */
export async function reviewGame(opening, record, { seat, closable }) {
  const { client, host } = opening;
  const options = { ...opening.options, timeoutMs: PATIENCE_MS };
  const [review, { steps, game }] = await opening.patiently(
    Promise.all([
      seat && !seat.session.watching
        ? client.api.reviewGame({ game_id: seat.session.id }, { ...options, token: seat.session.token })
        : client.api.reviewRecord({ body: record }, options),
      stepsOf(opening, record),
      addStyles(host.frame.element, "review.css"),
    ]),
  );
  const standing = new Set(review.steps.map(({ version }) => version));
  const line = steps.filter((step) => standing.has(versionOf(step)));
  const wasLeft = game.end_reason === "resigned" || game.end_reason === "time_up";
  new Commentary(opening, review, line, { seat, closable, playable: line.length - (wasLeft ? 0 : 1) });
  return null;
}
