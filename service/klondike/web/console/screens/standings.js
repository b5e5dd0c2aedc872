/** Results added up over a series' days or a tournament's rounds. */

import { html } from "../dom.js";
import { addDays, count, longDate, monthName, plural, stopwatch } from "../format.js";
import { buttonLink, go, link } from "../navigation.js";
import { downloadButtons } from "../parts/downloads.js";
import { banner, card, named, row, tabs } from "../parts/layout.js";
import { pagedTable, table } from "../parts/tables.js";
import { api, PATIENT } from "../service.js";
import { chooseSeries } from "./calendar.js";

/** @import { Schemas } from "../../client/index.js" */

const PERIODS = /** @type {const} */ ([
  ["week", "Week"],
  ["month", "Month"],
  ["all", "All time"],
]);

/** Whether winners can be taken from them yet. @param {Schemas["Standings"]} standings */
export function finality({ final, pending }) {
  if (final) return banner("good", "These standings are final. No more attempts can count.");
  const waiting = pending ? `: ${plural(pending, "attempt")} from before the close may still count` : "";
  return banner("info", `These standings are not final${waiting}.`);
}

/** The file's name says so while they may still change.
 * @type {(name: string, read: (query: {limit?: number, format?: any}) => Promise<any>) => HTMLElement[]} */
export const standingsDownloads = (name, read) =>
  downloadButtons(
    async () => `${name} standings${(await read({ limit: 1 })).final ? "" : " provisional"}`,
    (format) => read({ format }),
  );

/** @param {(page: {offset: number, limit: number}) => Promise<Schemas["Standings"]>} read */
export const standingsTable = (read) =>
  pagedTable({
    label: "Standings",
    empty: "Nobody has a ranked result here.",
    page: (offset) =>
      read({ offset, limit: 50 }).then((page) => ({ rows: page.entries, more: page.has_more, total: page.total })),
    idOf: (one) => one.player.id,
    columns: [
      ["Rank", (one) => count(one.rank), "number"],
      ["Player", ({ player }) => link(named(player.name), "player", { id: player.id })],
      ["Played", (one) => count(one.played), "number"],
      ["Won", (one) => count(one.won), "number"],
      ["Cards", (one) => count(one.cards), "number"],
      ["Time", (one) => stopwatch(one.elapsed_ms), "number"],
    ],
  });

/** @param {Schemas["Ladder"][]} ladders */
const laddersTable = (ladders) =>
  table("Ladders", ladders, [
    ["Ladder", ({ name, title }) => named(title ?? name)],
    [
      "Standings",
      ({ name }) =>
        row(
          downloadButtons(
            () => `${name} ladder standings`,
            (format) => api.getLadderStandings({ name, format }, PATIENT),
          ),
        ),
    ],
  ]);

/** @type {import("../navigation.js").Screen} */
export async function standings(query) {
  const { series, picker } = await chooseSeries(query.series, (name) => go("standings", { ...query, series: name }));
  const [period] = PERIODS.find(([name]) => name === query.period) ?? PERIODS[0];
  const asked = { name: series.name, period, date: query.date };
  const [summary, list, { ladders }] = await Promise.all([
    api.getStandings({ ...asked, limit: 1 }),
    standingsTable((page) => api.getStandings({ ...asked, ...page })),
    api.listLadders(),
  ]);
  const { from, to } = summary;
  const here = { series: series.name, period, date: query.date };
  /** @type {(label: string, date: string) => HTMLElement} */
  function turn(label, date) {
    const element = buttonLink(label, "standings", { ...here, date });
    element.dataset.key = label;
    return element;
  }
  const downloads = standingsDownloads([series.name, period, from].filter(Boolean).join(" "), (more) =>
    api.getStandings({ ...asked, ...more }, PATIENT),
  );
  return {
    title: "Standings",
    trail: [link("Results", "results")],
    lead: "Most wins first, then most cards, then least time.",
    actions: [picker, downloads],
    body: [
      card(
        null,
        tabs(
          "Period",
          PERIODS.map(([name, label]) => [label, name === period, "standings", { ...here, period: name }]),
        ),
        from &&
          to &&
          html(
            "div",
            { class: "heading" },
            html("h2", {}, period === "month" ? monthName(from) : `The week from ${longDate(from)}`),
            row(turn("Previous", addDays(from, -1)), turn("Next", addDays(to, 1))),
          ),
        period !== "all" && finality(summary),
        list,
      ),
      ladders.length > 0 && card("Ladders", laddersTable(ladders)),
    ],
  };
}
