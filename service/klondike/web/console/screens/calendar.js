/** A month of a series' days. */

import { html } from "../dom.js";
import { addDays, capital, count, daysBetween, longDate, monthName, percent, plural } from "../format.js";
import { addressOf, buttonLink, go } from "../navigation.js";
import { choiceField } from "../parts/fields.js";
import { badge, banner, card, named, note, row } from "../parts/layout.js";
import { api } from "../service.js";
import { verdictBadge } from "../terms/words.js";

/** @import { Schemas } from "../../client/index.js" */
/** @import { Child } from "../dom.js" */

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** The series that is named, or else the first that runs, with a field that chooses another.
 * @type {(name: string | undefined, choose: (name: string) => void) => Promise<{series: Schemas["Series"], picker: HTMLElement}>} */
export async function chooseSeries(name, choose) {
  const all = (await api.listSeries()).series;
  const running = all.filter((one) => !one.retired);
  const series = name
    ? all.find((one) => one.name === name)
    : (running.find((one) => one.name === "daily") ?? running[0] ?? all[0]);
  if (!series) throw new Error("There is no such series.");
  const picker = choiceField({
    name: "series",
    label: "Series",
    value: series.name,
    choices: all.map((one) => [one.name, one.retired ? `${one.name} (retired)` : one.name]),
    change: choose,
  });
  picker.element.classList.add("inline");
  return { series, picker: picker.element };
}

/** @type {(day: Schemas["CalendarDay"]) => Child} */
function summaryOf({ state, voided, challenge, plan, usual }) {
  const quiet = (/** @type {string} */ text) => html("span", { class: "quiet" }, text);
  if (voided) return badge("Voided", "bad");
  if (challenge)
    return [
      quiet(plural(challenge.entrants, "entrant")),
      challenge.entrants > 0 && quiet(`${percent(challenge.win_rate)} won`),
      Boolean(challenge.flagged) && badge(`${count(challenge.flagged)} flagged`, "warn"),
    ];
  if (state === "past") return null;
  if (!plan) return quiet(usual.difficulty ? `Automatic, ${usual.difficulty}` : "Automatic");
  const grade = [plan.difficulty, plan.par && `par ${plan.par}`].filter(Boolean).join(", ");
  return [badge("Planned", "info"), plan.verdict === "winnable" ? quiet(capital(grade)) : verdictBadge(plan.verdict)];
}

/** @type {(series: string, calendar: Schemas["Calendar"]) => HTMLElement} */
function monthGrid(series, { days, today }) {
  const links = days.map((day) =>
    html(
      "a",
      { href: addressOf("day", { series, date: day.date }), "aria-current": day.date === today && "date" },
      html(
        "b",
        { role: "img", "aria-label": longDate(day.date) },
        html("span", { class: "weekday" }, `${WEEKDAYS[(new Date(day.date).getUTCDay() + 6) % 7]} `),
        Number(day.date.slice(8)),
        day.date === today && " Today",
      ),
      day.state !== "past" && day.title && named(day.title),
      summaryOf(day),
    ),
  );
  const blanks = (new Date(days[0].date).getUTCDay() + 6) % 7;
  const weeks = Array.from({ length: Math.ceil((blanks + days.length) / 7) }, (_, week) =>
    html(
      "tr",
      {},
      WEEKDAYS.map((_name, place) => html("td", {}, links[week * 7 + place - blanks])),
    ),
  );
  /** @param {KeyboardEvent} event */
  function keydown(event) {
    if (!(event.key in ARROWS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    links[links.findIndex((one) => one === event.target) + ARROWS[event.key]]?.focus();
  }
  const head = html(
    "thead",
    {},
    html(
      "tr",
      {},
      WEEKDAYS.map((name) => html("th", { scope: "col" }, name)),
    ),
  );
  const label = monthName(days[0].date);
  return html(
    "div",
    { class: "scroller" },
    html("table", { class: "month", "aria-label": label, keydown }, head, html("tbody", {}, weeks)),
  );
}

/** @type {import("../navigation.js").Screen} */
export async function calendar(query) {
  const { series, picker } = await chooseSeries(query.series, (name) => go("calendar", { ...query, series: name }));
  const { name } = series;
  const asked = /^\d{4}-(0[1-9]|1[0-2])$/.exec(query.month ?? "")?.[0];
  const first = `${asked ?? (await api.listDays({ name, days: 1 })).today.slice(0, 7)}-01`;
  const [before, after] = [addDays(first, -1), addDays(first, 31)].map((date) => date.slice(0, 7));
  const month = await api.listDays({ name, from: first, days: daysBetween(first, `${after}-01`) });
  /** @type {(label: string, to?: string) => HTMLElement} */
  function turn(label, to) {
    const element = buttonLink(label, "calendar", { series: name, month: to });
    element.dataset.key = label;
    return element;
  }
  return {
    title: "Calendar",
    actions: [picker, buttonLink("Plan from a spreadsheet", "upload", { series: name }, "primary")],
    body: [
      series.retired && banner("warn", "This series is retired, and opens no more days."),
      card(
        null,
        html(
          "div",
          { class: "heading" },
          html("h2", {}, monthName(first)),
          row(turn("Previous", before), turn("This month"), turn("Next", after)),
        ),
        monthGrid(name, month),
        note(
          `Days begin at ${series.opens_time}, ${series.timezone} time. An automatic day needs no planning: the service deals it by the series' terms.`,
        ),
      ),
    ],
  };
}
