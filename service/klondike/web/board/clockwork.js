/** Stops and starts a solo game's clock, which only the service can do. Nothing here draws. */

import { isMatch, isOver } from "../client/index.js";
import { amendNote } from "./games.js";

/** @import { Session } from "../client/index.js" */
/** @import { Play } from "./play.js" */
/** @import { Host } from "./types.js" */

/** What is still being put away, by id. @type {Map<string | undefined, Promise<unknown>>} */
export const leaving = new Map();

/** @param {Session} session */
export const isUntouched = ({ state, pending }) =>
  !isMatch(state) && state.version === 0 && !state.peeked && !state.deadline && !pending.length;

/** @param {Session} session */
const mayPause = ({ state, watching }) => !watching && !isMatch(state) && !isOver(state) && !state.deadline;

/**
 * Pauses a game that leaves the table. With `discard`, one that nobody has played is deleted instead.
 * @type {(host: Host, session: Session, discard: boolean) => void}
 */
export function putAway({ client, emit }, session, discard) {
  const { id, token, state } = session;
  if (!mayPause(session)) return;
  const options = { token, tries: 1 };
  const pause = () => client.api.pauseGame({ game_id: id }, options);
  const forget = () => client.forget(id).then(() => emit("discard", { game: state }));
  const work =
    discard && isUntouched(session)
      ? client.api.deleteGame({ game_id: id, when: "untouched" }, options).then(forget, pause)
      : pause();
  // Out of the service's reach, the game stays on the list as it is.
  leaving.set(
    id,
    work.catch(() => {}).finally(() => leaving.delete(id)),
  );
}

export class Clockwork {
  #play;
  #session;
  #resuming = new AbortController();
  /** @type {Promise<unknown> | undefined} */
  #pausing;
  /** The clock was stopped for the player's absence, and not at their wish, so no curtain falls. */
  isAway;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
    this.#session = play.session;
    this.isAway = Boolean(play.seat.wasAway);
    play.signal.addEventListener("abort", () => this.#resuming.abort());
  }

  /** A phone may close a hidden page without a word, so this is the last chance. A site's game keeps the site's clock. */
  leave() {
    const [{ host, seat }, session] = [this.#play, this.#session];
    const { id, token, state } = session;
    if (!seat.deal || !mayPause(session) || ("paused" in state && state.paused && !this.isAway)) return;
    this.#resuming.abort();
    const { signal } = (this.#resuming = new AbortController());
    const pause = () => {
      if (signal.aborted) return;
      this.#pausing = host.client.api.pauseGame({ game_id: id }, { token, tries: 1, keepalive: true }).catch(() => {});
    };
    this.#setAway(true);
    pause();
    // A move starts the clock again.
    if (session.pending.length) void session.settled().then(pause);
  }

  /** Undoes `leave`, whether in this page or an earlier one. */
  async comeBack() {
    this.#resuming.abort();
    const { signal } = (this.#resuming = new AbortController());
    await this.#pausing;
    const failed = await this.#resume(signal).catch(() => true);
    if (signal.aborted) return;
    this.#setAway(false);
    if (failed) await this.#session.refresh();
  }

  /** False if the service is out of reach. A pause is never left waiting, to strike in the middle of later play. */
  async stop() {
    const session = this.#session;
    await new Promise((resolve) => {
      const off = session.on("change", () => session.connection === "online" || resolve(null));
      void session.settled().then(resolve).finally(off);
      if (session.connection !== "online") resolve(null);
    });
    if (session.connection !== "online") return false;
    this.#resuming.abort();
    this.#setAway(false);
    try {
      await session.call("pauseGame", {}, { tries: 1 });
      return true;
    } catch {
      // Only the reply may have been lost.
      void session.refresh();
      return false;
    }
  }

  start() {
    return this.#resume((this.#resuming = new AbortController()).signal);
  }

  /** @param {AbortSignal} signal */
  async #resume(signal) {
    await this.#session.call("resumeGame", {}, { tries: Infinity, signal }).catch((error) => {
      if (!signal.aborted) throw error;
    });
  }

  /** @param {boolean} away */
  #setAway(away) {
    this.isAway = away;
    void amendNote(this.#play.host.client, this.#session.id, { away });
  }
}
