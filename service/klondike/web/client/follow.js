/** Hearing of moves made elsewhere: by a stream where one can be spared, else by polling, and not while hidden. */

import { backOffMs, limit } from "./transport.js";

/** @import { Session } from "./index.js" */
/** @import { Link, News } from "./internal.js" */

/** A browser opens six connections to a host over HTTP/1.1, and moves must always find one. */
const STREAM_PLACES = ["a", "b", "c"];
const POLL_MS = 1000;
/** Several missed heartbeats: the connection has died without a word. */
const SILENCE_MS = 45_000;

const placesTaken = new Set();

/**
 * Runs `work` if a stream's place is free, and says whether it was.
 * @type {(base: string, work: () => Promise<void>) => Promise<boolean>}
 */
async function withPlace(base, work) {
  const run = () => work().then(() => true);
  if (!globalThis.document) return run();
  for (const place of STREAM_PLACES) {
    const name = `klondike stream ${new URL(base, document.baseURI).host} ${place}`;
    try {
      // Locks are shared with the site's other frames and tabs.
      if (await navigator.locks.request(name, { ifAvailable: true }, (lock) => lock && run())) return true;
    } catch {
      // Plain HTTP and sandboxes have no locks. A page can count its own streams, but a frame cannot see its fellows'.
      if (self !== top || placesTaken.has(name)) continue;
      placesTaken.add(name);
      return run().finally(() => placesTaken.delete(name));
    }
  }
  return false;
}

/**
 * Through `fetch`, because EventSource cannot send a token. It ends without an error, however the stream does.
 * @type {(link: Link, session: Session, signal: AbortSignal, onNews: (news: News) => void) => Promise<void>}
 */
async function stream(link, { kind, id, token, state }, signal, onNews) {
  const connection = new AbortController();
  const watch = () => limit(() => connection.abort(), SILENCE_MS, signal);
  const path = `v1/${kind === "match" ? "matches" : "games"}/${encodeURIComponent(id)}/stream?since=${state.version}`;
  const connect = (/** @type {string | null} */ bearer) =>
    link.transport.fetch(path, { headers: { Authorization: `Bearer ${bearer}` }, signal: connection.signal });
  let cancel = watch();
  try {
    const response = await (token ? connect(token) : link.asPlayer(connect, { signal }));
    if (!response.ok || !response.body) return;
    const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      cancel();
      cancel = watch();
      const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("data:")) onNews(JSON.parse(line.slice("data:".length)));
    }
  } catch {
    // The cure is always to read the state and connect again.
  } finally {
    cancel();
    connection.abort();
  }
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
    const streamed = link.streams && (await withPlace(link.transport.base, () => stream(link, session, signal, heard)));
    if (!signal.aborted) await poll(link, session, signal, onNews);
    await link.transport.sleep(streamed ? backOffMs(failures++) : POLL_MS, signal);
  }
}

/** Returns the function that stops it. @type {(link: Link, session: Session, onNews: (news: News) => void) => () => void} */
export function follow(link, session, onNews) {
  const page = globalThis.document;
  let visit = new AbortController();
  const restart = () => {
    visit.abort();
    visit = new AbortController();
    if (!page?.hidden) void keepUp(link, session, visit.signal, onNews);
  };
  page?.addEventListener("visibilitychange", restart);
  restart();
  return () => {
    page?.removeEventListener("visibilitychange", restart);
    visit.abort();
  };
}
