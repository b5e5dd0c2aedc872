/**
 * What a game, a match or a challenge is called, how it stands, how it came out and what can be done next. Every screen
 * asks here, so that no two disagree.
 */

import { isMatch, isOver } from "../client/index.js";
import { isolated, playerName, variantName } from "./names.js";

/** @import { Words } from "../languages/words.js" */
/** @import { Challenge, Game, Match, Schemas, State } from "./types.js" */

/**
 * @template {string} Standing
 * @template {string} Step
 * @typedef {object} Description
 * @property {string} title
 * @property {Standing} state
 * @property {"won" | "lost" | "drawn" | null} outcome for the one who asks. Null until the end, and if there was none
 * @property {string} summary the state or the outcome, in words that suit a list
 * @property {Step[]} next what the rules now allow, the likeliest first
 */

/** @typedef {{headline: string}} Ending the heading of the result, once there is one */

/** @type {<Step extends string>(steps: Record<Step, unknown>) => Step[]} */
const allowed = (steps) => /** @type {any[]} */ (Object.entries(steps).flatMap(([step, may]) => (may ? step : [])));

/** Its deal may be seen, replayed and practised. @param {Challenge} challenge */
export const isPublic = ({ seed, deck }) => seed !== null || deck !== undefined;

/** @param {Challenge} challenge */
export const hasEntered = ({ attempts, attempts_left: left = attempts }) => left < attempts;

/** @param {Challenge} challenge */
export function kindOf({ series, tournament, ladder, seats, creator }) {
  if (series) return "daily";
  if (tournament) return "round";
  if (seats) return ladder ? "ladder" : "race";
  return creator ? "friend" : "challenge";
}

/** @type {(words: Words, challenge: Challenge, round?: number) => string} */
function challengeTitle(words, challenge, round) {
  const { t, day } = words;
  const { title, date, status, creator } = challenge;
  const kind = kindOf(challenge);
  if (title) return title;
  if (date) return t(status === "open" ? "challenge.today" : "challenge.day", { date: day(date) });
  if (round) return t("tournament.round", { n: round });
  if (challenge.tournament_title && challenge.round)
    return `${isolated(challenge.tournament_title)} · ${t("tournament.round", { n: challenge.round })}`;
  return t(kind === "challenge" ? kind : `title.${kind === "race" && creator ? "raceFrom" : kind}`, {
    name: creator && isolated(playerName(words, creator.name)),
  });
}

/** @type {(words: Words, contest: Pick<Challenge, "status" | "opens_at" | "closes_at">) => string} */
export function scheduleOf({ t, instant }, { status, opens_at, closes_at }) {
  if (status === "waiting") return t("challenge.waiting");
  if (status === "scheduled") return t("challenge.scheduled", { when: instant(opens_at) });
  return t(status === "open" ? "contest.open" : "challenge.closed", { when: instant(closes_at) });
}

/**
 * `obstacle` says why nothing can be begun now, and is empty if something can.
 * @param {Words} words
 * @param {Challenge & {me?: Schemas["MyEntry"] | null}} challenge
 * @param {{practice?: boolean, isGuest?: boolean, round?: number}} asked `practice` wants no ranked attempt
 * @returns {Description<Challenge["status"] | "voided" | "spent" | "public", "attempt" | "practise"> & {obstacle: string}}
 */
export function describeChallenge(words, challenge, { practice = false, isGuest = false, round } = {}) {
  const { t, instant } = words;
  const { status, voided, series, me } = challenge;
  const isSpent = status === "open" && challenge.attempts_left === 0;
  const state = voided ? "voided" : isPublic(challenge) ? "public" : isSpent ? "spent" : status;
  const summary = voided ? t("challenge.voided") : scheduleOf(words, challenge);

  const findObstacle = () => {
    if (state === "public") return "";
    if (state === "voided" || state === "scheduled" || state === "waiting") return summary;
    const practiceFrom = t("challenge.practiceFrom", { when: instant(challenge.public_at) });
    if (practice) return practiceFrom;
    if (state === "closed") return `${summary} ${practiceFrom}`;
    if (isGuest && !challenge.guests) return t("challenge.members");
    const then = series ? t("challenge.next", { when: instant(challenge.closes_at) }) : practiceFrom;
    return isSpent ? `${t("refusal.no_attempts_left")} ${then}` : "";
  };
  const obstacle = findObstacle();
  return {
    title: challengeTitle(words, challenge, round),
    state,
    outcome: me ? (me.won ? "won" : "lost") : null,
    summary,
    obstacle,
    next: obstacle ? [] : [state === "public" ? "practise" : "attempt"],
  };
}

/** A player's rank, or why they have none. @type {(words: Words, entry: Schemas["MyEntry"], total?: number) => string} */
export function rankOf({ t }, { rank, disqualified, suspect }, total) {
  if (rank) return total ? t("standing", { rank, total: Math.max(total, rank) }) : t("games.rank", { rank });
  return t(`standing.${disqualified ? "disqualified" : suspect ? "suspect" : "barred"}`);
}

/** A ranked attempt, as against practice or a game of one's own. @param {Pick<Game, "challenge_id" | "deadline">} game */
export const isAttempt = ({ challenge_id, deadline }) => challenge_id !== null && deadline !== null;

/** @type {(words: Words, game: Pick<Game, "challenge_id" | "deadline"> & {variant: string}, challenge?: Challenge | null) => string} */
export function gameTitle(words, game, challenge) {
  const contest = challenge ? challengeTitle(words, challenge) : game.challenge_id && words.t("challenge");
  const practice = contest && !isAttempt(game) && words.t("title.practice");
  return [practice, contest, variantName(words, game.variant)].filter(Boolean).join(" · ");
}

/** @type {(words: Words, mode?: string) => string} */
export const matchTitle = ({ t }, mode) => (mode ? `${t("match")} · ${t(`mode.${mode}`)}` : t("match"));

/**
 * @param {Words} words
 * @param {Game} game
 * @param {{challenge?: Challenge | null, watching?: boolean}} asked `challenge` is the game's, where it is known
 * @returns {Description<"playing" | "paused" | "stuck" | "over", "continue" | "finish" | "pause" | "resign" | "replay" | "review"> & Ending}
 */
export function describeGame(words, game, { challenge, watching = false } = {}) {
  const { t } = words;
  const { status, end_reason: reason } = game;
  const [over, won] = [isOver(game), status === "won"];
  const state = over ? "over" : game.paused ? "paused" : status === "stuck" ? "stuck" : "playing";
  const outcome = over ? (won ? "won" : "lost") : null;

  const ending = won && reason !== "goal_reached" ? (watching ? "watchedWin" : "complete") : reason;
  const [acts, isOpen] = [!over && !watching, over && (!challenge || isPublic(challenge))];
  return {
    title: gameTitle(words, game, challenge),
    state,
    outcome,
    summary: t(outcome ? `outcome.${outcome}` : state === "paused" ? "paused" : "games.underWay"),
    headline: over ? t(words.has(`end.${ending}`) ? `end.${ending}` : "end.resigned") : "",
    next: allowed({
      continue: acts && game.paused,
      finish: acts && game.can_finish,
      pause: acts && !game.paused && !game.deadline,
      resign: acts,
      replay: isOpen,
      review: isOpen,
    }),
  };
}

/** @type {(words: Words, match: Match, seat: number) => string} */
export function seatName(words, match, seat) {
  const { t } = words;
  if (seat === match.seat) return t("match.you");
  const name = match.seats[seat].player?.name;
  return name
    ? isolated(playerName(words, name))
    : match.seat === null
      ? t("match.player", { n: seat + 1 })
      : t("match.opponent");
}

/** @param {Match} match */
function matchState({ status, end_reason: reason, seats: [{ tableau, cards }] }) {
  if (status !== "over") return status === "waiting" ? "waiting" : "playing";
  if (reason === "not_joined") return "unanswered";
  // No card shows until someone has joined.
  return cards > 0 || tableau.some(({ up }) => up.some(Boolean)) ? "over" : "cancelled";
}

/**
 * @param {Words} words
 * @param {Match} match
 * @returns {Description<ReturnType<typeof matchState>, "cancel" | "pass" | "resign" | "rematch" | "replay"> & Ending}
 */
export function describeMatch(words, match) {
  const { t } = words;
  const { mode, seat, seats, turn, winner } = match;
  const state = matchState(match);
  const [isSeated, over] = [seat !== null, state === "over"];
  const outcome = !over ? null : winner === null ? "drawn" : !isSeated ? null : winner === seat ? "won" : "lost";
  const victory = () =>
    winner === seat ? t("end.complete") : t("match.won", { name: seatName(words, match, winner ?? 0) });
  const headline = {
    waiting: "",
    playing: "",
    unanswered: t("match.nobody"),
    cancelled: t("match.cancelled"),
    over: winner === null ? t("match.draw") : victory(),
  }[state];
  const underWay =
    state === "waiting" ? "match.waiting" : isSeated && turn === seat ? "match.yourTurn" : "games.underWay";
  const plays = isSeated && state === "playing";
  return {
    title: matchTitle(words, mode),
    state,
    outcome,
    summary: outcome === "won" || outcome === "lost" ? t(`outcome.${outcome}`) : headline || t(underWay),
    headline,
    next: allowed({
      cancel: isSeated && state === "waiting",
      pass: plays && (mode === "turns" ? turn === seat : !seats[seat ?? 0].passed),
      resign: plays,
      rematch: isSeated && over,
      replay: over,
    }),
  };
}

/** @type {(words: Words, state: State, challenge?: Challenge | null) => ReturnType<typeof describeGame | typeof describeMatch>} */
export const describe = (words, state, challenge) =>
  isMatch(state) ? describeMatch(words, state) : describeGame(words, state, { challenge });
