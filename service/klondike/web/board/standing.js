/** Reads how a player stands at a challenge, and goes on reading while that is on show. Nothing here draws. */

import { isAttempt, isPublic } from "./describe.js";
import { later } from "./service.js";

/** @import { CallOptions, Klondike } from "../client/index.js" */
/** @import { ResultPanel } from "./result.js" */
/** @import { Challenge, Game, Host, Schemas } from "./types.js" */

/**
 * @typedef {object} Standing
 * @property {Challenge} challenge
 * @property {Schemas["Leaderboard"]} board its leader, and the player
 * @property {Schemas["SeriesStats"]} [days] the player's figures in its series
 * @property {string} [guestToken]
 * @property {{id: string, token?: string} | null} [earlier] their attempt of the day before, if it can be reviewed
 */

const TICK_MS = 1000;
const REFRESH_MS = 20_000;
const COUNTING_TRIES = 5;
const COUNTING_MS = 1000;

/**
 * The player's latest game at a day whose deal is public.
 * @type {(client: Klondike, day: Challenge | undefined, options?: CallOptions) => Promise<{id: string, token?: string} | null>}
 */
export async function attemptToReview(client, day, options) {
  if (!day || !isPublic(day)) return null;
  for await (const game of client.list("listMyGames", { status: "ended" }, options)) {
    if (game.challenge_id === day.id && isAttempt(game)) return { id: game.id, token: game.token };
    if (game.created_at < day.opens_at) break;
  }
  return null;
}

/** What must change before the player's days can. @param {Standing} standing */
const stageOf = ({ challenge, board: { me } }) =>
  JSON.stringify([challenge.status, challenge.voided, me?.won, me?.disqualified, Boolean(me?.rank)]);

/** @type {(host: Host, id: string, signal: AbortSignal, known?: Standing) => Promise<Standing>} */
async function read({ client, attribute }, id, signal, known) {
  const [challenge, board] = await Promise.all([
    client.api.getChallenge({ challenge_id: id }, { signal }),
    client.api.getLeaderboard({ challenge_id: id, limit: 1 }, { signal }),
  ]);
  const [standing, { series: name, date }] = [{ ...known, challenge, board }, challenge];
  if (!name || !date || (known && stageOf(known) === stageOf(standing))) return standing;
  const [{ stats }, guest, earlier] = await Promise.all([
    client.api.getMe({}, { signal }),
    attribute("player-token") ? null : client.guest(),
    client.api
      .listPastDays({ name, before: date, days: 1 }, { signal })
      .then(({ challenges }) => attemptToReview(client, challenges.at(0), { signal })),
  ]);
  return { ...standing, days: stats.series[name], guestToken: guest?.token, earlier };
}

/**
 * Resolves to the panel that shows it, which is kept up to date until `signal` aborts.
 * @param {Host} host
 * @param {Challenge} challenge
 * @param {AbortSignal} signal
 * @param {Game} [game] the attempt on the table
 * @returns {Promise<ResultPanel>}
 */
export async function followStanding(host, { id }, signal, game) {
  const { client, words } = host;
  const [drawing, sharing, aftermath, first] = await Promise.all([
    later("result"),
    later("sharing"),
    later("aftermath"),
    read(host, id, signal),
  ]);
  let standing = first;
  // An attempt that ran out of time is counted a moment after it ends.
  for (let tried = 1; game && !standing.board.me && tried < COUNTING_TRIES; tried++) {
    await new Promise((resolve) => setTimeout(resolve, COUNTING_MS));
    standing = await read(host, id, signal, standing);
  }
  signal.throwIfAborted();

  const share = new sharing.ShareButtons(words, () =>
    sharing.textToShare(words, standing, host.attribute("share-url")),
  );
  const review = () => standing.earlier && aftermath.reviewEarlier(host, standing.earlier);
  const panel = new drawing.ResultPanel(words, share, review, game);
  const show = () => panel.show(standing, client.now());

  let [readAt, isReading] = [Date.now(), false];
  const refresh = async () => {
    if (document.hidden || !panel.element.isConnected || isReading) return;
    [readAt, isReading] = [Date.now(), true];
    // Out of the service's reach, the last figures stay.
    standing = await read(host, id, signal, standing).catch(() => standing);
    isReading = false;
    show();
  };
  const tick = () => {
    if (panel.element.isConnected) show();
    if (!standing.board.final && Date.now() - readAt >= REFRESH_MS) void refresh();
  };
  const timer = setInterval(tick, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", refresh, { signal });
  addEventListener("online", refresh, { signal });
  host.frame.element.addEventListener("translated", show, { signal });
  show();
  return panel;
}
