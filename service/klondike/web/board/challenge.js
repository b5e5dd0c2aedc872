/** What the dialogs before and after an attempt both need to know of a challenge. */

import { copyField } from "./copying.js";
import { describeChallenge, isPublic, rankOf } from "./describe.js";
import { html } from "./dom.js";
import { linkTo } from "./service.js";

/** @import { Words } from "../languages/words.js" */
/** @import { Child } from "./dom.js" */
/** @import { Challenge, Host, Schemas } from "./types.js" */

const CHECK_MS = 1000;

/**
 * The rank and the line to share.
 * @type {(words: Words, challenge: Challenge, board: Schemas["Leaderboard"] | null) => Child[]}
 */
export function standing(words, challenge, board) {
  if (!board?.me) return [];
  const { t } = words;
  const { me, total } = board;
  const rank = rankOf(words, me, total);
  const line = t("share", {
    english: me.share,
    title: challenge.title ?? (challenge.date ? words.day(challenge.date) : describeChallenge(words, challenge).title),
    outcome: me.won ? t("share.won") : t("cards", { count: me.cards }),
    time: words.clock(me.elapsed_ms),
    moves: t("moves", { count: me.moves }),
    rank,
  });
  return [
    html("p", { class: "rank" }, rank),
    me.reason && html("p", { dir: "auto" }, me.reason),
    copyField(words, t("share.label"), line),
  ];
}

/**
 * A browser may drop its storage, and with it the guest's only token.
 * @type {(words: Words, series: string, guestToken: string) => HTMLElement}
 */
export const keepStreak = (words, series, guestToken) =>
  html(
    "details",
    {},
    html("summary", {}, words.t("streak.keep")),
    copyField(words, words.t("streak.link"), linkTo({ series, "player-token": guestToken })),
  );

/** @type {(host: Host, id: string, signal: AbortSignal) => Promise<Schemas["Leaderboard"]>} */
export const leaderboard = ({ client }, id, signal) =>
  client.api.getLeaderboard({ challenge_id: id, limit: 1 }, { signal });

/**
 * Resolves when the challenge next opens, closes or becomes public. A timer alone would be late after a device has
 * slept.
 */
export function turningPoint(
  /** @type {Host} */ { client },
  /** @type {Challenge} */ challenge,
  /** @type {AbortSignal} */ signal,
) {
  const { status, opens_at, closes_at, public_at } = challenge;
  const next = status === "scheduled" ? opens_at : status === "closed" ? public_at : closes_at;
  return new Promise((resolve) => {
    if (isPublic(challenge)) return;
    const timer = setInterval(() => {
      if (client.now() < Date.parse(next)) return;
      clearInterval(timer);
      resolve(null);
    }, CHECK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  });
}
