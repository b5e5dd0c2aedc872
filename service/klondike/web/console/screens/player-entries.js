/** A player's entries, with the rulings that cover many at once. */

import { failedAs } from "../../client/index.js";
import { may } from "../access.js";
import { fill, html } from "../dom.js";
import { count, moment, NOTHING, plural, stopwatch } from "../format.js";
import { link } from "../navigation.js";
import { card, named, row } from "../parts/layout.js";
import { pagedTable } from "../parts/tables.js";
import { api, PATIENT } from "../service.js";
import { challengeName } from "../terms/words.js";
import { marksOf } from "./board.js";
import { rulingButton, wideScopes } from "./rulings.js";

/** @import { Schemas } from "../../client/index.js" */

const RULINGS = /** @type {const} */ ([
  ["Disqualify", true, "These entries will leave their boards and the standings. You can reinstate them later."],
  ["Reinstate", false, "They will be ranked again, and can enter later rounds and days, unless they are banned."],
]);

/** @param {Schemas["Exclusion"]} exclusion */
async function withTitle({ tournament, series, reason }) {
  const orGone = (/** @type {unknown} */ error) => (failedAs(error, "not_found") ? null : Promise.reject(error));
  const found = tournament ? await api.getTournament({ tournament_id: tournament }).catch(orGone) : null;
  const title = found?.title ?? "a tournament that is gone";
  return { tournament: tournament ?? null, series: series ?? null, reason, tournament_title: title };
}

/** @param {Schemas["Player"]} player */
export async function entriesCard(player) {
  /** @type {Schemas["PlayerEntry"][]} */
  const shown = [];
  /** @type {Awaited<ReturnType<typeof withTitle>>[]} */
  let exclusions = [];
  const rulings = row();

  function offerRulings() {
    const buttons = RULINGS.map(([verb, disqualified, text]) => {
      const challenges = shown.filter((one) => one.disqualified !== disqualified).map((one) => one.challenge);
      const covered = disqualified ? challenges : [...challenges, ...exclusions];
      return covered.length > 0 && rulingButton({ player, verb, disqualified, text, scopes: wideScopes(covered) });
    });
    fill(rulings, buttons);
  }

  const list = await pagedTable({
    label: "Entries",
    empty: "They have no entry in a challenge.",
    async page(offset) {
      const page = await api.listPlayerEntries({ player_id: player.id, offset, limit: 50 }, PATIENT);
      shown.push(...page.entries);
      exclusions = await Promise.all(page.exclusions.map(withTitle));
      offerRulings();
      return { rows: page.entries, more: page.has_more };
    },
    idOf: (one) => `${one.challenge.id} ${one.player.id}`,
    columns: [
      [
        "Challenge",
        (one) =>
          link(named(challengeName(one.challenge)), "entry", { challenge: one.challenge.id, player: one.player.id }),
      ],
      ["Result", (one) => (one.won ? "Won" : plural(one.cards, "card")), "tight"],
      ["Notes", marksOf],
      ["Rank", (one) => (one.rank ? count(one.rank) : NOTHING), "number"],
      ["Time", (one) => stopwatch(one.elapsed_ms), "number"],
      ["Finished", (one) => moment(one.finished_at)],
    ],
  });
  const notes = exclusions.map(({ series, tournament_title: title, reason }) =>
    html("p", {}, "Kept out of ", named(series ?? title), ". ", reason && ["Reason: ", named(reason)]),
  );
  return card("Entries", notes, may("rule") && shown.length + exclusions.length > 0 && rulings, list);
}
