/** Playing with others: a challenge by link, Double Solitaire, and groups. */

import { html } from "../../board/dom.js";
import { ensurePlayer, hasPlayer } from "../player.js";
import { about, button, field, firstOf, longList, prompt, row, section, select } from "../sections.js";
import { client, t } from "../service.js";
import { board, deal, showMenu } from "../stage.js";
import { nameField } from "./name.js";
import { quickSection, raceSection } from "./races.js";
import { variantChoice } from "./variants.js";

/** @type {(signal: AbortSignal, name: ReturnType<typeof nameField>) => HTMLElement} */
function challengeSection(signal, name) {
  const variant = variantChoice(signal);
  const create = async () => {
    await ensurePlayer(name.input.value);
    const { id } = await client.api.createChallenge({ body: { variant: variant.value(), winnable: true } });
    // The game on the table stays there.
    showMenu({ results: id });
  };
  return section(
    t("friend.title"),
    about(t("friend.about")),
    variant.field,
    button(t("friend.create"), create, "main"),
  );
}

/** @type {(signal: AbortSignal, name: ReturnType<typeof nameField>) => HTMLElement} */
function matchSection(signal, name) {
  const mode = select("mode", [
    ["race", t("mode.race")],
    ["turns", t("mode.turns")],
  ]);
  const followTable = () => {
    const { state } = board;
    if (state && "mode" in state) mode.value = state.mode;
  };
  board.addEventListener("klondike-start", followTable, { signal });
  followTable();
  const invite = button(t("double.invite"), async () => {
    if (name.input.value.trim()) await ensurePlayer(name.input.value);
    await deal({ "match-mode": mode.value });
  });
  return section(t("match"), about(t("double.about")), row(field(t("double.mode"), mode), invite));
}

/** @type {(signal: AbortSignal, name: ReturnType<typeof nameField>) => HTMLElement} */
function groupsSection(signal, name) {
  const title = html("input", { dir: "auto", autocomplete: "off" });
  const create = async () => {
    if (!title.value.trim()) throw new Error(t("refusal.name"));
    await ensurePlayer(name.input.value);
    showMenu({ group: (await client.api.createGroup({ body: { name: title.value.trim() } })).id });
  };
  const mine = longList(
    signal,
    async (count) => ((await hasPlayer()) ? firstOf(client.list("listMyGroups"), count) : []),
    (group) => ({
      address: { group: group.id },
      title: group.name,
      details: [t("group.size", { count: group.size })],
    }),
    t("group.about"),
  );
  return section(t("group.title"), mine, prompt(t("group.name"), title, button(t("group.create"), create)));
}

/** @param {AbortSignal} signal */
export function friendsView(signal) {
  const name = nameField(signal);
  return [
    name.offering(section(t("player.title"), name.field)),
    challengeSection(signal, name),
    raceSection(signal, name),
    quickSection(signal),
    matchSection(signal, name),
    groupsSection(signal, name),
  ];
}
