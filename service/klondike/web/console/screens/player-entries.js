/** A player's entries, with the rulings that cover many at once. */

import { may } from "../access.js";
import { fill } from "../dom.js";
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
  ["Reinstate", false, "Those that are disqualified will be ranked again, unless the player is banned."],
]);

/** @param {Schemas["Player"]} player */
export async function entriesCard(player) {
  /** @type {Schemas["PlayerEntry"][]} */
  const shown = [];
  const rulings = row();

  function offerRulings() {
    const buttons = RULINGS.map(([verb, disqualified, text]) => {
      const challenges = shown.filter((one) => one.disqualified !== disqualified).map((one) => one.challenge);
      return (
        challenges.length > 0 && rulingButton({ player, verb, disqualified, text, scopes: wideScopes(challenges) })
      );
    });
    fill(rulings, buttons);
  }

  const list = await pagedTable({
    label: "Entries",
    empty: "They have no entry in a challenge.",
    async page(offset) {
      const page = await api.listPlayerEntries({ player_id: player.id, offset, limit: 50 }, PATIENT);
      shown.push(...page.entries);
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
  return card("Entries", may("rule") && shown.length > 0 && rulings, list);
}
