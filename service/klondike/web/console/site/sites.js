/** At the root: every site. */

import { html } from "../dom.js";
import { count } from "../format.js";
import { redraw } from "../navigation.js";
import { ask, showOnce } from "../parts/dialogs.js";
import { FieldError } from "../parts/errors.js";
import { textField, wholeOrText } from "../parts/fields.js";
import { button, card, copyable, named, note, row, toast } from "../parts/layout.js";
import { pagedTable } from "../parts/tables.js";
import { api } from "../service.js";
import { siteScreen } from "./frame.js";
import { replaceSecret } from "./keys.js";

/** @import { Schemas } from "../../client/index.js" */

/** @param {Schemas["Site"]} site */
const consoleOf = (site) => new URL(`${site.path}/admin`, location.href).href;

/** @param {string} name */
async function exists(name) {
  for (let offset = 0; ; offset += 100) {
    const page = await api.listSites({ offset, limit: 100 });
    if (page.sites.some((site) => site.name === name)) return true;
    if (!page.has_more) return false;
  }
}

/** @param {Schemas["Site"]} [site] */
function memoryField(site) {
  const help = "The most that its games and players may take of the service's memory. Leave it empty for no limit.";
  const field = textField({
    name: "memory_mib",
    label: "Memory, in MiB",
    value: site?.memory_mib,
    inputmode: "numeric",
    help,
  });
  return { element: field.element, read: () => /** @type {number} */ (wholeOrText(field.read() || "0")) };
}

/** @param {Schemas["Site"]} site */
const memoryOf = ({ memory_mib, memory_used_bytes = 0 }) =>
  memory_mib ? `${(memory_used_bytes / 2 ** 20).toFixed(1)} of ${count(memory_mib)} MiB` : "No limit";

/** @type {(name: string, site: Schemas["Site"]) => Promise<void>} */
async function limitMemory(name, site) {
  const memory = memoryField(site);
  async function work() {
    // The same request would create a site that is not there.
    if (!(await exists(name))) throw new Error("This site has been deleted.");
    await api.putSite({ name, body: { memory_mib: memory.read() } });
  }
  if (await ask({ title: `The memory of ${name}`, verb: "Save", danger: false, fields: [memory.element], work }))
    redraw();
}

async function create() {
  const help = "Part of its address, so it cannot change. Up to 40 of a-z, 0-9 and -.";
  const name = textField({ name: "name", label: "Name", required: true, help });
  const title = textField({ name: "title", label: "Title", help: "Players see it. Optional." });
  const memory = memoryField();
  /** @type {Schemas["SiteWithKeys"] | undefined} */
  let made;
  async function work() {
    const wanted = name.read().toLowerCase();
    if (/[/.]/.test(wanted)) throw new FieldError("name", "Use only a-z, 0-9 and -.");
    // The same request would change a site that is there.
    if (await exists(wanted)) throw new FieldError("name", "There is already a site of this name.");
    made = await api.putSite({ name: wanted, body: { title: title.read(), memory_mib: memory.read() } });
  }
  await ask({
    title: "New site",
    verb: "Create",
    danger: false,
    fields: [name.element, title.element, memory.element],
    work,
  });
  if (!made) return;
  const secrets = { "Organiser's key": made.admin_key, "Player secret": made.player_secret };
  await showOnce("The site is ready", secrets, copyable("Its console", consoleOf(made)));
  redraw();
}

/** @param {string} name */
async function remove(name) {
  const typed = textField({ name: "name", label: `Type ${name} to confirm` });
  const done = await ask({
    title: `Delete the site ${name}?`,
    text: "Its players, games, series, results and keys will be deleted, and its pages will stop working. This cannot be undone.",
    verb: "Delete the site",
    fields: [typed.element],
    async work() {
      if (typed.read().toLowerCase() !== name) throw new FieldError("name", "This is not the site's name.");
      await api.deleteSite({ name }, { timeoutMs: 300_000 });
    },
  });
  if (!done) return;
  toast(`Deleted ${name}.`);
  redraw();
}

/** @param {string} name */
const replaceKey = (name) =>
  replaceSecret(
    {
      title: `Make a new key for ${name}?`,
      text: "Whoever uses the site's present key will be locked out when it ends.",
      label: "Organiser's key",
    },
    async (overlap_seconds, options) =>
      (await api.rotateKeyOfSite({ name, body: { key: "admin_key", overlap_seconds } }, options)).admin_key,
  );

export const sites = siteScreen("sites", async () => [
  card(
    null,
    note("A site is a world of its own, with its own players, series, keys and console."),
    row(button("New site", create, "primary")),
    await pagedTable({
      label: "Sites",
      empty: "There are no other sites yet.",
      page: (offset) =>
        api.listSites({ offset, limit: 50 }).then((page) => ({ rows: page.sites, more: page.has_more })),
      idOf: (site) => site.path,
      columns: [
        ["Console", (site) => html("a", { href: consoleOf(site) }, site.name)],
        ["Title", (site) => named(site.title ?? "")],
        ["Websites", (site) => named(site.origins.map((one) => (one === "*" ? "Any" : one)).join(", "))],
        ["Memory", memoryOf, "tight"],
        [
          "Actions",
          ({ name, ...site }) =>
            name &&
            row(
              button("Limit memory", () => limitMemory(name, { name, ...site })),
              button("New key", () => replaceKey(name)),
              button("Delete", () => remove(name), "danger"),
            ),
        ],
      ],
    }),
  ),
]);
