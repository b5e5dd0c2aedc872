/** One challenge's entries, ranked or not. */

import { may } from "../access.js";
import { count, moment, NOTHING, percent, plural, stopwatch } from "../format.js";
import { link } from "../navigation.js";
import { downloadButtons } from "../parts/downloads.js";
import { badge, banner, card, figures, folded, named, tabs } from "../parts/layout.js";
import { pagedTable } from "../parts/tables.js";
import { api, PATIENT } from "../service.js";
import { voidButton } from "../terms/voiding.js";
import { challengeName, statusBadge, termsFacts } from "../terms/words.js";

/** @import { Schemas } from "../../client/index.js" */
/** @import { Column } from "../parts/tables.js" */

/** @typedef {Schemas["ReviewedEntry"]} Entry */

const VIEWS = /** @type {const} */ ([
  ["all", "All", "Nobody has finished an attempt yet."],
  ["flagged", "Flagged", "No win is waiting for a ruling."],
  ["unranked", "Not ranked", "Every entry is ranked."],
]);

/** @param {Entry} entry */
export const marksOf = (entry) => [
  entry.disqualified && badge("Disqualified", "bad"),
  entry.banned && badge("Banned", "bad"),
  entry.suspect && badge("Too fast", "warn"),
  entry.signals.length > 0 && badge(plural(entry.signals.length, "signal"), "warn"),
  entry.scouted > 0 && badge("Peeked"),
];

/** @type {(challenge: Schemas["Challenge"]) => Column<Entry>[]} */
function columnsFor({ id, rules }) {
  /** @type {Column<Entry>[]} */
  const score = rules.scoring === "none" ? [] : [["Score", (entry) => count(entry.score), "number"]];
  return [
    ["Rank", (entry) => (entry.rank ? count(entry.rank) : NOTHING), "number"],
    ["Player", ({ player }) => link(named(player.name), "entry", { challenge: id, player: player.id })],
    ["Result", (entry) => (entry.won ? "Won" : plural(entry.cards, "card")), "tight"],
    ["Notes", marksOf],
    ...score,
    ["Time", (entry) => stopwatch(entry.elapsed_ms), "number"],
    ["Moves", (entry) => count(entry.moves), "number"],
    ["Undos", (entry) => count(entry.undos), "number"],
    ["Hints", (entry) => count(entry.hints), "number"],
  ];
}

/** @type {(challenge: Schemas["Challenge"], board: Schemas["Leaderboard"]) => HTMLElement} */
function finality({ voided, public_at }, { final, pending }) {
  if (voided) return banner("bad", "This challenge is voided. It admits nobody, and counts in no standings or streak.");
  if (final) return banner("good", "This board is final. Only your ruling, or an erasure, can change it.");
  const waiting = pending ? ` ${plural(pending, "attempt")} that ran out will be counted shortly.` : "";
  return banner("info", `This board is not final: attempts can end until ${moment(public_at)}.${waiting}`);
}

/** @type {import("../navigation.js").Screen} */
export async function board({ id: challenge_id = "-", show: asked }) {
  const [challenge, summary] = await Promise.all([
    api.getChallenge({ challenge_id }),
    api.getLeaderboard({ challenge_id, limit: 1 }),
  ]);
  const { id, series, date, tournament } = challenge;
  const [show, , empty] = VIEWS.find(([name]) => name === asked) ?? VIEWS[0];
  const list = await pagedTable({
    label: "Entries",
    empty,
    async page(offset) {
      const page = await api.listEntries({ challenge_id, show, offset, limit: 50 }, PATIENT);
      return { rows: page.entries, more: page.has_more, total: page.total };
    },
    idOf: (entry) => entry.player.id,
    columns: columnsFor(challenge),
  });
  async function fileName() {
    const { final } = await api.getLeaderboard({ challenge_id, limit: 1 });
    return `${challengeName(challenge)} leaderboard${final ? "" : " provisional"}`;
  }
  const downloads = downloadButtons(fileName, (format) => api.getLeaderboard({ challenge_id, format }, PATIENT));
  return {
    title: challengeName(challenge),
    trail: [
      link("Results", "results"),
      series && link(series, "results", { series }),
      challenge.ladder && link(challenge.ladder, "ladder", { name: challenge.ladder, show: "races" }),
      tournament && link("Its tournament", "tournament", { id: tournament }),
    ],
    actions: [statusBadge(challenge), downloads, voidButton(challenge)],
    body: [
      finality(challenge, summary),
      card(
        null,
        figures(
          ["Entrants", count(challenge.entrants)],
          ["Finishers", count(challenge.finishers)],
          ["Winners", count(challenge.winners)],
          ["Win rate", percent(challenge.win_rate)],
          ["Flagged", count(challenge.flagged)],
          ["Par", count(challenge.par)],
        ),
        folded(
          "Terms",
          termsFacts(
            challenge,
            ["Opens", moment(challenge.opens_at)],
            ["Closes", moment(challenge.closes_at)],
            series !== null && may("plan") && ["Layout", link("On the calendar", "day", { series, date })],
          ),
        ),
      ),
      card(
        null,
        tabs(
          "Entries",
          VIEWS.map(([name, label]) => [label, name === show, "board", { id, show: name }]),
        ),
        list,
      ),
    ],
  };
}
