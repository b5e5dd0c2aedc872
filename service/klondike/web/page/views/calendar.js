/** A month of a series' days, each a link to its results and to practice. */

import { assign, html } from "../../board/dom.js";
import { publicly } from "../../board/service.js";
import { fragmentOf } from "../address.js";
import { hasPlayer } from "../player.js";
import { about, live, section } from "../sections.js";
import { client, t, words } from "../service.js";

/** @import { Schemas } from "../../client/index.js" */

/** @typedef {{id: string, outcome?: "won" | "played"}} Day */

/** Days and months may run over, as with `Date`. @type {(month: string, day: number, monthsOn?: number) => string} */
function dateIn(month, day, monthsOn = 0) {
  const [year, number] = month.split("-").map(Number);
  return new Date(Date.UTC(year, number - 1 + monthsOn, day)).toISOString().slice(0, 10);
}

/** 0 is Sunday. Where the browser does not know, weeks begin on Monday, as those of the standings do. */
function firstWeekday() {
  const locale = /** @type {any} */ (new Intl.Locale(words.lang));
  return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) % 7;
}

/** @type {(name: string, month: string, today: Schemas["Challenge"]) => Promise<Record<string, Day>>} */
async function daysOf(name, month, today) {
  const [first, next] = [dateIn(month, 1), dateIn(month, 1, 1)];
  const before = today.date && today.date < next ? today.date : next;
  const { challenges } = await publicly((options) => client.api.listPastDays({ name, before, days: 31 }, options));
  /** @type {Record<string, Day>} */
  const days = {};
  for (const { id, date, voided } of [today, ...challenges]) if (date && !voided) days[date] = { id };
  if (!(await hasPlayer())) return days;
  // The latest come first, so the search ends at the first day before this month.
  for await (const { series, date, me } of client.list("listMyChallenges", { limit: 100 })) {
    if (series !== name || !date) continue;
    if (date < first) break;
    if (me && days[date]) days[date].outcome = me.won ? "won" : "played";
  }
  return days;
}

/** @type {(month: string, days: Record<string, Day>, today: string | null) => HTMLElement} */
function monthTable(month, days, today) {
  const lead = (new Date(dateIn(month, 1)).getUTCDay() - firstWeekday() + 7) % 7;
  const length = Number(dateIn(month, 0, 1).slice(8));
  const weeks = Array.from({ length: Math.ceil((lead + length) / 7) }, (_, week) =>
    Array.from({ length: 7 }, (__, weekday) => dateIn(month, week * 7 + weekday - lead + 1)),
  );
  const heading = (/** @type {string} */ date) =>
    html("th", { scope: "col", abbr: words.day(date, { weekday: "long" }) }, words.day(date, { weekday: "narrow" }));
  const cell = (/** @type {string} */ date) => {
    if (!date.startsWith(month)) return html("td");
    const [day, number] = [days[date], words.number(Number(date.slice(8)))];
    if (!day) return html("td", {}, number);
    const attributes = {
      href: fragmentOf({ challenge: day.id, results: day.id }),
      class: day.outcome,
      "aria-label": [words.day(date), day.outcome && t(`outcome.${day.outcome}`)].filter(Boolean).join(", "),
      "aria-current": date === today && "date",
    };
    return html("td", {}, html("a", attributes, number));
  };
  return html(
    "table",
    { class: "calendar" },
    html("thead", {}, html("tr", {}, ...weeks[0].map(heading))),
    html("tbody", {}, ...weeks.map((week) => html("tr", {}, ...week.map(cell)))),
  );
}

/** @type {(signal: AbortSignal, name: string) => {element: HTMLElement, setToday: (today: Schemas["Challenge"]) => void}} */
export function calendarSection(signal, name) {
  /** @type {Schemas["Challenge"] | undefined} */
  let today;
  let monthsBack = 0;
  const title = html("strong", { "aria-live": "polite" });
  const turner = (/** @type {string} */ label, /** @type {string} */ arrow, /** @type {number} */ months) => {
    const click = () => {
      monthsBack = Math.max(0, monthsBack + months);
      void grid.refresh();
    };
    return html("button", { type: "button", "aria-label": t(label), click }, arrow);
  };
  const [earlier, later] = [turner("calendar.earlier", "‹", 1), turner("calendar.later", "›", -1)];
  const grid = live(
    signal,
    async () => {
      if (!today?.date) return null;
      const month = dateIn(today.date, 1, -monthsBack).slice(0, 7);
      return { month, date: today.date, days: await daysOf(name, month, today) };
    },
    (shown) => {
      if (!shown) return [];
      title.textContent = words.day(dateIn(shown.month, 1), { month: "long", year: "numeric", calendar: "gregory" });
      assign(later, { "aria-disabled": shown.date.startsWith(shown.month) && "true" });
      return [monthTable(shown.month, shown.days, shown.date)];
    },
  );
  const key = ["won", "played"].map((outcome) => html("span", { class: outcome }, t(`outcome.${outcome}`)));
  const element = section(
    t("calendar.title"),
    about(t("calendar.about")),
    html("div", { class: "month" }, earlier, title, later),
    grid,
    html("p", { class: "about key" }, ...key),
  );
  const setToday = (/** @type {Schemas["Challenge"]} */ challenge) => {
    const isNew = today?.id !== challenge.id;
    today = challenge;
    if (isNew) void grid.refresh();
  };
  return { element, setToday };
}
