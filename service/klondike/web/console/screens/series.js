/** The list of series, and the form that creates or changes one. */

import { failedAs } from "../../client/index.js";
import { may } from "../access.js";
import { html, newId } from "../dom.js";
import { capital } from "../format.js";
import { buttonLink, go, link } from "../navigation.js";
import { ask } from "../parts/dialogs.js";
import { FieldError } from "../parts/errors.js";
import { fieldGrid, textField } from "../parts/fields.js";
import { form } from "../parts/forms.js";
import { badge, banner, button, card, copyable, folded, named, note, row, toast } from "../parts/layout.js";
import { table } from "../parts/tables.js";
import { api, BASE } from "../service.js";
import { asGiven, DEFAULTS, termsEditor } from "../terms/editor.js";
import { dealText, goalText, rulesText } from "../terms/words.js";

/** @import { Schemas } from "../../client/index.js" */
/** @import { Screen } from "../navigation.js" */

const WEEKDAYS = /** @type {const} */ (["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]);

/** @param {string} name */
const linesFor = (name) =>
  [
    `<script type="module" src="${BASE}embed.js"></script>`,
    `<klondike-game series="${name}"></klondike-game>`,
    `<klondike-leaderboard series="${name}"></klondike-leaderboard>`,
  ].join("\n");

/** @type {Screen} */
export async function series() {
  const all = (await api.listSeries()).series;
  const toPaste = all
    .filter((one) => !one.retired)
    .map(({ name }) => copyable(`The lines for ${name}`, linesFor(name)));
  const list = table("Series", all, [
    ["Name", ({ name }) => link(name, "edit-series", { name })],
    ["Title", (one) => named(one.title ?? "")],
    ["Status", (one) => (one.retired ? badge("Retired") : badge("Running", "good"))],
    ["Game", (one) => `${rulesText(one.rules)} · ${dealText(one)} · ${goalText(one.goal)}`],
    ["Days begin", (one) => `${one.opens_time} ${one.timezone}`],
    [
      "See",
      ({ name }) =>
        row(
          may("plan") && link("Calendar", "calendar", { series: name }),
          link("Standings", "standings", { series: name }),
        ),
    ],
  ]);
  return {
    title: "Series",
    lead: "A series opens a new challenge every day, with streaks and standings.",
    actions: buttonLink("New series", "edit-series", {}, "primary"),
    body: [
      card(null, list),
      toPaste.length > 0 &&
        card(
          "Put it on your site",
          note("Paste these lines into a page, for each day's game and its leaderboard."),
          toPaste,
        ),
    ],
  };
}

/** @param {string} [value] */
function zoneField(value = Intl.DateTimeFormat().resolvedOptions().timeZone) {
  const list = newId();
  const help = "Its dates and its opening time follow this zone's clocks, such as Europe/Paris.";
  const field = textField({ name: "timezone", label: "Time zone", value, list, required: true, help });
  const zones = ["UTC", ...Intl.supportedValuesOf("timeZone")].map((zone) => html("option", { value: zone }));
  field.element.append(html("datalist", { id: list }, zones));
  return field;
}

/** Each weekday's fields are made when it is first unfolded.
 * @type {(given: Schemas["Weekdays"], variants: Schemas["Variant"][]) => {element: HTMLElement, read: () => Schemas["Weekdays"]}} */
function weekdaysEditor(given, variants) {
  const days = WEEKDAYS.map((name) => {
    const own = given[name] ?? {};
    const differs = Object.keys(own).length > 0;
    const fold = folded([`${capital(name)} `, differs && badge("Differs", "info")]);
    /** @type {ReturnType<typeof termsEditor> | undefined} */
    let editor;
    function build() {
      editor ??= termsEditor({ variants, given: own, path: `weekdays.${name}.`, usual: "series" });
      if (!editor.element.parentNode) fold.append(html("fieldset", { "aria-label": capital(name) }, editor.element));
    }
    fold.addEventListener("toggle", build);
    if (differs) build();
    return { name, fold, read: () => editor?.read() ?? {} };
  });
  const entries = () => days.map(({ name, read }) => [name, read()]);
  return {
    element: html(
      "div",
      {},
      days.map(({ fold }) => fold),
    ),
    read: () => Object.fromEntries(entries().filter(([, changes]) => Object.keys(changes).length)),
  };
}

/** The same request would replace a series that is there. @param {string} name */
async function checkIsFree(name) {
  if (/[/.]/.test(name)) throw new FieldError("name", "Use only a-z, 0-9, - and _.");
  const taken = await api
    .getSeries({ name })
    .catch((error) => (failedAs(error, "not_found") ? null : Promise.reject(error)));
  if (taken) throw new FieldError("name", "There is already a series of this name.");
}

/** @param {string} name */
async function retire(name) {
  const text = "It will open no more days. Today's runs to its end, and past results stay. Saving it later revives it.";
  if (!(await ask({ title: `Retire ${name}?`, text, verb: "Retire", work: () => api.retireSeries({ name }) }))) return;
  toast(`${name} is retired.`);
  go("series");
}

/** @type {Screen} */
export async function editSeries(query) {
  const [{ variants }, old] = await Promise.all([
    api.listVariants(),
    query.name ? api.getSeries({ name: query.name }) : null,
  ]);
  const help = "Pages ask for it by this, so it cannot change. Up to 40 of a-z, 0-9, - and _.";
  const name = textField({
    name: "name",
    label: "Name",
    value: old?.name,
    required: true,
    readonly: Boolean(old),
    help,
  });
  const zone = zoneField(old?.timezone);
  const opens = textField({
    name: "opens_time",
    label: "Days begin at",
    type: "time",
    value: old?.opens_time ?? "00:00",
    required: true,
    help: "One day's challenge closes, and the next opens.",
  });
  const terms = termsEditor({ variants, given: old ? asGiven(old, variants) : DEFAULTS });
  const weekdays = weekdaysEditor(old?.weekdays ?? {}, variants);

  async function save() {
    const body = { ...terms.read(), timezone: zone.read(), opens_time: opens.read(), weekdays: weekdays.read() };
    if (!old) await checkIsFree(name.read());
    const saved = await api.putSeries({ name: name.read(), body });
    toast(old ? "Saved. Days that have not opened follow the new terms." : `${saved.name} is running.`);
    go("series");
  }

  return {
    title: old ? old.name : "New series",
    trail: [link("Series", "series")],
    lead: old && "A change applies to the days that have not opened.",
    actions: old && !old.retired && button("Retire", () => retire(old.name), "danger"),
    body: [
      old?.retired && banner("warn", "This series is retired. Saving it revives it."),
      form(
        { verb: old ? "Save" : "Create the series", save },
        card("Schedule", fieldGrid(name.element, zone.element, opens.element)),
        card("Every day", terms.element),
        card("By weekday", note("Make Mondays easy and Saturdays hard, with no planning."), weekdays.element),
      ),
    ],
  };
}
