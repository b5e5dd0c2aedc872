/** How each series is doing today, and whatever needs the organiser. */

import { may } from "../access.js";
import { html } from "../dom.js";
import { count, longDate, moment, percent, plural, span } from "../format.js";
import { buttonLink, link, redraw } from "../navigation.js";
import { badge, banner, button, card, columns, figures, folded, named, note, row } from "../parts/layout.js";
import { api, now } from "../service.js";
import { linesToPaste } from "../site/paste.js";
import { challengeName, dealText, goalText, statusBadge, verdictBadge } from "../terms/words.js";

/** @import { Schemas } from "../../client/index.js" */

const MOST_SEARCHED = 500;
const MOST_UNFOLDED = 4;
const REFRESH_MS = 30_000;

async function flaggedEntries() {
  /** @type {Schemas["Challenge"][]} */
  const all = [];
  let more = true;
  while (more && all.length < MOST_SEARCHED) {
    const page = await api.listChallenges({ offset: all.length, limit: 100 });
    all.push(...page.challenges);
    more = page.has_more;
  }
  const alerts = all
    .filter((one) => one.flagged && !one.voided)
    .map((one) => {
      const what = link(plural(one.flagged ?? 0, "flagged entry", "flagged entries"), "board", {
        id: one.id,
        show: "flagged",
      });
      return banner("warn", what, " in ", named(challengeName(one)));
    });
  const rest = [
    `Only the latest ${all.length} challenges were searched. `,
    link("Results", "results"),
    " lists them all.",
  ];
  return more ? [...alerts, note(rest)] : alerts;
}

async function webhookTrouble() {
  return (await api.listWebhooks()).webhooks.flatMap((hook) => {
    const name = (/** @type {string} */ text) => [link(text, "webhook", { id: hook.id }), `: ${hook.url}. `];
    if (hook.status === "failing") return banner("bad", name("A webhook is failing"), hook.last_error);
    if (hook.turned_off_by === "endpoint") return banner("bad", name("A webhook was turned off by its receiver"));
    if (!hook.enabled && hook.pending)
      return banner("warn", name(`A webhook is off, with ${plural(hook.pending, "notice")} waiting`));
    if (hook.last_lost_at && Date.now() - Date.parse(hook.last_lost_at) < 7 * 86_400_000)
      return banner("warn", name(`${plural(hook.lost, "notice")} expired undelivered`));
    return hook.failed && hook.enabled ? banner("warn", name(`${plural(hook.failed, "notice")} never arrived`)) : [];
  });
}

/** Many alerts must not push today's figures off the screen. @param {HTMLElement[]} alerts */
function alertList(alerts) {
  const list = (/** @type {HTMLElement[]} */ some) => html("div", { class: "alerts" }, some);
  const rest = alerts.slice(MOST_UNFOLDED);
  return [list(alerts.slice(0, MOST_UNFOLDED)), rest.length > 0 && folded(`${count(rest.length)} more`, list(rest))];
}

/** For a day that has no challenge yet, and so no closing time. @param {Schemas["Series"]} series */
function untilNextDayMs({ timezone, opens_time }) {
  const minutes = (/** @type {string} */ time) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));
  const there = new Date(now()).toLocaleTimeString("en-GB", { timeZone: timezone });
  return ((minutes(opens_time) - minutes(there) + 1440) % 1440 || 1440) * 60_000;
}

/** Today and tomorrow. Neither request opens a day, so today can still be planned.
 * @type {(series: Schemas["Series"]) => Promise<Partial<Schemas["CalendarDay"]>[]>} */
async function daysOf({ name }) {
  if (may("plan")) return (await api.listDays({ name, days: 2 })).days;
  const [latest] = (await api.listChallenges({ series: name, limit: 1 })).challenges;
  return [latest?.status === "open" ? { challenge: latest, date: latest.date ?? undefined, title: latest.title } : {}];
}

/** @type {(series: Schemas["Series"], next?: Partial<Schemas["CalendarDay"]>) => HTMLElement | undefined} */
function tomorrowOf({ name, retired }, next) {
  if (retired) return note("This series is retired, so this is its last day.");
  if (!next) return;
  const day = link(next.plan ? named(next.title ?? "planned") : "not planned", "day", {
    series: name,
    date: next.date,
  });
  return html(
    "p",
    {},
    "Tomorrow: ",
    day,
    " ",
    next.plan ? verdictBadge(next.plan.verdict) : "(the service will choose a deal)",
  );
}

/** @param {Schemas["Series"]} series */
async function seriesCard(series) {
  const [{ date, challenge, title, plan, usual }, next] = await daysOf(series);
  if (series.retired && !challenge) return null;
  const setup = challenge ?? plan ?? usual;
  const leftMs = challenge ? Date.parse(challenge.closes_at) - now() : untilNextDayMs(series);
  return card(
    row(series.name, challenge ? statusBadge(challenge) : badge("Nobody has come yet")),
    date &&
      setup &&
      note(title && [named(title), " · "], `${longDate(date)} · ${dealText(setup)} · ${goalText(setup.goal)}`),
    figures(
      ["Entrants", count(challenge?.entrants ?? 0)],
      ["Finishers", count(challenge?.finishers ?? 0)],
      ["Win rate", percent(challenge?.win_rate)],
      ["Time left", span(leftMs)],
    ),
    tomorrowOf(series, next),
    row(
      challenge
        ? buttonLink("Board", "board", { id: challenge.id })
        : buttonLink("Plan today", "day", { series: series.name, date }),
      buttonLink("Standings", "standings", { series: series.name }),
      buttonLink("Calendar", "calendar", { series: series.name }),
    ),
  );
}

/** @type {import("../navigation.js").Screen} */
export async function today() {
  const [flagged, trouble, { series }, latest] = await Promise.all([
    flaggedEntries(),
    may("manage") ? webhookTrouble() : [],
    api.listSeries(),
    api.listChallenges({ limit: 10 }),
  ]);
  const cards = await Promise.all(series.map(seriesCard));
  const toPaste = folded("Put the game on your site", linesToPaste(series));
  const isNew = (toPaste.open = !latest.challenges.some((one) => one.entrants));
  const alerts = [...trouble, ...flagged];
  const running = cards.some(Boolean)
    ? columns(cards)
    : card(null, note("No series is running. ", may("plan") && [link("Start one", "edit-series"), "."]));
  // A redraw moves the focus, so it waits while the keyboard is anywhere but at the start.
  const timer = setInterval(() => {
    if (!running.isConnected) clearInterval(timer);
    else if (!document.hidden && document.activeElement?.matches("body, h1")) redraw();
  }, REFRESH_MS);
  return {
    title: "Today",
    lead: `As of ${moment(new Date(now()).toISOString())}.`,
    actions: button("Refresh", redraw),
    body: [
      alerts.length > 0 && card("Needs attention", alertList(alerts)),
      isNew ? [card(null, toPaste), running] : [running, card(null, toPaste)],
      !alerts.length &&
        note(`Nothing needs attention: no entry is flagged${may("manage") ? ", and no webhook is failing" : ""}.`),
    ],
  };
}
