/** Every challenge, as the way to its board. */

import { count, moment, percent } from "../format.js";
import { buttonLink, go, link } from "../navigation.js";
import { choiceField } from "../parts/fields.js";
import { badge, card, named, row } from "../parts/layout.js";
import { pagedTable } from "../parts/tables.js";
import { api } from "../service.js";
import { challengeName, statusBadge } from "../terms/words.js";

/** @import { Schemas } from "../../client/index.js" */

/** What follows a challenge's name in a list. @type {import("../parts/tables.js").Column<Schemas["Challenge"]>[]} */
export const CHALLENGE_COLUMNS = [
  ["Status", statusBadge],
  ["Opens", (one) => moment(one.opens_at)],
  ["Entrants", (one) => count(one.entrants), "number"],
  ["Win rate", (one) => percent(one.win_rate), "number"],
  ["Flagged", (one) => (one.flagged ? badge(count(one.flagged), "warn") : "0"), "number"],
];

/** @type {import("../navigation.js").Screen} */
export async function results(query) {
  const status = /** @type {Schemas["Challenge"]["status"] | undefined} */ (query.status);
  const [{ series }, list] = await Promise.all([
    api.listSeries(),
    pagedTable({
      label: "Challenges",
      empty: "There are none yet. A series' day appears when its first player comes.",
      async page(offset) {
        const page = await api.listChallenges({ series: query.series, status, offset, limit: 50 });
        return { rows: page.challenges, more: page.has_more };
      },
      idOf: (one) => one.id,
      columns: [["Challenge", (one) => link(named(challengeName(one)), "board", { id: one.id })], ...CHALLENGE_COLUMNS],
    }),
  ]);
  /** @type {(name: string, label: string, all: string, values: string[]) => HTMLElement} */
  function filter(name, label, all, values) {
    const { element } = choiceField({
      name,
      label,
      value: query[name] ?? "",
      choices: ["", ...values].map((value) => [value, value || all]),
      change: (value) => go("results", { ...query, [name]: value }),
    });
    element.classList.add("inline");
    return element;
  }
  return {
    title: "Results",
    lead: "The days of your series, the rounds of your tournaments, and the challenges that players made.",
    actions: buttonLink("Standings", "standings", { series: query.series }),
    body: card(
      null,
      row(
        filter(
          "series",
          "Series",
          "Everything",
          series.map(({ name }) => name),
        ),
        filter("status", "Status", "Any", ["scheduled", "open", "closed"]),
      ),
      list,
    ),
  };
}
