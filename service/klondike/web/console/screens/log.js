/** Every change that a member made, in an editor's words. */

import { failedAs } from "../../client/index.js";
import { ROLES } from "../access.js";
import { html } from "../dom.js";
import { capital, longDate, moment, NOTHING } from "../format.js";
import { link } from "../navigation.js";
import { card, folded, named } from "../parts/layout.js";
import { pagedTable } from "../parts/tables.js";
import { api } from "../service.js";
import { challengeName, yesOrNo } from "../terms/words.js";

/** @import { Schemas } from "../../client/index.js" */
/** @import { Child } from "../dom.js" */

/** @typedef {Schemas["LogEntry"]} Change */

/** Fields whose own names would puzzle. @type {Record<string, string>} */
const LABELS = {
  origins: "Websites",
  issuers: "Sign-in providers",
  issuer: "Provider's address",
  subject: "Account id",
  seed: "Code word",
  rank_suspect: "Rank impossibly fast wins",
  rank_by: "Ranking",
  scouting: "Peeking by undo",
  winnable: "Proved winnable",
  felt: "Table",
  memory_mib: "Memory, in MiB",
  overlap_seconds: "Seconds for which the old one works",
  challenge_id: "Challenge",
};
const KEYS = { admin_key: "Organiser's key", player_secret: "Player secret" };
/** The title, or the column "To", says these. */
const SAID_ELSEWHERE = ["disqualified", "banned", "tournament", "challenge_id"];

/** What is gone is called by its kind. @type {(text: string) => (error: unknown) => string} */
const gone = (text) => (error) => {
  if (!failedAs(error, "not_found")) throw error;
  return text;
};

/** @param {string} id */
function challengeLink(id) {
  // To ask for a day could open it, and its id says enough.
  const [, series, date] = /^(.+)-(\d{4}-\d\d-\d\d)$/.exec(id) ?? [];
  if (date) return link(`${series}, ${longDate(date)}`, "day", { series, date });
  return api
    .getChallenge({ challenge_id: id })
    .then((one) => link(named(challengeName(one)), "board", { id }), gone("A challenge that is gone"));
}

/** How each of a path's parameters is shown. @type {Record<string, (id: string) => Promise<Node | string> | Node | string>} */
const THINGS = {
  name: named,
  date: (date) => (Date.parse(date) ? longDate(date) : date),
  challenge_id: challengeLink,
  round_id: challengeLink,
  player_id: (id) =>
    api.getPlayer({ player_id: id }).then((one) => link(named(one.name), "player", { id }), gone("A former player")),
  tournament_id: (id) =>
    api
      .getTournament({ tournament_id: id })
      .then((one) => link(named(one.title), "tournament", { id }), gone("A tournament that is gone")),
  webhook_id: (id) =>
    api.getWebhook({ webhook_id: id }).then((one) => link(one.url, "webhook", { id }), gone("A deleted webhook")),
  group_id: (id) => api.getGroup({ group_id: id }).then((one) => named(one.name), gone("A group that is gone")),
};

/** Names what changes were made to, and asks the service once about each. */
function namer() {
  /** @type {Map<string, Promise<Node | string> | Node | string>} */
  const known = new Map();
  /** @param {Change} change */
  return ({ subject, changes }) => {
    const ids = { tournament_id: changes.tournament, challenge_id: changes.challenge_id, ...subject };
    const things = Object.entries(ids).filter(([kind, id]) => id && kind in THINGS);
    return Promise.all(
      things.map(async ([kind, id]) => {
        if (!known.has(`${kind} ${id}`)) known.set(`${kind} ${id}`, THINGS[kind](String(id)));
        const name = await known.get(`${kind} ${id}`);
        return html("div", {}, name instanceof Node ? name.cloneNode(true) : name);
      }),
    );
  };
}

/** A route's summary covers all that it can do. This says which it did. @param {Change} change */
function titleOf({ action, summary, changes }) {
  if (action === "ruleOnPlayerEntries")
    return `${changes.disqualified ? "Disqualify" : "Reinstate"} a player's entries`;
  // The summary of an entry that an earlier release wrote does not tell rulings apart.
  if (action === "ruleOnEntry" && changes.disqualified) return "Disqualify an entry";
  if (action === "grantToPlayer") return "excuse" in changes ? "Excuse a day" : "Grant an attempt";
  if (action !== "moderatePlayer") return summary;
  return "banned" in changes ? (changes.banned ? "Ban a player" : "Lift a ban") : "Rename a player";
}

/** @type {(change: Change, words: Record<string, Record<string, string>>) => Child} */
function detailsOf({ changes }, words) {
  /** @param {string} name */
  const labelOf = (name) => LABELS[name] ?? capital(name);
  /** @type {(value: unknown, name: string) => string} */
  function textOf(value, name) {
    if (typeof value === "boolean") return yesOrNo(value);
    if (value === null || value === "") return "None";
    if (Array.isArray(value)) return value.map((item) => textOf(item, name)).join(", ") || "None";
    if (typeof value !== "object") return words[name]?.[String(value)] ?? String(value);
    const parts = Object.entries(value).map(([inner, item]) => `${labelOf(inner)}: ${textOf(item, inner)}`);
    return parts.length ? `(${parts.join("; ")})` : "As usual";
  }
  const given = Object.entries(changes).filter(([name]) => !SAID_ELSEWHERE.includes(name));
  if (!given.length) return NOTHING;
  const lines = given.map(([name, value]) => html("div", {}, `${labelOf(name)}: `, named(textOf(value, name))));
  return JSON.stringify(changes).length > 200 ? folded(given.map(([name]) => labelOf(name)).join(", "), lines) : lines;
}

/** @type {import("../navigation.js").Screen} */
export async function log() {
  const [namesIn, { variants }] = [namer(), await api.listVariants()];
  const words = {
    variant: Object.fromEntries(variants.map(({ name, description }) => [name, description])),
    role: Object.fromEntries(Object.entries(ROLES).map(([role, [name]]) => [role, name])),
    key: KEYS,
  };
  const list = await pagedTable({
    label: "Changes",
    empty: "Nothing has been changed yet.",
    async page(offset) {
      const { entries, has_more } = await api.getLog({ offset, limit: 50 });
      const rows = await Promise.all(entries.map(async (change) => ({ ...change, names: await namesIn(change) })));
      return { rows, more: has_more };
    },
    idOf: (change) => change.id,
    columns: [
      ["When", (change) => moment(change.at)],
      ["Who", ({ by }) => (by ? named(by.name) : NOTHING)],
      ["What", (change) => named(titleOf(change))],
      ["To", (change) => change.names],
      ["Details", (change) => detailsOf(change, words)],
    ],
  });
  return {
    title: "Log",
    lead: "Every ruling, voiding and change of settings, whether it was made here or by a script. The newest is first.",
    body: card(null, list),
  };
}
