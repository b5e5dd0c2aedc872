/** The ways into a match: inviting, joining, and hearing that a friend has come. */

import { failedAs, isOver } from "../client/index.js";
import { jsonOf, signatureOf } from "./choice.js";
import { matchTitle } from "./describe.js";
import { isOnATable } from "./games.js";

/** @import { Opening } from "./opening.js" */
/** @import { AnyControls, Choice, Match, Seat } from "./types.js" */

const POLL_MS = 2000;
/** A friend usually answers at once, so after this many looks the board looks less often. */
const EAGER_POLLS = 60;

/**
 * Looks while the page is in view, until `look` gives true.
 * @type {(look: () => Promise<unknown>, signal: AbortSignal) => Promise<void>}
 */
export async function poll(look, signal) {
  for (let looks = 0; !signal.aborted; looks++) {
    await new Promise((resolve) => setTimeout(resolve, looks < EAGER_POLLS ? POLL_MS : 10 * POLL_MS));
    if (!signal.aborted && !document.hidden && (await look().catch((error) => failedAs(error, "not_found")))) return;
  }
}

/** Calls the player back when a friend takes up an invite that is no longer on the table. */
export async function watchInvites(/** @type {Opening} */ opening, /** @type {AnyControls} */ controls) {
  const { client, host, signal } = opening;
  for (const { id, token, status, address } of await opening.games()) {
    if (status !== "waiting" || isOnATable(id)) continue;
    const go = async () => (await controls.mayLeave()) && host.open(address);
    void poll(async () => {
      const match = await client.api.getMatch({ match_id: id }, { token, signal, tries: 1 });
      if (match.status === "playing" && !isOnATable(id))
        controls.interrupt(() => ({ title: host.t("match.joined"), buttons: [[host.t("match.go"), go]] }));
      return match.status !== "waiting";
    }, signal);
  }
}

/**
 * A link that is already out stays good, so the same choice returns to its waiting room.
 * @type {(opening: Opening, choice: Choice) => Promise<Seat | null>}
 */
export async function invite(opening, choice) {
  const wanted = signatureOf({ ...choice, "player-token": undefined });
  for (const listed of await opening.games()) {
    if (listed.status !== "waiting" || signatureOf(listed.note.deal ?? {}) !== wanted) continue;
    if (isOnATable(listed.id)) continue;
    const seat = await opening.resume(listed);
    const match = /** @type {Match | undefined} */ (seat?.session.state);
    // An invite from before the player had a name would not bear it.
    const isNameless = match?.status === "waiting" && !match.seats[0].player && (await opening.client.guest());
    if (match && !isOver(match) && !isNameless) return seat;
    seat?.session.close();
  }
  const body = /** @type {object} */ ({
    mode: choice["match-mode"],
    rules: jsonOf(choice, "rules"),
    seed: choice.seed || undefined,
  });
  return opening.seat(opening.client.start("createMatch", { body }, opening.options), choice);
}

/**
 * A match that is over gives way to the player's rematch of it, while that waits or its clock runs.
 * @type {(opening: Opening, first: Seat) => Promise<Seat>}
 */
export async function followRematches(opening, first) {
  const games = await opening.games();
  if (!games.some(({ kind, over }) => kind === "match" && !over)) return first;
  for (let last = /** @type {Match} */ (first.session.state); ;) {
    const listed = games.find(({ id }) => id === last.rematch_id && !isOnATable(id));
    const seat = listed && (await opening.resume(listed));
    if (!seat) return first;
    last = /** @type {Match} */ (seat.session.state);
    (isOver(last) ? seat : first).session.close();
    if (!isOver(last)) return seat;
  }
}

/**
 * Whoever has a seat in the match returns to it.
 * @type {(opening: Opening, id: string, code: string) => Promise<Seat | null>}
 */
export async function join(opening, id, code) {
  const { client, host, options } = opening;
  const listed = (await opening.games()).find((one) => one.id === id);
  const resumed = listed && (await opening.resume(listed));
  if (resumed) return resumed;
  // The player may have taken a seat on another device.
  const own = opening.isSignedIn && (await client.open({ match: id }, options).catch(() => null));
  if (own && !own.watching) return opening.seat(Promise.resolve(own), undefined, true);
  if (own) own.close();
  const params = { match_id: id, body: { invite: code } };
  try {
    const { mode } = await opening.patiently(client.api.checkInvite(params, options));
    await opening.consent(() => ({ title: matchTitle(host.words, mode), text: host.t("match.invited") }), "match.join");
    return await opening.seat(client.start("joinMatch", params, options));
  } catch (error) {
    if (!failedAs(error, "game_over")) throw error;
    host.frame.notify(() => ({ title: host.t("match"), text: host.t("match.gone") }));
    host.report(error);
    return null;
  }
}

/** Offers a rematch, or accepts one. @param {import("./play.js").Play} play */
export function rematch({ host, seat: { deal }, session: { id, token } }) {
  host.show(async (opening) => {
    const session = opening.client.start("rematch", { match_id: id }, { ...opening.options, token });
    return { ...(await opening.seat(session, deal ?? undefined)), rematch: true };
  });
}
