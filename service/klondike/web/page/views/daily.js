/** The home of a series: today's deal, the player's figures, the standings, yesterday and the calendar. */

import { copyField } from "../../board/copying.js";
import { describeChallenge, isPublic } from "../../board/describe.js";
import { assign, fill, html } from "../../board/dom.js";
import { keepStreak } from "../../board/result.js";
import { publicly } from "../../board/service.js";
import { linkToShare } from "../../board/sharing.js";
import { attemptToReview } from "../../board/standing.js";
import { fragmentOf } from "../address.js";
import { hasExpired, hasPlayer, playerToken, readPlayer } from "../player.js";
import { about, button, figures, leaderboard, live, section } from "../sections.js";
import { announce, client, t, words } from "../service.js";
import { review } from "../stage.js";
import { calendarSection } from "./calendar.js";
import { groupFilter, playButton, readToday, termsOf } from "./challenge.js";
import { tournamentsSection } from "./tournament.js";

/** @import { Schemas } from "../../client/index.js" */

const PERIODS = ["day", "week", "last-week", "month", "all"];
const WINNERS_SHOWN = 3;
const MONDAY = 1;
/** The page's idea of the service's time is good to about a second, so it may have to ask twice. */
const ASK_AGAIN_MS = 3000;

/** Counts down to the next deal, and then has everything loaded again. @param {AbortSignal} signal */
function countdown(signal) {
  const element = html("strong", { role: "timer" });
  let [until, askedAt] = [Infinity, 0];
  const tick = () => {
    const left = until - client.now();
    if (left !== Infinity) element.textContent = words.clock(left + 999);
    if (left > 0 || document.hidden || Date.now() - askedAt < ASK_AGAIN_MS) return;
    askedAt = Date.now();
    announce();
  };
  const timer = setInterval(tick, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  return (/** @type {string} */ instant) => {
    until = Date.parse(instant);
    tick();
    return html("p", { class: "countdown" }, `${t("daily.next")} `, element);
  };
}

/** @type {(signal: AbortSignal, name: string, onDay: (today: Schemas["Challenge"]) => void) => HTMLElement} */
function todaySection(signal, name, onDay) {
  const countTo = countdown(signal);
  const summary = live(
    signal,
    () => readToday(name),
    (today) => {
      onDay(today);
      const day = words.day(today.date ?? "", { dateStyle: "full" });
      const heading = html("p", {}, today.title && html("strong", {}, html("bdi", {}, today.title), " · "), day);
      return [
        heading,
        termsOf(today),
        today.voided && about(t("challenge.voided")),
        countTo(today.closes_at),
        playButton(today, { series: name }),
      ];
    },
  );
  return section(
    t("challenge.today"),
    summary,
    copyField(words, t("contest.link"), linkToShare(words, { series: name })),
  );
}

/** @type {(signal: AbortSignal, name: string) => HTMLElement} */
function statsSection(signal, name) {
  const stats = live(
    signal,
    async () => ({
      own: (await readPlayer())?.stats.series[name],
      guest: playerToken() ? null : await client.guest(),
      isUnseen: hasExpired(),
    }),
    ({ own, guest, isUnseen }) => [
      isUnseen
        ? about(t("player.unseen"))
        : figures([
            [t("stats.played"), words.number(own?.played ?? 0)],
            [t("stats.won"), words.number(own?.won ?? 0)],
            [t("stats.best"), own?.best_time_ms ? words.clock(own.best_time_ms) : "–"],
            [t("stats.streak"), words.number(own?.current_streak ?? 0)],
            [t("stats.longest"), words.number(own?.longest_streak ?? 0)],
          ]),
      guest && Boolean(own?.current_streak) && keepStreak(words, name, guest.token),
    ],
  );
  return section(t("stats.title"), stats);
}

/** A series' leaderboard, with a button for each period. @param {HTMLElement} table */
export function withPeriods(table) {
  const choose = (/** @type {string} */ period) => {
    assign(table, { period });
    buttons.forEach((one, n) => assign(one, { "aria-pressed": String(PERIODS[n] === period) }));
  };
  const buttons = PERIODS.map((period) =>
    html("button", { type: "button", click: () => choose(period) }, t(`period.${period}`)),
  );
  choose("day");
  return [html("div", { class: "periods" }, ...buttons), table];
}

/** @param {{id: string, token?: string}} game */
const reviewOwn = async ({ id, token }) =>
  review(await client.api.getRecord({ game_id: id }, { token }), { analysed: true });

/** On a Monday the week's own standings are all but empty, and the news is who won the last. @type {(name: string, date: string) => HTMLElement | false} */
const winnersSection = (name, date) =>
  new Date(date).getUTCDay() === MONDAY &&
  section(t("daily.lastWeek"), leaderboard({ series: name, period: "last-week", date, limit: WINNERS_SHOWN }));

/** @type {(signal: AbortSignal, name: string) => HTMLElement} */
const yesterdaySection = (signal, name) =>
  live(
    signal,
    async () => {
      const day = (await publicly((options) => client.api.listPastDays({ name, days: 1 }, options))).challenges.at(0);
      return { day, own: (await hasPlayer()) ? await attemptToReview(client, day).catch(() => null) : null };
    },
    ({ day, own }) => [
      day &&
        section(
          t("daily.yesterday"),
          leaderboard({ challenge: day.id, limit: WINNERS_SHOWN }),
          !isPublic(day) && about(t("daily.replaysFrom", { when: words.instant(day.public_at) })),
          own && button(t("standing.reviewEarlier"), () => reviewOwn(own)),
          html("a", { href: fragmentOf({ results: day.id }) }, describeChallenge(words, day).title),
        ),
    ],
  );

/** @type {(signal: AbortSignal, name: string) => HTMLElement[]} */
export function dailyView(signal, name) {
  const table = leaderboard({ series: name });
  const calendar = calendarSection(signal, name);
  const winners = html("div", { class: "live" });
  const onDay = (/** @type {Schemas["Challenge"]} */ today) => {
    if (today.date && today.date !== table.getAttribute("date")) fill(winners, winnersSection(name, today.date));
    assign(table, { date: today.date });
    calendar.setToday(today);
  };
  return [
    todaySection(signal, name, onDay),
    winners,
    section(t("daily.standings"), groupFilter(signal, table), ...withPeriods(table)),
    statsSection(signal, name),
    yesterdaySection(signal, name),
    calendar.element,
    tournamentsSection(signal),
  ];
}
