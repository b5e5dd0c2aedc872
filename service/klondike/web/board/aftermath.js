/** Fetches what a finished game or match needs, and puts its replay or its review on the table. */

import { later } from "./service.js";

/** @import { MatchControls } from "./match.js" */
/** @import { GameControls } from "./solo.js" */
/** @import { Host } from "./types.js" */

/** @type {(controls: GameControls, kind: "review" | "replay") => Promise<void>} */
export async function lookBack(controls, kind) {
  const { host, play, session } = controls;
  const [showRecord, record] = await Promise.all([
    kind === "review"
      ? later("reviewing").then(({ reviewGame }) => reviewGame)
      : later("replay").then(({ replayGame }) => replayGame),
    session.call("getRecord"),
  ]);
  play.signal.throwIfAborted();
  const named = { ...record, player: session.state.player ?? undefined };
  host.show((opening) => showRecord(opening, named, { seat: play.seat, title: () => controls.description.title }));
}

/** @param {MatchControls} controls */
export async function lookBackAtMatch(controls) {
  const { host, play, session } = controls;
  const { state } = session;
  const [{ replayMatch }, { events }] = await Promise.all([later("replay"), session.call("listMatchEvents")]);
  play.signal.throwIfAborted();
  host.show((opening) => replayMatch(opening, state, events, controls));
}

/** One of the player's games that is not on the table. @type {(host: Host, game: {id: string, token?: string}) => void} */
export function reviewEarlier(host, { id, token }) {
  host.show(async (opening) => {
    const session = await opening.patiently(host.client.open({ game: id, token }, opening.options));
    const [{ reviewGame }, record] = await Promise.all([later("reviewing"), session.call("getRecord")]);
    return reviewGame(opening, record, { seat: { session, resumed: true, deal: null } });
  });
}
