/** Hearing of moves made elsewhere: over the socket where it connects, else by polling, and not while hidden. */

import { backOffMs } from "./transport.js";

/** @import { Session } from "./index.js" */
/** @import { Link, News } from "./internal.js" */

export const POLL_MS = 1000;

/**
 * Says whether there was a socket to try. It ends without an error, however the stream does.
 * @type {(link: Link, session: Session, signal: AbortSignal, onNews: (news: News) => void) => Promise<boolean>}
 */
async function stream({ transport: { socket }, asPlayer }, session, signal, onNews) {
  if (!socket || !(await socket.isReadyWithin(POLL_MS))) return false;
  const listen = (/** @type {string | null} */ token) =>
    socket.follow({ [`${session.kind}_id`]: session.id, since: session.state.version, token }, signal, onNews);
  // The cure is always to read the state and follow again.
  await (session.token ? listen(session.token) : asPlayer(listen, { signal })).catch(() => {});
  return true;
}

/** @type {(link: Link, session: Session, signal: AbortSignal, onNews: (news: News) => void) => Promise<void>} */
async function poll({ call }, session, signal, onNews) {
  const { kind, id, token, state: known } = session;
  const [which, options] = [{ [`${kind}_id`]: id }, { token, signal, tries: 1 }];
  try {
    const state = await call(kind === "match" ? "getMatch" : "getGame", which, options);
    const { events = [] } =
      state.version > known.version
        ? await call(kind === "match" ? "listMatchEvents" : "listEvents", { ...which, since: known.version }, options)
        : {};
    onNews({ [kind]: state, events: events.filter((/** @type {any} */ event) => event.version <= state.version) });
  } catch {
    // The session finds out what is wrong, and says so.
    if (!signal.aborted) await session.refresh();
  }
}

/** @type {(link: Link, session: Session, signal: AbortSignal, onNews: (news: News) => void) => Promise<void>} */
async function keepUp(link, session, signal, onNews) {
  for (let failures = 1; !signal.aborted;) {
    const heard = (/** @type {News} */ news) => ((failures = 1), onNews(news));
    const streamed = link.streams && (await stream(link, session, signal, heard));
    if (!signal.aborted) await poll(link, session, signal, onNews);
    await link.transport.sleep(streamed ? backOffMs(failures++) : POLL_MS, signal);
  }
}

/** Returns the function that stops it. @type {(link: Link, session: Session, onNews: (news: News) => void) => () => void} */
export const follow = (link, session, onNews) => whileInView((signal) => void keepUp(link, session, signal, onNews));

/** Begins the work anew whenever the page is shown, and returns what stops it. @param {(signal: AbortSignal) => void} work */
export function whileInView(work) {
  const page = globalThis.document;
  let visit = new AbortController();
  const restart = () => {
    visit.abort();
    visit = new AbortController();
    if (!page?.hidden) work(visit.signal);
  };
  page?.addEventListener("visibilitychange", restart);
  restart();
  return () => {
    page?.removeEventListener("visibilitychange", restart);
    visit.abort();
  };
}
