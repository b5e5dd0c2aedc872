/** Stops and starts a solo game's clock, which only the service can do. Nothing here draws. */

import { isMatch, isOver } from "../client/index.js";

/** @import { Session } from "../client/index.js" */
/** @import { Host } from "./types.js" */

/** What is still being put away, by id. @type {Map<string | undefined, Promise<unknown>>} */
export const leaving = new Map();

/** @param {Session} session */
export const isUntouched = ({ state, pending }) =>
  !isMatch(state) && state.version === 0 && !state.peeked && !state.deadline && !pending.length;

/**
 * Pauses a game that leaves the table. With `discard`, one that nobody has played is deleted instead.
 * @type {(host: Host, session: Session, discard: boolean) => void}
 */
export function putAway({ client, emit }, session, discard) {
  const { id, token, state, watching } = session;
  if (watching || isMatch(state) || isOver(state) || state.deadline) return;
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
  #session;
  #resuming = new AbortController();

  /**
   * @param {Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.#session = session;
    signal.addEventListener("abort", () => this.#resuming.abort());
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
    try {
      await session.call("pauseGame", {}, { tries: 1 });
      return true;
    } catch {
      // Only the reply may have been lost.
      void session.refresh();
      return false;
    }
  }

  async start() {
    const { signal } = (this.#resuming = new AbortController());
    await this.#session.call("resumeGame", {}, { tries: Infinity, signal }).catch((error) => {
      if (!signal.aborted) throw error;
    });
  }
}
