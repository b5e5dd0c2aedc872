/** Tournaments: the list, one with its rounds and standings, and the forms for them. */

import { may } from "../access.js";
import { html } from "../dom.js";
import { count, moment, plural } from "../format.js";
import { buttonLink, go, link, redraw } from "../navigation.js";
import { ask } from "../parts/dialogs.js";
import { checkField, textField } from "../parts/fields.js";
import { form } from "../parts/forms.js";
import { badge, button, card, columns, copyable, named, note, row, stack, toast } from "../parts/layout.js";
import { pagedTable, table } from "../parts/tables.js";
import { api, BASE, now, PATIENT } from "../service.js";
import { dealPreviews } from "../terms/preview.js";
import { roundEditor, timesOf } from "../terms/round.js";
import { voidButton } from "../terms/voiding.js";
import { statusBadge } from "../terms/words.js";
import { CHALLENGE_COLUMNS } from "./results.js";
import { finality, standingsDownloads, standingsTable } from "./standings.js";

/** @import { Schemas } from "../../client/index.js" */
/** @import { Screen } from "../navigation.js" */

const MOST_ROUNDS = 31;

/** @type {Screen} */
export async function tournaments() {
  const list = await pagedTable({
    label: "Tournaments",
    empty: "There are no tournaments yet.",
    page: (offset) =>
      api.listTournaments({ offset, limit: 50 }).then((page) => ({ rows: page.tournaments, more: page.has_more })),
    idOf: (one) => one.id,
    columns: [
      ["Title", (one) => link(named(one.title), "tournament", { id: one.id })],
      ["Status", (one) => [statusBadge(one), !one.listed && badge("Unlisted")]],
      ["Opens", (one) => moment(one.opens_at)],
      ["Closes", (one) => moment(one.closes_at)],
      ["Rounds", (one) => count(one.round_ids.length), "number"],
    ],
  });
  return {
    title: "Tournaments",
    lead: `A tournament adds up each player's results over as many as ${MOST_ROUNDS} rounds.`,
    actions: buttonLink("New tournament", "new-tournament", {}, "primary"),
    body: card(null, list),
  };
}

/** @param {Schemas["Tournament"]} [old] */
function namingFields(old) {
  const title = textField({
    name: "title",
    label: "Tournament's title",
    value: old?.title,
    required: true,
    help: "Players see it.",
  });
  const help = "Anyone can find it. Otherwise, only those who have its id can.";
  const listed = checkField({ name: "listed", label: "Listed", value: old?.listed ?? true, help });
  return { elements: [title.element, listed.element], read: () => ({ title: title.read(), listed: listed.read() }) };
}

/** @param {Schemas["NewRound"][]} rounds */
const scheduleOf = (rounds) =>
  table("Schedule", rounds, [
    ["Round", (round) => rounds.indexOf(round) + 1, "number"],
    ["Opens", (round) => (round.opens_at ? moment(round.opens_at) : "At once")],
    ["Closes", (round) => moment(timesOf(round).closes)],
    ["Deal", (round) => (round.winnable ? "Proved winnable" : "Not proved")],
  ]);

/** @type {Screen} */
export async function newTournament() {
  const { variants } = await api.listVariants();
  const naming = namingFields();
  /** @type {ReturnType<typeof roundEditor>[]} */
  const rounds = [];
  const place = stack();

  function number() {
    rounds.forEach((round, index) => round.moveTo(`rounds.${index}.`, `Round ${index + 1}`));
    adder.hidden = rounds.length >= MOST_ROUNDS;
    for (const remover of place.querySelectorAll(".danger")) remover.toggleAttribute("hidden", rounds.length === 1);
  }

  function add() {
    const round = roundEditor(variants, rounds.at(-1)?.following());
    function remove() {
      rounds.splice(rounds.indexOf(round), 1);
      round.element.remove();
      number();
      adder.focus();
    }
    round.element.append(row(button("Remove this round", remove, "danger")));
    rounds.push(round);
    place.append(round.element);
    number();
    round.element.querySelector("input")?.focus();
  }

  async function save() {
    const body = { ...naming.read(), rounds: rounds.map((round) => round.read()) };
    const text = body.rounds.every((round) => round.opens_at)
      ? "A round can be previewed and changed until it opens, and the tournament deleted until the first does."
      : "A round that opens at once cannot be changed, and the tournament cannot then be deleted.";
    const title = `Create this tournament of ${plural(rounds.length, "round")}?`;
    if (!(await ask({ title, text, verb: "Create", danger: false, fields: [scheduleOf(body.rounds)] }))) return false;
    const made = await api.createTournament({ body }, PATIENT);
    toast("The tournament is created.");
    go("tournament", { id: made.id });
  }

  const adder = button("Add a round", add);
  add();
  return {
    title: "New tournament",
    trail: [link("Tournaments", "tournaments")],
    lead: "Each round is a challenge on one deal. Once the tournament is created, you can preview and change each round until it opens.",
    body: form({ verb: "Create the tournament", save, buttons: [adder] }, card(null, naming.elements), place),
  };
}

/** Adds a round, or with `round` changes one that has not opened. @type {Screen} */
export async function editRound({ id: tournament_id = "-", round: round_id }) {
  const [{ variants }, { title, rounds, round_ids }, present] = await Promise.all([
    api.listVariants(),
    api.getTournament({ tournament_id }),
    round_id ? api.getPlannedRound({ tournament_id, round_id }, PATIENT) : undefined,
  ]);
  const round = roundEditor(variants, rounds.at(-1), present);
  const { side, preview, request } = await dealPreviews(present ?? null, round.read, (body) =>
    api.previewRound({ body }, PATIENT),
  );
  async function save() {
    const body = request();
    const text = "It can then no longer be changed.";
    const opensAtOnce = Date.parse(timesOf(body).opens) <= now();
    if (opensAtOnce && !(await ask({ title: "Open this round at once?", text, verb: "Open it" }))) return false;
    if (round_id) await api.changeRound({ tournament_id, round_id, body }, PATIENT);
    else await api.addRound({ tournament_id, body }, PATIENT);
    toast(round_id ? "The round is saved." : "The round is added.");
    go("tournament", { id: tournament_id });
  }
  const verb = round_id ? "Save the round" : "Add the round";
  return {
    title: round_id ? `Round ${round_ids.indexOf(round_id) + 1}` : "Add a round",
    trail: [link("Tournaments", "tournaments"), link(named(title), "tournament", { id: tournament_id })],
    lead: "Rounds are numbered in the order in which they open.",
    body: columns(form({ verb, save, trials: { Preview: preview } }, round.element), side),
  };
}

/** @param {Schemas["Tournament"]} one */
async function deleteTournament({ id, title }) {
  const text = "None of its rounds has opened. They are deleted with it, for good.";
  const work = () => api.deleteTournament({ tournament_id: id });
  if (!(await ask({ title: ["Delete ", named(title), "?"], text, verb: "Delete it", work }))) return;
  toast("The tournament is deleted.");
  go("tournaments");
}

/** @type {Screen} */
export async function tournament({ id: tournament_id = "-" }) {
  const readSummary = () => api.getTournamentStandings({ tournament_id, limit: 1 });
  const [one, summary, list] = await Promise.all([
    api.getTournament({ tournament_id }),
    readSummary(),
    standingsTable((page) => api.getTournamentStandings({ tournament_id, ...page })),
  ]);

  async function rename() {
    const naming = namingFields(one);
    const work = () => api.changeTournament({ tournament_id, body: naming.read() });
    if (await ask({ title: "Edit the tournament", verb: "Save", danger: false, fields: naming.elements, work }))
      redraw();
  }

  const downloads = standingsDownloads(one.title, (more) =>
    api.getTournamentStandings({ tournament_id, ...more }, PATIENT),
  );
  /** @param {Schemas["Challenge"]} round */
  const nameOf = (round) => `Round ${one.round_ids.indexOf(round.id) + 1}${round.title ? `: ${round.title}` : ""}`;
  /** @param {Schemas["Challenge"]} round */
  const editLink = (round) => buttonLink("Preview or change", "round", { id: one.id, round: round.id });
  const rounds = table("Rounds", one.rounds, [
    ["Round", (round) => link(named(nameOf(round)), "board", { id: round.id })],
    ...CHALLENGE_COLUMNS,
    ["Actions", (round) => row(round.status === "scheduled" && !round.voided && editLink(round), voidButton(round))],
  ]);
  const expired = one.round_ids.length - one.rounds.length;
  const lines = [
    `<script type="module" src="${BASE}embed.js"></script>`,
    ...one.rounds
      .filter((round) => !round.voided)
      .map((round) => `<klondike-game challenge="${round.id}"></klondike-game>`),
    `<klondike-leaderboard tournament="${one.id}"></klondike-leaderboard>`,
  ];
  return {
    title: one.title,
    trail: [link("Tournaments", "tournaments")],
    lead: [
      statusBadge(one),
      ` From ${moment(one.opens_at)} to ${moment(one.closes_at)}.`,
      !one.listed && " It is unlisted.",
    ],
    actions: [
      may("plan") && button("Edit", rename),
      buttonLink("Add a round", "round", { id: one.id }),
      may("plan") && one.status === "scheduled" && button("Delete", () => deleteTournament(one), "danger"),
    ],
    body: [
      card(
        "Rounds",
        rounds,
        note(
          "To change a round that has opened, void it and add another.",
          expired > 0 && ` ${expired} more have expired, and still count.`,
        ),
      ),
      card(
        "Put it on your site",
        copyable("Paste these lines into a page, for each round's game and the standings", lines.join("\n")),
      ),
      card(
        null,
        html("div", { class: "heading" }, html("h2", {}, "Standings"), row(downloads)),
        finality(summary),
        list,
      ),
    ],
  };
}
