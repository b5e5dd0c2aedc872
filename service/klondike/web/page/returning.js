/** What the page opens on when its address leaves that open. */

import { myGames } from "../board/games.js";
import { failedAs } from "../client/index.js";
import { part, TABLE } from "./address.js";
import { hasPlayer } from "./player.js";
import { client } from "./service.js";

/** @import { Listed } from "../board/types.js" */
/** @import { Address } from "./address.js" */

const DAY_MS = 86_400_000;
/** After this long without a daily, a player has left the habit. */
const HABIT_MS = 14 * DAY_MS;
/** The board waits for these answers, so it does without those that are slow. */
const BRIEFLY = { tries: 1, timeoutMs: 3000 };

/** A match that was last seen over a day ago has ended by itself. @param {Listed} listed */
const hasRunningClock = ({ over, kind, note }) =>
  !over && (kind === "match" ? Date.now() - note.playedAt < DAY_MS : Date.parse(note.deadline ?? "") > client.now());

/**
 * The series that the player follows, unless they have chosen another game since its present day began.
 * @param {Listed | undefined} last
 */
async function seriesDue(last) {
  if (!(await hasPlayer()) || (last && hasRunningClock(last))) return null;
  const mine = await client.api.listMyChallenges({ limit: 20 }, BRIEFLY).catch(() => null);
  const day = mine?.challenges.find(({ series }) => series);
  if (!day?.series || client.now() - Date.parse(day.closes_at) > HABIT_MS) return null;
  const playedAt = last ? last.note.playedAt + client.now() - Date.now() : 0;
  if (day.status === "open") return playedAt < Date.parse(day.opens_at) ? day.series : null;
  try {
    const today = await client.api.getToday({ name: day.series }, BRIEFLY);
    return last?.over || playedAt < Date.parse(today.opens_at) ? day.series : null;
  } catch (error) {
    // It has been retired. Otherwise the day is still being opened, and so is new.
    return failedAs(error, "not_found") ? null : day.series;
  }
}

/** Today's deal for a daily player. Else the last game, in this browser or on another device. @returns {Promise<Address>} */
export async function usualTable() {
  const last = (await myGames(client)).at(0);
  const series = await seriesDue(last);
  if (series) return { series };
  if (last || !(await hasPlayer())) return part(last?.address ?? {}, TABLE);
  const elsewhere = await client.api.listMyGames({ status: "open", limit: 1 }, { tries: 1 }).catch(() => null);
  return part({ game: elsewhere?.games[0]?.id }, TABLE);
}

/**
 * A tab or a bookmark that was left on a daily's result names that game, but its owner has come back for the next.
 * @param {Address} address
 */
export async function isLeftOver({ game, daily }) {
  const listed = daily && (await myGames(client)).find(({ id }) => id === game);
  if (!listed || !listed.over || !listed.note.deadline || !listed.note.challenge) return false;
  const options = { ...BRIEFLY, token: null };
  const day = await client.api.getChallenge({ challenge_id: listed.note.challenge }, options).catch(() => null);
  return day?.series === daily && day.status === "closed";
}
