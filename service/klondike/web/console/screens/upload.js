/** Planning many days from a spreadsheet. The service reads the file, and says what it would change. */

import { fill, html } from "../dom.js";
import { count, longDate, NOTHING, plural } from "../format.js";
import { go, link } from "../navigation.js";
import { ask } from "../parts/dialogs.js";
import { downloadButtons } from "../parts/downloads.js";
import { explain, FieldError } from "../parts/errors.js";
import { choiceField, fieldGrid, textField } from "../parts/fields.js";
import { form } from "../parts/forms.js";
import { badge, banner, button, card, facts, folded, named, note, row, toast } from "../parts/layout.js";
import { table } from "../parts/tables.js";
import { api, PATIENT } from "../service.js";
import { verdictBadge } from "../terms/words.js";

/** @import { Schemas } from "../../client/index.js" */

/** @typedef {Schemas["PlanRow"]} Row */

/** In base64, this still fits in a request. */
const MOST_BYTES = 350_000;
const ACTIONS = /** @type {const} */ ({
  add: ["New", "good"],
  replace: ["Replaces", "warn"],
  same: ["No change", "plain"],
  skip: ["Left as it is", "warn"],
});

/** @param {File} file */
async function base64Of(file) {
  if (file.size > MOST_BYTES) throw new FieldError("file", `A plan can have at most ${MOST_BYTES / 1000} KB.`);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new FieldError("file", "The file has changed since you chose it. Choose it again.");
  });
  return btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(""));
}

/** @type {(name: string, rows: Row[], onPlanned: (row: Row) => void, onFailure: (row: Row) => void) => Promise<void>} */
async function planAll(name, rows, onPlanned, onFailure) {
  const replaced = rows.filter((one) => one.action === "replace").length;
  const progress = html("p", { role: "status" });
  let done = 0;
  async function work() {
    for (const one of rows.slice(done)) {
      const { date, line, plan } = one;
      progress.textContent = `Planning day ${done + 1} of ${rows.length}…`;
      await api.planDay({ name, date, body: plan }, PATIENT).catch((error) => {
        progress.textContent = `Planned ${count(done)} of ${plural(rows.length, "day")}. Another try goes on from there.`;
        onFailure(one);
        throw new Error(`Line ${line}: ${explain(error)}`);
      });
      done++;
      onPlanned(one);
    }
  }
  const text = replaced
    ? `This replaces the plans of ${plural(replaced, "day")}, which cannot be brought back.`
    : "No plan is replaced.";
  const title = `Plan ${plural(rows.length, "day")} of ${name}?`;
  if (!(await ask({ title, text, verb: "Plan them", danger: replaced > 0, fields: [progress], work }))) return;
  toast(`Planned ${plural(done, "day")}.`);
  go("calendar", { series: name, month: rows[0].date.slice(0, 7) });
}

/** @type {(name: string, rows: Row[]) => HTMLElement} */
function previewCard(name, rows) {
  const place = html("div");
  /** @type {Set<Row>} */
  const planned = new Set();
  /** A request that failed may still have been carried out. @type {Row | undefined} */
  let doubtful;

  function draw() {
    const left = rows.filter((one) => ["add", "replace"].includes(one.action) && !planned.has(one));
    const start = () =>
      planAll(
        name,
        left,
        (one) => planned.add(one),
        (one) => (doubtful = one),
      ).finally(draw);
    const doubt = doubtful && !planned.has(doubtful) ? ` Line ${doubtful.line} was not confirmed.` : "";
    const state = doubtful
      ? banner("warn", `Planning stopped after ${plural(planned.size, "day")}.${doubt}`)
      : note("Nothing has changed yet.");
    const head = left.length
      ? row(button(`Plan ${plural(left.length, "day")}`, start, "primary"), state)
      : banner("info", planned.size ? "Every day is planned." : "The file changes no day.");
    fill(place, card("What would change", head, changesTable(rows, planned)));
  }

  draw();
  return place;
}

/** @type {(rows: Row[], planned: Set<Row>) => HTMLElement} */
function changesTable(rows, planned) {
  return table("Preview", rows, [
    ["Line", (one) => one.line, "number"],
    ["Date", (one) => longDate(one.date), "tight"],
    [
      "Plan",
      (one) => (planned.has(one) ? badge("Planned", "info") : badge(ACTIONS[one.action][0], ACTIONS[one.action][1])),
    ],
    ["Changes", (one) => one.changes.map((change) => html("div", {}, named(change)))],
    ["Deal", (one) => (one.verdict ? verdictBadge(one.verdict) : "To be chosen"), "tight"],
    ["Par", (one) => one.par ?? NOTHING, "number"],
  ]);
}

/** @type {import("../navigation.js").Screen} */
export async function upload({ series: name = "daily" }) {
  const { today } = await api.listDays({ name, days: 1 });
  const file = textField({
    name: "file",
    label: "Spreadsheet",
    type: "file",
    accept: ".xlsx,.xls,.ods,.csv,.tsv,.txt",
    help: "An Excel or LibreOffice workbook, or a CSV.",
  });
  const dates = choiceField({
    name: "dates",
    label: "A date such as 03/04/2031 is",
    help: "Dates such as 2031-04-03 need no choice.",
    choices: /** @type {[Schemas["PlanUpload"]["dates"], string][]} */ ([
      [undefined, "As the file's other dates show"],
      ["day-first", "3 April"],
      ["month-first", "4 March"],
    ]),
  });
  const outcome = html("div");

  async function save() {
    fill(outcome);
    const chosen = /** @type {HTMLInputElement} */ (file.control).files?.[0];
    if (!chosen) throw new FieldError("file", "Choose a file.");
    const { rows, faults } = await api.previewPlan(
      { name, body: { file: await base64Of(chosen), dates: dates.read() } },
      PATIENT,
    );
    if (!faults.length) return fill(outcome, previewCard(name, rows));
    const list = table("Faults", faults, [
      ["Line", (fault) => fault.line, "number"],
      ["Fault", (fault) => named(fault.message)],
    ]);
    fill(outcome, card("What to mend", list));
    throw new FieldError("file", `It has ${plural(faults.length, "fault")}, listed below. Nothing was changed.`);
  }

  const chooser = form({ verb: "Preview", save, guarded: false }, fieldGrid(file.element, dates.element));
  chooser.addEventListener("change", () => fill(outcome));
  const columns = facts(
    ["date", "The only one that is needed."],
    ["title", "Players see it."],
    ["difficulty", "easy, medium or hard."],
    ["goal", "Such as win, 20 cards or 400 points."],
    ["variant", "The kind of Klondike: turn-one draws one card at a time, and classic draws three."],
    ["rank_suspect", "yes ranks a win that was too fast for a person. With no, it waits for your ruling."],
    [
      "seed or deck",
      "A deal of your own. A seed is a code word: the same word always gives the same cards. A deck is all 52, in order.",
    ],
    [
      "Others",
      "Such as move limit, attempts or hints. Plan one day in the calendar and download the plan, to see how each is written.",
    ],
  );
  return {
    title: "Plan from a spreadsheet",
    trail: [link(`${name}, calendar`, "calendar", { series: name })],
    lead: "Download the present plan, edit it, and upload it here. An empty cell follows the series, and a row with only a date changes nothing.",
    actions: downloadButtons(
      () => `${name} plan from ${today}`,
      (format) => api.listDays({ name, format }, PATIENT),
    ),
    body: [card(null, chooser, folded("The columns", columns)), outcome],
  };
}
