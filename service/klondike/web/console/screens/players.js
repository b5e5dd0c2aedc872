/** Finding players, and what the organiser can do about one. */

import { failedAs } from "../../client/index.js";
import { may } from "../access.js";
import { html } from "../dom.js";
import { count, moment, NOTHING, stopwatch } from "../format.js";
import { go, link, redraw } from "../navigation.js";
import { ask } from "../parts/dialogs.js";
import { checkField, textField } from "../parts/fields.js";
import { form } from "../parts/forms.js";
import { badge, banner, button, card, code, download, facts, figures, named, toast } from "../parts/layout.js";
import { pagedTable, table } from "../parts/tables.js";
import { api, PATIENT } from "../service.js";
import { grantButtons } from "./grants.js";
import { entriesCard } from "./player-entries.js";

/** @import { Schemas } from "../../client/index.js" */
/** @import { Screen } from "../navigation.js" */

/** @typedef {Schemas["Player"]} Player */

/** Text that cannot be an id, or a name, simply matches nobody in that way. @param {unknown} error */
function nobody(error) {
  if (!failedAs(error, "not_found", "invalid_request")) throw error;
  return { players: /** @type {Player[]} */ ([]), has_more: false };
}

/** The pages of a search: an id or a subject exactly, and then names that begin so. @param {string} [text] */
function search(text) {
  let offset = 0;
  return async () => {
    const isFirst = offset === 0 && text;
    const player_id = text?.toLowerCase() ?? "";
    const pages = await Promise.all([
      isFirst && /^\w+$/.test(player_id) && api.getPlayer({ player_id }).then((one) => ({ players: [one] }), nobody),
      isFirst && api.findPlayers({ subject: text, limit: 100 }).catch(nobody),
      api.findPlayers({ name: text, offset, limit: 50 }).catch(nobody),
    ]);
    offset += 50;
    return { rows: pages.flatMap((page) => (page ? page.players : [])), more: pages[2].has_more };
  };
}

/** @param {Player} one */
const badgesOf = (one) => [badge(one.guest ? "Guest" : "Signed in"), one.banned && badge("Banned", "bad")];

/** @type {Screen} */
export async function players({ q }) {
  const help =
    "How any word of the name begins, or a whole id. An account id is what your own log-in knows a player by.";
  const text = textField({ name: "q", label: "Name or id", type: "search", value: q, help, "data-key": "q" });
  const list = await pagedTable({
    label: "Players",
    empty: q ? "Nobody matches." : "There are no players yet.",
    page: search(q),
    idOf: (one) => one.id,
    columns: [
      ["Name", (one) => link(named(one.name), "player", { id: one.id })],
      ["Account", badgesOf, "tight"],
      ["Account id", (one) => (one.subject ? code(one.subject) : NOTHING)],
      ["First seen", (one) => moment(one.created_at)],
      ["Played", (one) => count(one.stats.played), "number"],
      ["Won", (one) => count(one.stats.won), "number"],
    ],
  });
  const save = () => go("players", { q: text.read() });
  return {
    title: "Players",
    body: [card(null, form({ verb: "Find", save, guarded: false }, text.element)), card(null, list)],
  };
}

/** @param {Player} one */
function actionsOn(one) {
  const player_id = one.id;

  async function rename() {
    const name = textField({
      name: "name",
      label: "Name",
      value: one.name,
      required: true,
      help: "Every board shows it.",
    });
    const help = "Otherwise the player, or their log-in, can change it again.";
    const lock = checkField({ name: "name_locked", label: "Lock this name", value: true, help });
    const work = () => api.moderatePlayer({ player_id, body: { name: name.read(), name_locked: lock.read() } });
    const fields = [name.element, lock.element];
    if (await ask({ title: ["Rename ", named(one.name)], verb: "Rename", danger: false, fields, work })) redraw();
  }

  async function toggleBan() {
    const [verb, text] = one.banned
      ? ["Lift the ban", "Their results will return to the boards and standings, and they can enter challenges again."]
      : [
          "Ban",
          "They will be taken off every board and standings, and cannot create or enter a challenge. You can lift a ban later.",
        ];
    const title = [one.banned ? "Lift the ban on " : "Ban ", named(one.name), "?"];
    const reason = textField({ name: "reason", label: "Reason", help: "Optional. The player does not see it." });
    const work = () =>
      api.moderatePlayer({ player_id, body: { banned: !one.banned, reason: reason.read() || undefined } }, PATIENT);
    const fields = one.banned ? [] : [reason.element];
    if (await ask({ title, text, verb, danger: !one.banned, fields, work })) redraw();
  }

  async function exportAll() {
    const everything = await api.exportPlayer({ player_id }, PATIENT);
    download(`player-${player_id}.json`, "application/json", JSON.stringify(everything, null, 2));
  }

  async function erase() {
    const text =
      "Their profile, games, stats and places on every board will be deleted, and your webhooks will be told. " +
      (one.banned && (!one.guest || one.subject) ? "Only their ban stays. " : "") +
      "This cannot be undone. If they asked for a copy of their data, export it first.";
    const work = () => api.erasePlayer({ player_id }, PATIENT);
    if (!(await ask({ title: ["Erase ", named(one.name), "?"], text, verb: "Erase for good", work }))) return;
    toast("The player is erased.");
    go("players");
  }

  return [
    may("moderate_players") && button("Rename", rename),
    ...(may("grant") ? grantButtons(one) : []),
    may("erase_players") && button("Export", exportAll),
    may("moderate_players") && button(one.banned ? "Lift the ban" : "Ban", toggleBan),
    may("erase_players") && button("Erase", erase, "danger"),
  ];
}

/** @type {Screen} */
export async function player({ id = "-" }) {
  const one = await api.getPlayer({ player_id: id });
  const { stats } = one;
  const series = Object.entries(stats.series);
  return {
    title: one.name,
    trail: [link("Players", "players")],
    actions: actionsOn(one),
    body: [
      one.banned && banner("bad", "This player is banned. They are on no board, and cannot enter a challenge."),
      one.merged_into &&
        banner("info", "This guest's results went to ", link("their account", "player", { id: one.merged_into }), "."),
      card(
        null,
        facts(
          ["Player's id", code(one.id)],
          ["Signed in by", one.guest ? "Nobody: a guest" : (one.issuer ?? "Your own log-in")],
          one.subject !== null && ["Account id", code(one.subject)],
          ["Name", one.name_locked ? "Locked" : "Theirs to change"],
          !!one.reason && ["Banned for", named(one.reason)],
          ["First seen", moment(one.created_at)],
          ["Kept until", moment(one.expires_at)],
        ),
      ),
      card(
        "Results",
        figures(
          ["Played", count(stats.played)],
          ["Won", count(stats.won)],
          ["Best time", stopwatch(stats.best_time_ms)],
        ),
        series.length
          ? table("By series", series, [
              ["Series", ([name]) => link(name, "standings", { series: name })],
              ["Played", ([, own]) => count(own.played), "number"],
              ["Won", ([, own]) => count(own.won), "number"],
              ["Streak", ([, own]) => count(own.current_streak), "number"],
              ["Longest", ([, own]) => count(own.longest_streak), "number"],
            ])
          : html("p", { class: "quiet" }, "They have finished no day of a series."),
      ),
      !one.merged_into && (await entriesCard(one)),
    ],
  };
}
