/** Players, games and wins by day, and how many come back. */

import { count, longDate, percent, plural, shortDate } from "../format.js";
import { lineChart } from "../parts/charts.js";
import { card, figures, folded, note } from "../parts/layout.js";
import { table } from "../parts/tables.js";
import { api } from "../service.js";

/** @import { Schemas } from "../../client/index.js" */
/** @import { Line } from "../parts/charts.js" */

/** @typedef {Schemas["UsageDay"]} Day */

/** @type {(days: Day[], field: "players" | "games" | "wins" | "returned") => number} */
const sum = (days, field) => days.reduce((total, day) => total + (day[field] ?? 0), 0);

/** @param {Day[]} days */
function returnRate(days) {
  const known = days.filter((day) => day.returned !== null);
  return sum(known, "players") ? Math.min(1, sum(known, "returned") / sum(known, "players")) : null;
}

/** @type {(label: string, days: Day[], lines: Line[], yText: (y: number) => string, tell: (day: Day) => string) => HTMLElement[]} */
function chartByDay(label, days, lines, yText, tell) {
  const last = days.length - 1;
  const readout = note();
  /** @param {number} x */
  function point(x) {
    const day = days[Math.round(x)];
    chart.mark(Math.round(x));
    readout.textContent = `${longDate(day.date)}: ${tell(day)}`;
  }
  /** @type {[number, string][]} */
  const xTicks = days.flatMap((day, x) => ((last - x) % 14 ? [] : [[x, shortDate(day.date)]]));
  const chart = lineChart({ label, lines, xMost: last, xTicks, yText, size: [1000, 240], point });
  point(last - 1);
  return [chart.element, readout];
}

/** @type {import("../navigation.js").Screen} */
export async function usage() {
  const { days } = await api.getUsage({ days: 90 });
  // Today is not over, so its figures, and how many of yesterday's players came back, are still growing.
  const month = days.slice(-31, -1);
  /** @type {(name: string, field: "players" | "games" | "wins") => Line} */
  const line = (name, field) => ({ name, points: days.map((day, x) => [x, day[field]]) });
  /** @type {Line} */
  const returning = {
    name: "Share of a day's players who played the next day too",
    dots: true,
    points: days.slice(0, -2).flatMap((day, x) => (day.players ? [[x, 100 * (returnRate([day]) ?? 0)]] : [])),
  };
  return {
    title: "Usage",
    lead: "The last 90 days, in UTC. A game counts once it has ended, on the day of its deal. Figures are good to about 1%.",
    body: [
      card(
        "The last 30 whole days",
        figures(
          ["Players a day", count(Math.round(sum(month, "players") / month.length))],
          ["Games", count(sum(month, "games"))],
          ["Wins", count(sum(month, "wins"))],
          ["Came back the next day", percent(returnRate(month.slice(0, -1)))],
        ),
      ),
      card(
        "Players, games and wins",
        chartByDay(
          "Players, games and wins by day. The table below has the numbers.",
          days,
          [line("Games", "games"), line("Players", "players"), line("Wins", "wins")],
          count,
          (day) => `${plural(day.players, "player")}, ${plural(day.games, "game")}, ${plural(day.wins, "win")}`,
        ),
      ),
      card(
        "Coming back",
        chartByDay(
          "The share of players who came back, by day. The table below has the numbers.",
          days,
          [returning],
          (y) => `${y}%`,
          (day) =>
            day.returned === null ? "not known yet" : `${count(day.returned)} of ${count(day.players)} came back`,
        ),
      ),
      card(
        null,
        folded(
          "Every day, as a table",
          table("Usage by day", days.toReversed(), [
            ["Date", (day) => longDate(day.date)],
            ["Players", (day) => count(day.players), "number"],
            ["Games", (day) => count(day.games), "number"],
            ["Wins", (day) => count(day.wins), "number"],
            ["Matches", (day) => count(day.matches), "number"],
            ["Came back", (day) => percent(returnRate([day])), "number"],
          ]),
        ),
      ),
    ],
  };
}
