/** Tournaments: the list, one with its rounds and standings, and the forms for them. */

import { html } from "../dom.js";
import { count, moment, plural } from "../format.js";
import { buttonLink, go, link, redraw } from "../navigation.js";
import { ask } from "../parts/dialogs.js";
import { checkField, textField } from "../parts/fields.js";
import { form } from "../parts/forms.js";
import { badge, button, card, copyable, folded, named, note, row, stack, toast } from "../parts/layout.js";
import { pagedTable, table } from "../parts/tables.js";
import { api, BASE, PATIENT } from "../service.js";
import { roundEditor } from "../terms/round.js";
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
    const atOnce = body.rounds.filter((round) => !round.opens_at).length;
    const text = `${atOnce ? `${plural(atOnce, "round")} will open at once. ` : ""}A tournament cannot be deleted. You can unlist it, and void its rounds.`;
    const title = `Create this tournament of ${plural(rounds.length, "round")}?`;
    if (!(await ask({ title, text, verb: "Create", danger: false }))) return false;
    const made = await api.createTournament({ body }, PATIENT);
    toast("The tournament is created.");
    go("tournament", { id: made.id });
  }

  const adder = button("Add a round", add);
  add();
  return {
    title: "New tournament",
    trail: [link("Tournaments", "tournaments")],
    lead: "Each round is a challenge on one deal. Once created, a round can be voided and another added, but not changed.",
    body: form({ verb: "Create the tournament", save, buttons: [adder] }, card(null, naming.elements), place),
  };
}

/** @type {Screen} */
export async function newRound({ id = "-" }) {
  const [{ variants }, { title, rounds }] = await Promise.all([
    api.listVariants(),
    api.getTournament({ tournament_id: id }),
  ]);
  const round = roundEditor(variants, rounds.at(-1));
  async function save() {
    await api.addRound({ tournament_id: id, body: round.read() }, PATIENT);
    toast("The round is added.");
    go("tournament", { id });
  }
  return {
    title: "Add a round",
    trail: [link("Tournaments", "tournaments"), link(named(title), "tournament", { id })],
    body: form({ verb: "Add the round", save }, round.element),
  };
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
  const rounds = table("Rounds", one.rounds, [
    ["Round", (round) => link(named(nameOf(round)), "board", { id: round.id })],
    ...CHALLENGE_COLUMNS,
    ["Actions", voidButton],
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
    actions: [button("Edit", rename), buttonLink("Add a round", "new-round", { id: one.id })],
    body: [
      card(
        "Rounds",
        rounds,
        note(
          "To change a round, void it and add another.",
          expired > 0 && ` ${expired} more have expired, and still count.`,
        ),
        folded("The lines to paste", copyable("A board for each round, and the standings", lines.join("\n"))),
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
