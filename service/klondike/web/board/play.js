/** One game or match on the table: it passes the player's wishes to the session, and its news to the display. */

import { failedAs, isMatch, isOver, KlondikeError } from "../client/index.js";
import { Display } from "./display.js";
import { prefersStillness } from "./dom.js";
import { onTables } from "./games.js";
import { watchKeyboard } from "./keyboard.js";
import { cardName, explain } from "./names.js";
import { watchPointer } from "./pointer.js";
import { positionOf } from "./position.js";
import { later } from "./service.js";
import { actionFor, movesOf, targetOf } from "./wishes.js";

/** @import { Action, Card, Choice, ControlsKind, GameEvent, Host, Seat, State, Wish } from "./types.js" */

const TICK_MS = 500;

export class Play {
  #frame;
  #display;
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
    this.#display = new Display(host, this.controls, signal);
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
    const followSight = () => {
      if (document.hidden) this.controls.wentAway();
      else if (!isOver(session.state)) this.controls.cameBack();
    };
    document.addEventListener("visibilitychange", followSight, { signal });
    const ticking = setInterval(() => frame.showFigures(this.controls.figures()), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticking));
    session.on("change", () => this.#changed());
    session.on("advance", ({ events, before }) => this.#report(events, before));
    session.on("refused", ({ error }) => failedAs(error, "game_over") || frame.toast(this.controls.explain(error)));
    session.on("failed", (error) => signal.aborted || host.fail(error));

    frame.notify(null);
    this.#display.showBars();
    frame.table.reset(positionOf(session.view), !this.seat.resumed);
    this.#draw();
    frame.focusCards();
    if (document.hidden || this.seat.wasAway) followSight();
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
    if (action && session.play(action)) return this.host.appearance.sound(action);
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
    if (!this.signal.aborted) this.#display.showBars();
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
    if (this.#display.isFinishing || this.signal.aborted) return;
    const { view, connection, pending, watching } = this.session;
    this.#display.show(positionOf(view), connection, pending.length);
    const phase = this.controls.phase();
    if (this.#noticed === phase) return;
    const witnessed = this.#noticed !== "";
    this.#noticed = phase;
    this.controls.showNotice();
    if (!witnessed || this.controls.notice()?.style !== "triumph") return;
    if (!watching) this.host.appearance.sound("win");
    if (!prefersStillness())
      later("celebration").then(
        ({ celebrate }) => this.signal.aborted || celebrate(this.#frame.table, this.signal),
        () => {},
      );
  }

  /** @type {(events: GameEvent[], before: State) => void} */
  #report(events, before) {
    const { state } = this.session;
    if (!isMatch(before) && state.status === "won")
      this.#display.showFinish(positionOf(before), events, () => this.#draw());
    if (before.status === "waiting" && state.status === "playing") this.#frame.table.reset(positionOf(state), true);
    this.#display.tell(events);
    this.controls.advanced(before, events);
    // Later, so that a listener which starts another game finds this one at rest.
    queueMicrotask(() => {
      if (state.status !== "waiting" && events.length) this.#emit("move", { events });
      if (isOver(state) && !isOver(before)) this.#emit("end");
    });
  }

  /** @type {(wish: Wish, reason: string | null) => void} */
  #decline(wish, reason) {
    const why = this.controls.isWaitingForTurn() ? "not_your_turn" : reason;
    const isMisfit = wish.type === "card" && (!why || why === "does_not_fit");
    const error = new KlondikeError({ code: why ?? "illegal_move" });
    this.#display.decline(wish, isMisfit ? "" : explain(this.host.words, error));
    this.host.appearance.sound("refusal");
  }
}
