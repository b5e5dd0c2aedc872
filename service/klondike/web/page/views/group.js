/** One group: its invite link, its members, and the daily's standings among them. */

import { copyField } from "../../board/copying.js";
import { html } from "../../board/dom.js";
import { isolated, playerName } from "../../board/names.js";
import { linkTo, publicly } from "../../board/service.js";
import { failedAs } from "../../client/index.js";
import { ask } from "../dialogs.js";
import { ensurePlayer, readPlayer } from "../player.js";
import { about, button, leaderboard, live, row, section } from "../sections.js";
import { announce, client, t, words } from "../service.js";
import { showMenu } from "../stage.js";
import { playButton, readToday } from "./challenge.js";
import { withPeriods } from "./daily.js";
import { nameField } from "./name.js";

/** @import { Schemas } from "../../client/index.js" */

/** @type {(id: string, invite: string, name: ReturnType<typeof nameField>) => HTMLElement} */
function joining(id, invite, name) {
  const join = async () => {
    await ensurePlayer(name.input.value);
    try {
      await client.api.joinGroup({ group_id: id, body: { invite } });
    } catch (error) {
      throw failedAs(error, "forbidden") ? new Error(t("group.badInvite")) : error;
    }
    showMenu({ group: id });
  };
  return row(name.field, button(t("group.join"), join, "main"));
}

/** @type {(group: Schemas["Group"], me?: string) => HTMLElement} */
function membersSection({ id, name, members = [], owner }, me) {
  const isOwner = owner?.id === me;
  /** @type {(label: string, question: string, work: () => Promise<unknown>) => HTMLElement} */
  const confirmed = (label, question, work) => button(label, async () => (await ask(question, label)) && work());
  const itemOf = (/** @type {Schemas["PlayerName"]} */ member) => {
    const remove = () => client.api.removeGroupMember({ group_id: id, player_id: member.id }).then(announce);
    const shown = playerName(words, member.name);
    const question = t("group.askRemove", { name: isolated(shown) });
    const mayRemove = isOwner && member.id !== me;
    return html("li", {}, html("bdi", {}, shown), mayRemove && confirmed(t("group.remove"), question, remove));
  };
  const goBack = () => showMenu({ view: "friends" });
  const named = { name: isolated(name) };
  return section(
    t("group.members"),
    html("ul", { class: "members" }, ...members.map(itemOf)),
    row(
      confirmed(t("group.leave"), t("group.askLeave", named), () =>
        client.api.leaveGroup({ group_id: id }).then(goBack),
      ),
      isOwner &&
        confirmed(t("group.delete"), t("group.askDelete", named), () =>
          client.api.deleteGroup({ group_id: id }).then(goBack),
        ),
    ),
  );
}

/** @type {(signal: AbortSignal, id: string, invite?: string) => HTMLElement[]} */
export function groupView(signal, id, invite) {
  const name = nameField(signal);
  const standings = section(
    t("daily.standings"),
    ...withPeriods(leaderboard({ series: "daily", group: id })),
    live(
      signal,
      () => readToday("daily"),
      (today) => [playButton(today, { series: "daily" })],
    ),
  );
  const load = async () => ({
    me: (await readPlayer())?.id,
    group: await publicly((options) => client.api.getGroup({ group_id: id }, options)),
  });
  const whole = live(signal, load, ({ me, group }) => [
    section(
      group.name,
      about(t("group.size", { count: group.size })),
      group.invite
        ? copyField(words, t("match.link"), linkTo({ group: id, join: group.invite }))
        : invite
          ? joining(id, invite, name)
          : about(t("group.needsInvite")),
    ),
    standings,
    group.members && membersSection(group, me),
  ]);
  return [whole];
}
