/** The site's team: inviting a member by a link, changing and removing one. */

import { ROLES, signedIn } from "../access.js";
import { redraw } from "../navigation.js";
import { ask, showOnce } from "../parts/dialogs.js";
import { choiceField, textField } from "../parts/fields.js";
import { badge, button, card, facts, named, note, row, toast } from "../parts/layout.js";
import { pagedTable } from "../parts/tables.js";
import { api, BASE, forgetKey, repeatable, SITE_KEY } from "../service.js";
import { siteScreen } from "./frame.js";

/** @import { Schemas } from "../../client/index.js" */

/** @typedef {Schemas["TeamMember"]} Member */

/** @param {Member} [old] */
function memberFields(old) {
  const help = "The log shows it beside all that they do.";
  const name = textField({ name: "name", label: "Name", value: old?.name, required: true, help });
  const roles = /** @type {Member["role"][]} */ (Object.keys(ROLES));
  const meaning = note(ROLES[old?.role ?? "viewer"][1]);
  const role = choiceField({
    name: "role",
    label: "Role",
    value: old?.role ?? "viewer",
    choices: roles.map((one) => [one, ROLES[one][0]]),
    change: (one) => (meaning.textContent = ROLES[one][1]),
  });
  return { fields: [name.element, role.element, meaning], read: () => ({ name: name.read(), role: role.read() }) };
}

async function invite() {
  const [{ fields, read }, once] = [memberFields(), repeatable()];
  /** @type {Schemas["InvitedMember"] | undefined} */
  let made;
  const work = async () => (made = await api.inviteMember({ body: read() }, once(read())));
  await ask({ title: "Invite a member", verb: "Invite", danger: false, fields, work });
  if (!made) return;
  const isServer = made.role === "backend";
  await showOnce(
    ["The invitation for ", named(made.name)],
    isServer ? { "Its key": made.key } : { "Their link": `${BASE}admin#key=${made.key}` },
    !isServer && note("Send it to them alone. It signs in whoever opens it, each time, until you remove the member."),
  );
  redraw();
}

/** @param {Member} one */
async function change(one) {
  const { fields, read } = memberFields(one);
  const work = () => api.changeMember({ member_id: one.id, body: read() });
  const text = one.id === signedIn().id && "This is you. With another role, you cannot change it back yourself.";
  if (await ask({ title: ["Change ", named(one.name)], text, verb: "Save", danger: false, fields, work })) redraw();
}

/** @param {Member} one */
async function remove(one) {
  const isSelf = one.id === signedIn().id;
  const text = isSelf
    ? "This is you. You will be signed out, and your link will stop working."
    : "Their link and key will stop working within two seconds. The log keeps what they did.";
  const work = () => api.removeMember({ member_id: one.id });
  if (!(await ask({ title: ["Remove ", named(one.name), "?"], text, verb: "Remove", work }))) return;
  if (isSelf) {
    forgetKey();
    return location.reload();
  }
  toast("The member is removed.");
  redraw();
}

/** @param {Member} one */
const actionsOn = (one) =>
  one.id === SITE_KEY
    ? note("Always an owner")
    : row(
        button("Change", () => change(one)),
        button("Remove", () => remove(one), "danger"),
      );

export const members = siteScreen("members", async () => [
  card(
    null,
    note("Give each person a link of their own. If one is lost or leaks, remove the member and invite them again."),
    row(button("Invite a member", invite, "primary")),
    await pagedTable({
      label: "Members",
      empty: "",
      page: (offset) =>
        api.listMembers({ offset, limit: 100 }).then((page) => ({ rows: page.members, more: page.has_more })),
      idOf: (one) => one.id,
      columns: [
        ["Name", (one) => [named(one.name), " ", one.id === signedIn().id && badge("You", "info")]],
        ["Role", (one) => ROLES[one.role][0]],
        ["Actions", actionsOn],
      ],
    }),
  ),
  card("Roles", facts(...Object.values(ROLES))),
]);
