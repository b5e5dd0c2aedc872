/** What may come between a player and the Start of a ranked attempt, though it seldom does. */

import { copyField } from "./copying.js";
import { describeChallenge } from "./describe.js";
import { html } from "./dom.js";
import { linkTo } from "./service.js";

/** @import { Words } from "../languages/words.js" */
/** @import { Notice } from "./frame.js" */
/** @import { Opening } from "./opening.js" */
/** @import { Challenge, Choice, Seat } from "./types.js" */

/** @type {(words: Words, challenge: Challenge, text: string) => Notice} */
const noticeOf = (words, challenge, text) => ({
  title: describeChallenge(words, challenge).title,
  text: words.t(text),
});

/** Null unless one is under way. @type {(opening: Opening, choice: Choice, challenge: Challenge) => Promise<Seat | null>} */
export async function continueAttempt(opening, choice, challenge) {
  const { client, host, options } = opening;
  for await (const game of client.list("listMyGames", { status: "open" }, options)) {
    if (game.challenge_id !== challenge.id || !game.deadline) continue;
    await opening.consent(() => noticeOf(host.words, challenge, "challenge.running"), "continue");
    await client.remember({ kind: "game", id: game.id, own: true, token: game.token, watchToken: game.watch_token });
    return opening.seat(client.open({ game: game.id }, options), choice, true);
  }
  return null;
}

/**
 * A sign-in lasts for one tab, so in the next its player would be offered another attempt.
 * @type {(opening: Opening, challenge: Challenge) => Promise<void>}
 */
export const askWhoPlays = (opening, challenge) =>
  opening.consent(() => noticeOf(opening.host.words, challenge, "challenge.signInAgain"), "challenge.someoneElse");

/**
 * Where each reload would be a new guest, with a new attempt at the same cards.
 * @type {(words: Words, choice: Choice, challenge: Challenge) => Notice}
 */
export function linkNotice(words, { series }, challenge) {
  const link = linkTo(series ? { series } : { challenge: challenge.id });
  // A sandbox may not let a link open, so it can also be copied.
  const body = [
    html("p", {}, html("a", { href: link, target: "_blank", rel: "noopener" }, words.t("challenge.openPage"))),
    copyField(words, words.t("challenge.copyPage"), link),
  ];
  return { ...noticeOf(words, challenge, "challenge.noStorage"), body };
}
