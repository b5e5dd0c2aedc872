/** The list of ladders, one ladder's standings and races, and the form that creates or changes one. */

import { failedAs } from "../../client/index.js";
import { may } from "../access.js";
import { count } from "../format.js";
import { buttonLink, go, link } from "../navigation.js";
import { ask } from "../parts/dialogs.js";
import { downloadButtons } from "../parts/downloads.js";
import { FieldError } from "../parts/errors.js";
import { fieldGrid, textField, wholeOrText } from "../parts/fields.js";
import { form } from "../parts/forms.js";
import { badge, banner, button, card, copyable, folded, named, note, tabs, toast } from "../parts/layout.js";
import { pagedTable, table } from "../parts/tables.js";
import { api, BASE, PATIENT } from "../service.js";
import { asGiven, DEFAULTS, termsEditor } from "../terms/editor.js";
import { dealText, goalText, limitText, rulesText, termsFacts } from "../terms/words.js";
import { CHALLENGE_COLUMNS } from "./results.js";

/** @import { Schemas } from "../../client/index.js" */
/** @import { Screen } from "../navigation.js" */

const USUAL = { ...DEFAULTS, scouting: "blocked", time_limit_seconds: 600 };

/** @param {Schemas["Ladder"]} ladder */
const stateBadge = ({ retired }) => (retired ? badge("Retired") : badge("Running", "good"));

/** @param {string} name */
const linesFor = (name) =>
  [
    `<script type="module" src="${BASE}embed.js"></script>`,
    `<klondike-game ladder="${name}"></klondike-game>`,
    `<klondike-leaderboard ladder="${name}"></klondike-leaderboard>`,
  ].join("\n");

/** @type {Screen} */
export async function ladders() {
  const { ladders: all } = await api.listLadders();
  const list = table("Ladders", all, [
    ["Name", ({ name }) => link(name, "ladder", { name })],
    ["Title", (one) => named(one.title ?? "")],
    ["Status", stateBadge],
    ["Game", (one) => `${rulesText(one.rules)} · ${dealText(one)} · ${goalText(one.goal)}`],
    ["Time limit", (one) => limitText(one.time_limit_seconds)],
    ["Seats", (one) => count(one.seats), "number"],
  ]);
  return {
    title: "Ladders",
    lead: "A ladder pairs strangers in races, on deals that nobody else is given, and rates them.",
    actions: may("plan") && buttonLink("New ladder", "edit-ladder", {}, "primary"),
    body: card(null, list),
  };
}

/** @param {string} name */
const standingsOf = (name) =>
  pagedTable({
    label: "Standings",
    empty: "Nobody has finished a rated race yet.",
    async page(offset) {
      const page = await api.getLadderStandings({ name, offset, limit: 50 });
      return { rows: page.entries, more: page.has_more, total: page.total };
    },
    idOf: (one) => one.player.id,
    columns: [
      ["Rank", (one) => count(one.rank), "number"],
      ["Player", ({ player }) => link(named(player.name), "player", { id: player.id })],
      ["Notes", (one) => one.provisional && badge("Provisional")],
      ["Rating", (one) => String(one.rating), "number"],
      ["Played", (one) => count(one.played), "number"],
      ["Won", (one) => count(one.won), "number"],
    ],
  });

/** @param {string} name */
const racesOf = (name) =>
  pagedTable({
    label: "Races",
    empty: "There are none. A race is kept for seven days after its last possible attempt.",
    async page(offset) {
      const page = await api.listChallenges({ ladder: name, offset, limit: 50 });
      return { rows: page.challenges, more: page.has_more };
    },
    idOf: (one) => one.id,
    columns: [["Race", ({ id }) => link(id, "board", { id })], ...CHALLENGE_COLUMNS],
  });

/** @type {Screen} */
export async function ladder({ name: asked = "quick", show }) {
  const found = await api.getLadder({ name: asked });
  const [{ name }, showsRaces] = [found, show === "races"];
  const downloads = downloadButtons(
    () => `${name} ladder standings`,
    (format) => api.getLadderStandings({ name, format }, PATIENT),
  );
  return {
    title: found.title ? `${name}: ${found.title}` : name,
    trail: [link("Ladders", "ladders")],
    actions: [stateBadge(found), downloads, may("plan") && buttonLink("Edit", "edit-ladder", { name })],
    body: [
      card(
        null,
        tabs("Lists", [
          ["Standings", !showsRaces, "ladder", { name }],
          ["Races", showsRaces, "ladder", { name, show: "races" }],
        ]),
        showsRaces && note("Open a race to rule on its entries or to void it. Its racers' ratings follow."),
        await (showsRaces ? racesOf : standingsOf)(name),
      ),
      card(
        null,
        folded("Terms", termsFacts(found, ["Seats", count(found.seats)])),
        !found.retired && copyable("The lines that put it on your site", linesFor(name)),
      ),
    ],
  };
}

/** The same request would replace a ladder that is there. @param {string} name */
async function checkIsFree(name) {
  if (/[/.]/.test(name)) throw new FieldError("name", "Use only a-z, 0-9, - and _.");
  const taken = await api
    .getLadder({ name })
    .catch((error) => (failedAs(error, "not_found") ? null : Promise.reject(error)));
  if (taken) throw new FieldError("name", "There is already a ladder of this name.");
}

/** @param {string} name */
async function retire(name) {
  const text = "It will give no more games. Those under way run to their end, and its standings stay.";
  if (!(await ask({ title: `Retire ${name}?`, text, verb: "Retire", work: () => api.retireLadder({ name }) }))) return;
  toast(`${name} is retired.`);
  go("ladders");
}

/** @type {Screen} */
export async function editLadder(query) {
  const [{ variants }, old] = await Promise.all([
    api.listVariants(),
    query.name ? api.getLadder({ name: query.name }) : null,
  ]);
  const heading = { title: old ? old.name : "New ladder", trail: [link("Ladders", "ladders")] };

  const name = textField({
    name: "name",
    label: "Name",
    value: old?.name,
    required: true,
    readonly: Boolean(old),
    help: "Pages ask for it by this, so it cannot change. Up to 40 of a-z, 0-9, - and _.",
  });
  const seats = textField({
    name: "seats",
    label: "Seats",
    value: old?.seats ?? 2,
    required: true,
    help: "The racers in each race, from 2 to 50. A small site fills two soonest.",
  });
  const terms = termsEditor({ variants, given: old ? asGiven(old, variants) : USUAL });
  // A racer always has one.
  terms.element.querySelector("[data-name=attempts]")?.remove();

  async function save() {
    const body = { ...terms.read(), seats: /** @type {number} */ (wholeOrText(seats.read())) };
    if (!old) await checkIsFree(name.read());
    const saved = await api.putLadder({ name: name.read(), body }, PATIENT);
    toast(old ? "Saved. New races follow the new terms." : `${saved.name} is running.`);
    go("ladder", { name: saved.name });
  }

  return {
    ...heading,
    lead: old && "Ratings stay, and a race that is waiting for a rival keeps its terms.",
    actions: old && !old.retired && button("Retire", () => retire(old.name), "danger"),
    body: [
      old?.retired && banner("warn", "This ladder is retired. Saving it revives it."),
      form(
        { verb: old ? "Save" : "Create the ladder", save },
        card(null, fieldGrid(name.element, seats.element)),
        card("Every race", terms.element),
      ),
    ],
  };
}
