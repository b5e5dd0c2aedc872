/** Keeps one game or match in step with the service, one request at a time. */

import { readClock } from "./clock.js";
import { failedAs, KlondikeError } from "./errors.js";
import { follow } from "./follow.js";
import { viewOf, whyNot } from "./foresight.js";
import { Ledger } from "./ledger.js";
import { Listeners } from "./listeners.js";
import { amend, forget, save, slotOf } from "./saved.js";
import { isMatch, isOver, markOf, ownSide } from "./states.js";

/** @import * as Public from "./index.js" */
/** @import { Action, State } from "./index.js" */
/** @import { Kept, Link, News, Seat } from "./internal.js" */

const SLOW_MS = 2000;
const TIMEOUT_MS = 8000;
const TOKEN_WAIT_MS = 30_000;
const MOVED_ON = { code: "version_conflict", status: 409, detail: "This game has moved on somewhere else." };

/** @implements {Public.Session} */
export class Session {
  #link;
  #seat;
  #ledger;
  #live;
  #closing = new AbortController();
  /** @type {(() => void) | undefined} */
  #unfollow;
  #listeners = new Listeners();
  /** Streamed while a request was out, and perhaps already showing its moves. @type {News[]} */
  #early = [];
  /** @type {Promise<void> | null} */
  #working = null;
  #mustRead = false;
  #storedMoves;
  #listedAs = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #deadlineTimer;
  /** @type {Public.Connection} */
  connection = "online";

  /**
   * @param {Link} link
   * @param {Seat} seat
   * @param {Kept | null} kept from storage
   * @param {State | null} state from the service. One of the two is given
   * @param {Public.SessionOptions} options
   */
  constructor(link, { watching = false, ...seat }, kept, state, { signal, live }) {
    this.#link = link;
    this.#seat = seat;
    this.#ledger = new Ledger(kept ?? { state: /** @type {State} */ (state) });
    this.#live = live ?? (watching || seat.kind === "match");
    this.#storedMoves = this.pending.length > 0;
    this.kind = seat.kind;
    this.id = seat.id;
    this.token = watching ? seat.watchToken : seat.token;
    this.watchToken = seat.watchToken;
    this.invite = seat.invite;
    this.watching = watching;
    if (!state) this.connection = "offline";
    // A state that was read may or may not show the request that was out, so that is answered first.
    if (state && !this.#ledger.batch) this.#adopt(state, [], Date.now());
    else this.#mustRead = true;
    this.view = viewOf(this.#ledger.sight(), !state);
    signal?.addEventListener("abort", () => this.close());
    this.#changed();
    if (signal?.aborted) this.close();
  }

  get state() {
    return this.#ledger.state;
  }

  get pending() {
    return this.#ledger.pending;
  }

  get elapsedMs() {
    return readClock(this.#ledger.clock);
  }

  /** @param {number} [seat] */
  leftMs(seat) {
    const { state } = this;
    const { deadline } = isMatch(state) ? state.seats[seat ?? state.seat ?? 0] : state;
    if (!deadline || isOver(state)) return Infinity;
    const now = isMatch(state) ? this.#link.transport.now() : Date.parse(state.created_at) + this.elapsedMs;
    return Math.max(0, Date.parse(deadline) - now);
  }

  /** @param {Action} action */
  whyNot(action) {
    if (this.watching || this.connection === "closed") return this.watching ? "watching" : "game_over";
    return whyNot(this.#ledger.sight(), action, this.connection !== "online");
  }

  /** @param {Action} action */
  play(action) {
    if (this.whyNot(action)) return false;
    this.#ledger.pending = [...this.pending, { ...action }];
    this.#changed();
    return true;
  }

  async settled() {
    while (this.#working) await this.#working;
  }

  refresh() {
    this.#mustRead = true;
    this.#work();
    return this.settled();
  }

  /** @type {(operation: Public.OperationId, params?: object, options?: Public.CallOptions) => Promise<any>} */
  async call(operation, params, options) {
    await this.settled();
    const [before, askedAt] = [this.state, Date.now()];
    const reply = await this.#call(operation, params, options);
    if (reply?.id === this.id && "legal_moves" in reply) this.#hear({ [this.kind]: reply }, before, askedAt);
    return reply;
  }

  /** @type {(type: string, listener: (detail: any) => void) => () => void} */
  on(type, listener) {
    return this.#listeners.on(
      type,
      (detail) => (this.connection !== "closed" || type === "failed") && listener(detail),
    );
  }

  close() {
    if (this.connection === "closed") return;
    this.connection = "closed";
    this.#closing.abort();
    this.#unfollow?.();
    clearTimeout(this.#deadlineTimer);
    void (this.pending.length ? this.#link.putAside(this.#seat) : this.#store());
  }

  /** @type {Link["call"]} */
  #call(operation, params, options) {
    const [own, signal] = [{ [`${this.kind}_id`]: this.id }, this.#closing.signal];
    return this.#link.call(operation, { ...params, ...own }, { token: this.token, signal, ...options });
  }

  #changed() {
    if (this.connection === "closed") return;
    if (isOver(this.state) && !this.#ledger.batch) this.#ledger.drop();
    this.view = viewOf(this.#ledger.sight(), this.connection !== "online");
    void this.#store();
    this.#list();
    this.#watch();
    this.#listeners.emit("change");
    this.#work();
  }

  async #store() {
    if (this.watching) return;
    const busy = this.pending.length > 0;
    const needed = busy || (!isOver(this.state) && this.connection !== "closed");
    const kept = needed ? { ...this.#ledger } : null;
    const mine = busy || this.#storedMoves;
    this.#storedMoves = busy;
    // A tab with nothing to send must not wipe out the moves of another.
    await this.#link.store.update(slotOf(this.#seat), (old) => (!mine && old?.pending?.length ? old : kept));
  }

  #list() {
    const { status, created_at: createdAt, expires_at: expiresAt } = this.state;
    const listedAs = status + expiresAt.slice(0, "2030-01-31".length);
    const news = { kind: this.kind, id: this.id, status, createdAt, expiresAt };
    const whose = { owner: this.#seat.owner, ...(!this.watching && ownSide(this.state).player && { own: true }) };
    if (!this.#listedAs) void save(this.#link.store, { ...news, ...whose }, this.#seat);
    else if (listedAs !== this.#listedAs) void amend(this.#link.store, news);
    this.#listedAs = listedAs;
  }

  /** Arranges to hear of what happens without this player: others' moves, and time running out. */
  #watch() {
    clearTimeout(this.#deadlineTimer);
    if (isOver(this.state)) {
      this.#unfollow?.();
      this.#unfollow = undefined;
    } else if (this.#live) {
      this.#unfollow ??= follow(this.#link, this, (news) => this.#hear(news));
    } else if (this.leftMs() < 2 ** 30) {
      this.#deadlineTimer = setTimeout(() => this.refresh(), this.leftMs() + 500);
    }
  }

  #work() {
    const needed = () => this.connection !== "closed" && (this.pending.length > 0 || this.#mustRead);
    if (this.#working || !needed()) return;
    // It begins a moment later, so that moves made together go together.
    this.#working = Promise.resolve().then(async () => {
      while (needed()) {
        const slow = setTimeout(() => this.connection === "online" && this.#setConnection("slow"), SLOW_MS);
        try {
          await (this.pending.length ? this.#send() : this.#read());
          this.#setConnection("online");
        } catch (error) {
          await this.#recover(error);
        }
        clearTimeout(slow);
      }
      this.#working = null;
    });
  }

  /** @param {Public.Connection} connection */
  #setConnection(connection) {
    if (this.connection === "closed") return;
    this.connection = connection;
    this.#changed();
  }

  /** @type {Link["call"]} */
  #insist(operation, params, options) {
    const onRetry = () => {
      // A repeat gets the first answer, which may be old by then.
      if (this.#ledger.batch) this.#mustRead = true;
      this.#setConnection("offline");
    };
    return this.#call(operation, params, { ...options, tries: Infinity, timeoutMs: TIMEOUT_MS, onRetry });
  }

  async #read() {
    const [before, askedAt] = [this.state, Date.now()];
    this.#mustRead = false;
    const state = await this.#insist(this.kind === "match" ? "getMatch" : "getGame");
    this.#hear({ [this.kind]: state }, before, askedAt);
  }

  async #send() {
    const [ledger, operation] = [this.#ledger, this.kind === "match" ? "playMatchMoves" : "playMoves"];
    const { key, moves, version, askedAt } = ledger.request();
    // The key is stored before it is used, so that an app which is killed now can repeat the request.
    await this.#store();
    /** @type {KlondikeError | undefined} */
    let error;
    /** @type {News} */
    const news = await this.#insist(/** @type {any} */ (operation), { body: { moves, version } }, { key }).catch(
      (refusal) => {
        if (!refusal?.problem?.[this.kind]) throw refusal;
        return (error = refusal).problem;
      },
    );
    const state = /** @type {State} */ (news[this.kind]);
    if (failedAs(error, "version_conflict")) {
      ledger.batch = null;
      this.#adopt(state, [], askedAt);
    } else {
      const before = this.state;
      ledger.answer(state, news.applied ?? 0);
      this.#advanced(before, news.events);
      if (error && !(error.problem.reason === "does_not_fit" && ledger.retarget())) this.#refuse(error, ledger.drop());
    }
    for (const early of this.#early.splice(0)) this.#hear(early);
  }

  /** @param {unknown} error */
  async #recover(error) {
    if (this.connection === "closed") return;
    // The app's own function may fail to fetch a token.
    if (!(error instanceof KlondikeError) || (failedAs(error, "unauthorized") && !this.token)) {
      this.#mustRead = true;
      this.#setConnection("unauthorized");
      return this.#link.transport.sleep(TOKEN_WAIT_MS, this.#closing.signal);
    }
    if (this.#ledger.batch && error.status === 422) {
      this.#refuse(error, this.#ledger.drop());
      this.#mustRead = true;
      return this.#setConnection("online");
    }
    this.close();
    if (failedAs(error, "not_found")) await forget(this.#link.store, ({ id }) => id === this.id);
    this.#listeners.emit("failed", error);
  }

  /**
   * @param {News} news
   * @param {State} [known] if the news was asked for, the state at that time
   * @param {number} askedAt else it is taken to be fresh, since it may follow a pause
   */
  #hear(news, known, askedAt = Date.now() - SLOW_MS) {
    const [state, now] = [news[this.kind], this.state];
    if (!state) return;
    if (this.#ledger.batch && ownSide(state).version !== ownSide(now).version) return void this.#early.push(news);
    if (state.version > now.version || (known === now && !this.#ledger.batch)) {
      this.#adopt(state, news.events, askedAt);
      return this.#changed();
    }
    // Either it crossed with a reply, or the service has gone back. Only asking can tell.
    const differs = state.version < now.version || markOf(state) !== markOf(now) || asideOf(state) !== asideOf(now);
    // A pause that began and ended unheard shows only in the clock.
    const clockDiffers = !isMatch(state) && Math.abs(state.elapsed_ms - this.elapsedMs) > SLOW_MS;
    if ((differs || clockDiffers) && !news.events?.length) void this.refresh();
  }

  /** @type {(state: State, events: News["events"], askedAt: number) => void} */
  #adopt(state, events, askedAt) {
    const before = this.state;
    const dropped = this.#ledger.adopt(state, askedAt);
    this.#advanced(before, events);
    if (dropped.length) this.#refuse(new KlondikeError(MOVED_ON), dropped);
  }

  /** @type {(before: State, events: News["events"]) => void} */
  #advanced(before, events = []) {
    const { state } = this;
    if (state.version === before.version && markOf(state) === markOf(before)) return;
    this.#listeners.emit("advance", { before, events: events.filter(({ version }) => version > before.version) });
  }

  /** @type {(error: KlondikeError, dropped: Action[]) => void} */
  #refuse(error, dropped) {
    this.#listeners.emit("refused", { error, dropped });
  }
}

/** What can change while the version does not. @param {State} state */
const asideOf = (state) => (isMatch(state) ? "" : `${state.paused} ${state.hint_limit} ${state.undo_limit}`);
