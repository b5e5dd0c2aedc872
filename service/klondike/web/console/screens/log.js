/** Every change that was made with the organiser's key. */

import { html } from "../dom.js";
import { capital, moment, NOTHING } from "../format.js";
import { link } from "../navigation.js";
import { card, code, folded, named } from "../parts/layout.js";
import { pagedTable } from "../parts/tables.js";
import { api } from "../service.js";

/** @import { Schemas } from "../../client/index.js" */

/** @typedef {Schemas["LogEntry"]} Change */

/** The screen for each kind of id. @type {Record<string, string>} */
const SCREENS = { challenge_id: "board", player_id: "player", webhook_id: "webhook", tournament_id: "tournament" };

/** A route's summary covers all that it can do. This says which it did. @param {Change} change */
function titleOf({ action, summary, changes }) {
  const given = /** @type {Record<string, unknown>} */ (changes ?? {});
  if (action === "ruleOnEntry") return given.disqualified ? "Disqualify an entry" : "Reinstate an entry";
  if (action === "grantToPlayer") return "excuse" in given ? "Excuse a day" : "Grant an attempt";
  if (action !== "moderatePlayer") return summary;
  return "banned" in given ? (given.banned ? "Ban a player" : "Lift a ban") : "Rename a player";
}

/** @param {Change} change */
const subjectOf = ({ subject }) =>
  Object.entries(subject).map(([name, value]) => {
    const id = String(value);
    const shown = SCREENS[name]
      ? [`${capital(name.replace("_id", ""))} `, link(code(id), SCREENS[name], { id })]
      : code(id);
    return html("div", {}, shown);
  });

/** @param {Change} change */
function changesOf({ changes }) {
  const given = Object.entries(changes ?? {}).filter(([name]) => name !== "disqualified" && name !== "banned");
  if (!given.length) return NOTHING;
  const lines = given.map(([name, value]) =>
    html("div", {}, `${capital(name)}: `, typeof value === "string" ? named(value) : code(JSON.stringify(value))),
  );
  return JSON.stringify(changes).length > 200 ? folded(given.map(([name]) => capital(name)).join(", "), lines) : lines;
}

/** @type {import("../navigation.js").Screen} */
export async function log() {
  const list = await pagedTable({
    label: "Changes",
    empty: "Nothing has been changed yet.",
    page: (offset) => api.getLog({ offset, limit: 50 }).then((page) => ({ rows: page.entries, more: page.has_more })),
    idOf: (change) => String(change.id),
    columns: [
      ["When", (change) => moment(change.at), "tight"],
      ["What", titleOf],
      ["To", subjectOf],
      ["Details", changesOf],
    ],
  });
  return {
    title: "Log",
    lead: "Every ruling, voiding and change of settings, whether it was made here or by a script. The newest is first.",
    body: card(null, list),
  };
}
