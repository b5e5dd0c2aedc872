/** From a choice to a seat: at the game that it names, the one that it had before, or a new one. */

import { failedAs, isMatch } from "../client/index.js";
import { isOn, jsonOf } from "./choice.js";
import { leaving } from "./clockwork.js";
import { myGames } from "./games.js";
import { later } from "./service.js";

/** @import { Session } from "../client/index.js" */
/** @import { Notice } from "./frame.js" */
/** @import { Choice, Host, Listed, Schemas, Seat, State } from "./types.js" */

const BUSY_MS = 700;
const SLOW_MS = 3000;

/** How to deal another like a game that came from elsewhere. @type {(state: State) => Choice} */
function dealLike(state) {
  if (!isMatch(state) && state.challenge_id) return { challenge: state.challenge_id };
  if (!isMatch(state)) return { variant: state.variant, rules: JSON.stringify(state.rules) };
  const rules = JSON.stringify({ ...state.rules, undo: undefined, take_back: undefined, scoring: undefined });
  return { "match-mode": state.mode, rules };
}

export class Opening {
  /**
   * @param {Host} host
   * @param {AbortSignal} signal ends the opening, and later the session
   */
  constructor(host, signal) {
    this.host = host;
    this.client = host.client;
    this.signal = signal;
    this.options = { signal, tries: 6, onRetry: () => this.#showBusy(true) };
    this.isSignedIn = Boolean(host.attribute("player-token"));
  }

  /**
   * @param {Choice} choice
   * @param {{afresh?: boolean, own?: boolean}} how `own` is for a choice that the player made, and not the site
   * @returns {Promise<Seat | null>}
   */
  async open(choice, { afresh = false, own = false } = {}) {
    if (choice.match && choice.invite) return (await this.host.load("invites")).join(this, choice.match, choice.invite);
    if (choice.match || choice.game) return this.#named(choice, own);
    if (choice.series || choice.challenge) return (await later("entering")).enter(this, choice, afresh);

    const last = afresh ? undefined : await this.host.bookmark();
    // One that ended while the player was away is opened once more, so that they see how.
    const resumed = last && !last.over && (await this.resume(last, choice));
    if (resumed) return resumed;
    if (choice.ladder) return (await this.host.load("ladder")).enterLadder(this, choice.ladder);
    if (choice["match-mode"]) return (await this.host.load("invites")).invite(this, choice);
    const request = /** @type {object} */ ({
      variant: choice.variant || undefined,
      rules: jsonOf(choice, "rules"),
      seed: choice.seed || undefined,
      winnable: isOn(choice.winnable) || undefined,
      difficulty: choice.difficulty || undefined,
      goal: jsonOf(choice, "goal"),
      move_limit: choice["move-limit"] ? Number(choice["move-limit"]) || choice["move-limit"] : undefined,
    });
    return this.seat(this.client.deal(request, this.options), choice);
  }

  games() {
    return myGames(this.client);
  }

  /** @type {(listed: Listed, deal?: Choice) => Promise<Seat | null>} null if it has gone */
  async resume({ kind, id, token, watchToken, own, note }, deal = note.deal) {
    try {
      // A replay that release 1.0 listed has only its watch token. The player's own game opens with their token.
      const session = this.#session({ [kind]: id }, token ?? (own ? undefined : watchToken));
      return { ...(await this.seat(session, deal, true)), rematch: note.rematch };
    } catch (error) {
      if (!failedAs(error, "not_found", "record_damaged", ...(token ? ["unauthorized", "forbidden"] : []))) throw error;
      await this.client.forget(id);
      return null;
    }
  }

  /**
   * A seat of the player's own, which goes on their list.
   * @type {(opening: Promise<Session>, deal?: Choice, resumed?: boolean) => Promise<Seat>}
   */
  async seat(opening, deal, resumed = false) {
    const session = await this.patiently(opening);
    const again = deal && !deal.match && Object.keys(deal).length ? deal : dealLike(session.state);
    return { session, resumed, deal: { ...again, "player-token": undefined } };
  }

  /**
   * A new game on a finished one's deal, with these moves played.
   * @type {(seat: Seat, moves?: Schemas["Action"][]) => Promise<Seat>}
   */
  async retry({ session: { id, token }, deal }, moves = []) {
    const options = { ...this.options, token };
    const seat = await this.seat(this.client.start("retryGame", { game_id: id }, options), deal ?? undefined);
    if (!moves.length) return seat;
    await seat.session.call("playMoves", { body: { moves, version: 0 } });
    await seat.session.refresh();
    return { ...seat, resumed: true };
  }

  /** Says that it is busy, if the work takes long. @type {<T>(work: Promise<T>) => Promise<T>} */
  patiently(work) {
    const timers = [BUSY_MS, SLOW_MS].map((ms) => setTimeout(() => this.#showBusy(ms === SLOW_MS), ms));
    return work.finally(() => timers.forEach(clearTimeout));
  }

  /**
   * Waits for a press, before something that starts a clock.
   * @type {(notice: () => Notice, label: string) => Promise<void>}
   */
  consent(notice, label) {
    this.signal.throwIfAborted();
    return new Promise((resolve) => {
      const agree = () => {
        this.#showBusy();
        resolve();
      };
      this.host.frame.notify(() => ({ ...notice(), buttons: [[this.host.t(label), agree]] }));
    });
  }

  /** @type {(choice: Choice, own: boolean) => Promise<Seat>} */
  async #named(choice, own) {
    const token = choice.token || choice["watch-token"];
    const listed = token ? undefined : (await this.games()).find(({ id }) => id === (choice.match || choice.game));
    if (listed) {
      const resumed = await this.resume(listed);
      if (resumed) return resumed;
    }
    const session = this.#session(choice, token);
    if (!token && (own || !this.isSignedIn)) return this.seat(session, undefined, true);
    return { session: await this.patiently(session), resumed: true, deal: null, watchToken: choice["watch-token"] };
  }

  /** @type {(choice: Choice, token?: string) => Promise<Session>} */
  async #session({ game = "", match }, token) {
    await leaving.get(game);
    return match ? this.client.open({ match, token }, this.options) : this.client.open({ game, token }, this.options);
  }

  #showBusy(slow = false) {
    const { frame, t } = this.host;
    if (!this.signal.aborted) frame.notify(() => ({ title: t("opening"), text: slow ? t("connection.slow") : "" }));
  }
}
