/** Challenges: what the player may do at one now, and the rank that an attempt earns. */

import { failedAs, isOver } from "../client/index.js";
import { isOn } from "./choice.js";
import { copyField } from "./copying.js";
import { html } from "./dom.js";
import { explain, goalName, isolated } from "./names.js";
import { GameControls } from "./solo.js";

/** @import { Words } from "../languages/words.js" */
/** @import { Child } from "./dom.js" */
/** @import { Button, Figure, Notice } from "./frame.js" */
/** @import { Opening } from "./opening.js" */
/** @import { Play } from "./play.js" */
/** @import { Challenge, Choice, ControlsKind, Game, Host, Schemas, Seat } from "./types.js" */

const CHECK_MS = 1000;
const RANK_TRIES = 5;

/** @param {Challenge} challenge */
const isPublic = (challenge) => challenge.seed !== null || challenge.deck !== undefined;

/** @type {(words: Words, challenge: Challenge) => string} */
const titleOf = (words, { title, date, status }) =>
  title ??
  (date
    ? words.t(status === "open" ? "challenge.today" : "challenge.day", { date: words.day(date) })
    : words.t("challenge"));

/** @type {(words: Words, challenge: Challenge, practice: boolean) => string[]} */
function termsOf(words, challenge, practice) {
  const { t } = words;
  const { rules, goal, move_limit: limit, par, scouting, attempts, attempts_left: left = attempts } = challenge;
  const passes = rules.passes === null ? t("terms.anyPasses") : t("terms.passes", { count: rules.passes });
  const terms = [
    t("terms.rules", { draw: rules.draw, passes }),
    goalName(words, goal),
    limit && t("terms.moveLimit", { count: limit }),
    par && t("terms.par", { count: par }),
    practice
      ? t("terms.practice")
      : t("terms.attempts", { count: left, time: words.duration(challenge.time_limit_seconds) }),
    !practice && rules.undo && words.has(`terms.${scouting}`) && t(`terms.${scouting}`),
  ];
  return terms.flatMap((term) => term || []);
}

/** Why it cannot be begun now, if it cannot. @type {(host: Host, challenge: Challenge, practice: boolean) => string} */
function obstacle({ words, attribute }, challenge, practice) {
  const { t, instant } = words;
  const practiceFrom = t("challenge.practiceFrom", { when: instant(challenge.public_at) });
  if (challenge.voided) return t("challenge.voided");
  if (isPublic(challenge)) return "";
  if (challenge.status === "scheduled") return t("challenge.scheduled", { when: instant(challenge.opens_at) });
  if (practice) return practiceFrom;
  if (challenge.status === "closed")
    return `${t("challenge.closed", { when: instant(challenge.closes_at) })} ${practiceFrom}`;
  if (!challenge.guests && !attribute("player-token")) return t("challenge.members");
  if (challenge.attempts_left !== 0) return "";
  const next = challenge.series ? t("challenge.next", { when: instant(challenge.closes_at) }) : practiceFrom;
  return `${t("refusal.no_attempts_left")} ${next}`;
}

/** The rank and the line to share. @type {(words: Words, challenge: Challenge, board: Schemas["Leaderboard"] | null) => Child[]} */
function standing(words, challenge, board) {
  if (!board?.me) return [];
  const { t } = words;
  const { me, total } = board;
  const rank = me.rank ? t("standing", { rank: me.rank, total: Math.max(total, me.rank) }) : t("standing.none");
  const line = t("share", {
    english: me.share,
    title: challenge.title ?? (challenge.date ? words.day(challenge.date) : t("challenge")),
    outcome: me.won ? t("share.won") : t("cards", { count: me.cards }),
    time: words.clock(me.elapsed_ms),
    moves: t("moves", { count: me.moves }),
    rank,
  });
  return [html("p", { class: "rank" }, rank), copyField(words, t("share.label"), line)];
}

/** @type {(host: Host, id: string, signal: AbortSignal) => Promise<Schemas["Leaderboard"]>} */
const leaderboard = ({ client }, id, signal) => client.api.getLeaderboard({ challenge_id: id, limit: 1 }, { signal });

/** Resolves when the challenge next opens, closes or becomes public. A timer alone would be late after a device has slept. */
function turningPoint(
  /** @type {Host} */ { client },
  /** @type {Challenge} */ challenge,
  /** @type {AbortSignal} */ signal,
) {
  const next = { scheduled: challenge.opens_at, open: challenge.closes_at, closed: challenge.public_at }[
    challenge.status
  ];
  return new Promise((resolve) => {
    if (isPublic(challenge)) return;
    const timer = setInterval(() => {
      if (client.now() < Date.parse(next)) return;
      clearInterval(timer);
      resolve(false);
    }, CHECK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  });
}

/** A game at the challenge that this browser has, or an attempt at an earlier day whose clock still runs. */
async function resumeHere(/** @type {Opening} */ opening, /** @type {Choice} */ choice, /** @type {string} */ id) {
  const marked = await opening.bookmarked();
  const mine = (await opening.games()).filter(({ note }) => note.challenge === id && note.player === opening.player);
  const unfinished = marked && !marked.over && marked.note.player === opening.player ? [marked] : [];
  // A bookmark from release 1.0 does not say which day it is for.
  for (const listed of new Set([...unfinished, ...mine])) {
    const seat = await opening.resume(listed, choice);
    const state = /** @type {Game | undefined} */ (seat?.session.state);
    if (!seat || !state) continue;
    const fits = state.challenge_id === id || (state.deadline && !isOver(state));
    if (fits && !(state.deadline && isOn(choice.practice))) return seat;
    seat.session.close();
  }
  return null;
}

/** The attempt that the player began on another device. @type {(opening: Opening, challenge: Challenge) => Promise<Schemas["GameWithTokens"] | null>} */
async function runningElsewhere({ client, options }, { id, attempts, attempts_left: left = attempts }) {
  if (left === attempts) return null;
  for await (const game of client.list("listMyGames", { status: "open" }, options))
    if (game.challenge_id === id && game.deadline) return game;
  return null;
}

/** @type {(opening: Opening, choice: Choice, afresh: boolean) => Promise<Seat>} */
export async function enter(opening, choice, afresh) {
  const { host, client, options, signal, player } = opening;
  const { words, t } = host;
  const read = () =>
    opening.patiently(
      choice.series
        ? client.api.getToday({ name: choice.series }, { ...options, tries: 12 })
        : client.api.getChallenge({ challenge_id: choice.challenge ?? "" }, options),
    );
  let challenge = await read();
  const resumed = afresh ? null : await resumeHere(opening, choice, challenge.id);
  if (resumed) return resumed;

  const name = html("input", { autocomplete: "nickname", dir: "auto" });
  /** @type {unknown} */
  let trouble = null;
  for (;;) {
    const shown = challenge;
    const practice = isOn(choice.practice) || isPublic(shown);
    const running = practice ? null : await runningElsewhere(opening, shown);
    if (running) {
      await opening.consent(() => ({ title: titleOf(words, shown), text: t("challenge.running") }), "continue");
      await client.remember({ kind: "game", id: running.id, token: running.token, watchToken: running.watch_token });
      return opening.seat(client.open({ game: running.id }, options), choice, true);
    }
    const played = (shown.attempts_left ?? shown.attempts) < shown.attempts;
    const board = played ? await leaderboard(host, shown.id, signal) : null;
    const guest = player ? null : await client.guest();
    const named = !practice && !player;
    const notice = () => {
      const [title, text] = [titleOf(words, shown), obstacle(host, shown, practice)];
      if (text) return { title, text, body: standing(words, shown, board) };
      name.placeholder = guest?.name ?? t("guest");
      const body = [
        html("ul", { class: "terms" }, ...termsOf(words, shown, practice).map((term) => html("li", {}, term))),
        ...standing(words, shown, board),
        named && html("label", {}, t("challenge.name"), name),
        trouble !== null && html("p", { role: "alert" }, explain(words, trouble)),
      ];
      return { title, body };
    };
    signal.throwIfAborted();
    const waiting = new AbortController();
    signal.addEventListener("abort", () => waiting.abort(), { signal: waiting.signal });
    const waits = [turningPoint(host, shown, waiting.signal)];
    if (obstacle(host, shown, practice)) host.frame.notify(notice);
    else waits.push(opening.consent(notice, "start").then(() => true));
    const pressed = await Promise.race(waits).finally(() => waiting.abort());

    // The day may have turned while the device slept. Other terms than the player agreed to are shown first.
    challenge = await read();
    const agreed = (/** @type {Challenge} */ one) =>
      termsOf(words, { ...one, par: null }, practice || isPublic(one)).join();
    if (!pressed || agreed(challenge) !== agreed(shown) || obstacle(host, challenge, practice)) continue;
    try {
      if (!player) await client.playAsGuest((named && name.value.trim()) || (guest ? "" : t("guest")));
      const entered = client.start("enterChallenge", { challenge_id: challenge.id, body: { practice } }, options);
      return await opening.seat(entered, choice);
    } catch (error) {
      if (!failedAs(error, "invalid_request", "challenge_not_open", "no_attempts_left")) throw error;
      trouble = error;
      challenge = await read();
    }
  }
}

/** @type {(opening: Opening, seat: Seat, id: string) => Promise<ControlsKind>} */
export async function controlsFor({ client, options }, seat, id) {
  try {
    // A site's token for one game is not tied to whoever else is signed in here.
    const challenge = await client.api.getChallenge(
      { challenge_id: id },
      seat.deal ? options : { ...options, token: null },
    );
    return class extends AttemptControls {
      /** @param {Play} play */
      constructor(play) {
        super(play, challenge);
      }
    };
  } catch (error) {
    if (failedAs(error, "not_found")) return GameControls;
    throw error;
  }
}

class AttemptControls extends GameControls {
  #challenge;
  /** @type {Schemas["Leaderboard"] | null} */
  #board = null;
  /** @type {"unasked" | "asking" | "answered" | "failed"} */
  #ranking = "unasked";
  #acceptedLowerRank = false;

  /**
   * @param {Play} play
   * @param {Challenge} challenge
   */
  constructor(play, challenge) {
    super(play);
    this.#challenge = challenge;
    this.#followCalendar();
  }

  get #isRanked() {
    return this.session.state.deadline !== null;
  }

  get isSecret() {
    return !isPublic(this.#challenge);
  }

  /** @returns {(Figure | false)[]} */
  figures() {
    const { par } = this.#challenge;
    return [...super.figures(), par ? [this.t("figure.par"), this.host.words.number(par)] : false];
  }

  stakes() {
    return this.#isRanked && !isOver(this.session.state) && !this.session.watching ? this.t("leave.attempt") : "";
  }

  /** @returns {false} */
  newTool() {
    return false;
  }

  undo() {
    const { t, session } = this;
    const atStake = this.#isRanked && session.state.scouting === "ranked_lower" && !session.state.scouted;
    if (!atStake || this.#acceptedLowerRank) return super.undo();
    const confirm = () => {
      this.#acceptedLowerRank = true;
      super.undo();
    };
    const decide = () => {
      if (!session.pending.length && !session.state.undo_scouts) return super.undo();
      this.interrupt(
        () => ({ title: t("scout.title"), text: t("scout.text"), buttons: [[t("scout.confirm"), confirm]] }),
        "scout.cancel",
      );
    };
    // Only the server knows whether a move showed a new card. With no answer from it, the player is warned.
    if (session.pending.length && session.connection === "online") void session.settled().then(decide);
    else decide();
  }

  /** @returns {Notice} */
  result() {
    const [{ t, words }, result] = [this.host, super.result()];
    const { moves, undos } = this.session.state;
    if (this.#ranking === "unasked") void this.#fetchRank();
    const [figures, link] = result.body ?? [];
    const ranked = this.#isRanked ? standing(words, this.#challenge, this.#board) : [];
    const counted = ranked.length > 0 && undos > 0 && html("p", {}, t("standing.undone", { count: moves + undos }));
    const failed = this.#ranking === "failed" && html("p", { role: "alert" }, t("refusal.unreachable"));
    const again =
      this.#ranking === "failed" ? [/** @type {Button} */ ([t("standing.again"), () => void this.#fetchRank()])] : [];
    return {
      ...result,
      text: isolated(titleOf(words, this.#challenge)),
      body: [figures, counted, ...(ranked.length ? ranked : [link]), failed],
      buttons: [...again, ...(result.buttons ?? [])],
    };
  }

  /** @returns {Button[]} */
  sequels() {
    const [{ t, host }, challenge] = [this, this.#challenge];
    const { id, series, status, attempts_left: left } = challenge;
    if (!this.mayDeal) return [];
    const again = () => host.show((opening) => opening.open({ challenge: id }, { afresh: true }));
    const mayTry = this.#ranking === "answered" && status === "open" && left !== 0;
    return [
      series !== null &&
        status === "closed" &&
        !host.attribute("challenge") && [t("challenge.playToday"), () => host.open({ series })],
      isPublic(challenge) ? [t("challenge.practise"), again] : mayTry && [t("tryAgain"), again],
    ];
  }

  /** A result that is left on the screen offers the next day's deal, and the replay, when their time comes. */
  #followCalendar() {
    const { host, play } = this;
    void turningPoint(host, this.#challenge, play.signal).then(async () => {
      await this.#reread().catch(() => {});
      if (play.signal.aborted) return;
      if (isOver(this.session.state)) host.frame.renotify();
      this.#followCalendar();
    });
  }

  async #reread() {
    const options = { signal: this.play.signal, ...(this.mayDeal ? {} : { token: null }) };
    this.#challenge = await this.host.client.api.getChallenge({ challenge_id: this.#challenge.id }, options);
  }

  async #fetchRank() {
    const { host, play, session } = this;
    this.#ranking = "asking";
    try {
      await this.#reread();
      const isMine = this.#isRanked && !session.watching && (this.mayDeal || host.attribute("player-token"));
      // An attempt is counted a moment after it ends.
      for (let tried = 0; isMine && !this.#board?.me && tried < RANK_TRIES; tried++) {
        if (tried) await new Promise((resolve) => setTimeout(resolve, CHECK_MS));
        this.#board = await leaderboard(host, this.#challenge.id, play.signal);
      }
      this.#ranking = "answered";
    } catch {
      this.#ranking = "failed";
    }
    if (play.signal.aborted) return;
    host.frame.renotify();
    const { me, total = 0 } = this.#board ?? {};
    if (me?.rank) host.frame.say(this.t("standing", { rank: me.rank, total }));
  }
}
