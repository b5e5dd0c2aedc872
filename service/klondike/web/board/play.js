/** One game or match on the table: it joins the session to what the player sees and does. */

import { failedAs, isMatch, isOver, KlondikeError } from "../client/index.js";
import { prefersStillness } from "./dom.js";
import { onTables } from "./games.js";
import { watchKeyboard } from "./keyboard.js";
import { cardName, explain, narrate } from "./names.js";
import { watchPointer } from "./pointer.js";
import { frames, pileOf, positionOf } from "./position.js";
import { later } from "./service.js";
import { actionFor, movesOf, targetOf } from "./wishes.js";

/** @import { Action, Card, Choice, ControlsKind, GameEvent, Host, Position, Seat, State, Wish } from "./types.js" */

const TICK_MS = 500;
const FINISH_MS = 3000;

export class Play {
  #frame;
  /** Positions of a finish that are still to be shown. @type {Position[]} */
  #reel = [];
  /** The phase whose notice has been given. */
  #noticed = "";
  /** One wish that needs a card which the next reply will name. @type {Wish | null} */
  #held = null;
  #connection = "online";
  /** The hint that is on show. @type {Action | null} */
  hinted = null;

  /**
   * @param {Seat} seat
   * @param {ControlsKind} Controls
   * @param {Host} host
   * @param {AbortSignal} signal
   */
  constructor(seat, Controls, host, signal) {
    this.seat = seat;
    this.session = seat.session;
    this.host = host;
    this.signal = signal;
    this.#frame = host.frame;
    this.controls = new Controls(this);
    onTables.add(this.session);
    signal.addEventListener("abort", () => onTables.delete(this.session));
  }

  get watchToken() {
    return this.seat.watchToken ?? this.session.watchToken;
  }

  /** @returns {Choice} */
  get address() {
    const { kind, id, watching } = this.session;
    return watching && !this.seat.deal ? { [kind]: id, "watch-token": this.watchToken } : { [kind]: id };
  }

  begin() {
    const [frame, { session, signal, host }] = [this.#frame, this];
    const hands = {
      mayPlay: () => this.#mayPlay(),
      ask: (/** @type {Wish} */ wish) => this.ask(wish),
      destinations: (/** @type {Card} */ card) => movesOf(session.view, card).map(targetOf),
      say: (/** @type {string} */ key, /** @type {Card=} */ card) =>
        frame.say(host.t(key, { card: cardName(host.words, card) })),
    };
    watchPointer(frame.table, hands, signal);
    watchKeyboard(frame.table, hands, signal);
    const onKey = (/** @type {KeyboardEvent} */ { key, ctrlKey, metaKey, altKey }) => {
      if (key.toLowerCase() === "d" && !ctrlKey && !metaKey && !altKey && this.#mayPlay()) this.ask({ type: "stock" });
    };
    frame.element.addEventListener("keydown", onKey, { signal });
    frame.element.addEventListener("translated", () => this.#draw(), { signal });
    frame.element.addEventListener("refresh", () => void session.refresh(), { signal });
    // The game may have moved on, on another device.
    document.addEventListener(
      "visibilitychange",
      () => document.hidden || isOver(session.state) || void session.refresh(),
      { signal },
    );
    const ticking = setInterval(() => frame.showFigures(this.controls.figures()), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticking));
    session.on("change", () => this.#changed());
    session.on("advance", ({ events, before }) => this.#report(events, before));
    session.on("refused", ({ error }) => failedAs(error, "game_over") || frame.toast(this.controls.explain(error)));
    session.on("failed", (error) => signal.aborted || host.fail(error));

    frame.notify(null);
    this.#showBars();
    frame.table.reset(positionOf(session.view), !this.seat.resumed);
    this.#draw();
    frame.focusCards();
    this.#emit("start", { resumed: this.seat.resumed, invite: session.invite, address: this.address });
  }

  /** @param {Wish} wish */
  ask(wish) {
    if (this.signal.aborted) return;
    const { session } = this;
    const action = actionFor(wish, session.view, this.hinted);
    this.hinted = this.#held = null;
    this.#frame.table.mark();
    this.#frame.hideToast();
    if (action && session.play(action)) return;
    const blind = Object.values(positionOf(session.view).piles).some(
      (pile) => pile.at(-1)?.card === null && !pile.at(-1)?.down,
    );
    const reason = action ? session.whyNot(action) : blind && session.pending.length ? "not_seen_yet" : null;
    if (reason === "not_seen_yet" && session.connection === "online") this.#held = wish;
    else this.#decline(wish, reason);
  }

  /** The player wants a hint or an undo, and the service has none left for them. @param {"hints" | "undos"} kind */
  ranOut(kind) {
    if (this.signal.aborted) return;
    this.#frame.toast(this.host.t(`refusal.no_${kind}_left`));
    this.#emit("limit", { kind });
  }

  /** For when what the controls say has changed, and the game has not. */
  redraw() {
    if (!this.signal.aborted) this.#showBars();
  }

  #mayPlay() {
    return !this.session.watching && !this.#frame.covered && this.session.state.status === "playing";
  }

  /** @type {(type: "start" | "move" | "end" | "limit", more?: object) => void} */
  #emit(type, more) {
    const { kind, state } = this.session;
    this.host.emit(type, structuredClone({ [kind]: state, watchToken: this.watchToken, ...more }));
  }

  #changed() {
    const { connection, pending } = this.session;
    const held = this.#held;
    if (connection === "unauthorized" && this.#connection !== connection)
      this.host.report(new KlondikeError({ code: "unauthorized", status: 401 }));
    this.#connection = connection;
    this.#draw();
    if (!held || (connection === "online" && pending.length)) return;
    this.#held = null;
    if (connection !== "online") this.#decline(held, "not_seen_yet");
    else queueMicrotask(() => this.#mayPlay() && this.ask(held));
  }

  #draw() {
    if (this.#reel.length || this.signal.aborted) return;
    const [frame, { view, connection, pending }, { t }] = [this.#frame, this.session, this.host];
    this.#showBars();
    frame.table.show(positionOf(view));
    const trouble = connection === "online" || connection === "closed" ? "" : t(`connection.${connection}`);
    frame.showConnection(trouble, pending.length ? t("connection.unsent", { count: pending.length }) : "");
    const phase = this.controls.phase();
    if (this.#noticed === phase) return;
    const witnessed = this.#noticed !== "";
    this.#noticed = phase;
    this.controls.showNotice();
    if (witnessed && this.controls.notice()?.style === "triumph" && !prefersStillness())
      later("celebration").then(
        ({ celebrate }) => this.signal.aborted || celebrate(frame.table, this.signal),
        () => {},
      );
  }

  #showBars() {
    this.#frame.showFigures(this.controls.figures());
    this.#frame.showTools(this.controls.tools());
    this.#frame.showCaption(this.controls.caption());
    this.#frame.table.corner.textContent = this.controls.rivalHeading();
  }

  /** @type {(events: GameEvent[], before: State) => void} */
  #report(events, before) {
    const { state } = this.session;
    const { table } = this.#frame;
    if (!isMatch(before) && state.status === "won" && !prefersStillness()) {
      const last = frames(positionOf(before), events).filter((frame) => frame.events[0].version === state.version);
      if (last.length > 1) this.#playReel(last.map(({ position }) => position));
    }
    if (before.status === "waiting" && state.status === "playing") table.reset(positionOf(state), true);
    if (events.length <= 6) {
      this.#frame.say(events.map((event) => this.controls.attribute(event, narrate(this.host.words, event))).join(" "));
      for (const { points, to = "", cards } of events) if (points) table.showPoints(pileOf(to, cards?.[0]), points);
    }
    this.controls.advanced(before, events);
    // Later, so that a listener which starts another game finds this one at rest.
    queueMicrotask(() => {
      if (state.status !== "waiting" && events.length) this.#emit("move", { events });
      if (isOver(state) && !isOver(before)) this.#emit("end");
    });
  }

  /** @param {Position[]} positions */
  #playReel(positions) {
    this.#reel = positions;
    const timer = setInterval(
      () => {
        const next = this.#reel.shift();
        if (!this.signal.aborted) this.#frame.table.show(next);
        if (this.#reel.length && !this.signal.aborted) return;
        clearInterval(timer);
        this.#draw();
      },
      Math.min(90, FINISH_MS / positions.length),
    );
  }

  /** @type {(wish: Wish, reason: string | null) => void} */
  #decline(wish, reason) {
    const [{ table }, { words, t }] = [this.#frame, this.host];
    const place = wish.type === "card" ? table.placeOf(wish.card) : undefined;
    if (place) table.shake(place);
    const why = this.controls.isWaitingForTurn() ? "not_your_turn" : reason;
    if (wish.type === "card" && (!why || why === "does_not_fit"))
      this.#frame.say(t(wish.onto ? "cannotGoThere" : "cannotGoAnywhere", { card: cardName(words, wish.card) }));
    else this.#frame.toast(explain(words, new KlondikeError({ code: why ?? "illegal_move" })));
  }
}
