/** Planning many days from a spreadsheet's CSV. The service reads the file, and says what it would change. */

import { fill, html } from "../dom.js";
import { addDays, count, longDate, NOTHING, plural } from "../format.js";
import { go, link } from "../navigation.js";
import { ask } from "../parts/dialogs.js";
import { explain, FieldError } from "../parts/errors.js";
import { choiceField, fieldGrid, textField } from "../parts/fields.js";
import { form } from "../parts/forms.js";
import { badge, banner, button, card, downloadCsv, facts, folded, named, note, row, toast } from "../parts/layout.js";
import { table } from "../parts/tables.js";
import { api, PATIENT } from "../service.js";
import { verdictBadge } from "../terms/words.js";

/** @import { Schemas } from "../../client/index.js" */

/** @typedef {Schemas["PlanRow"]} Row */

/** In base64, this still fits in a request. */
const MOST_BYTES = 380_000;
const ACTIONS = /** @type {const} */ ({
  add: ["New", "good"],
  replace: ["Replaces", "warn"],
  same: ["No change", "plain"],
});

/** @param {File} file */
async function base64Of(file) {
  if (file.size > MOST_BYTES) throw new FieldError("file", `A plan can have at most ${MOST_BYTES / 1000} KB.`);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new FieldError("file", "The file has changed since you chose it. Choose it again.");
  });
  return btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(""));
}

/** @type {(name: string, rows: Row[]) => Promise<void>} */
async function planAll(name, rows) {
  const replaced = rows.filter((one) => one.action === "replace").length;
  const progress = html("p", { role: "status" });
  let done = 0;
  async function work() {
    for (const { date, line, plan } of rows.slice(done)) {
      progress.textContent = `Planning day ${done + 1} of ${rows.length}…`;
      await api.planDay({ name, date, body: plan }, PATIENT).catch((error) => {
        progress.textContent = `Planned ${count(done)} of ${plural(rows.length, "day")}. Another try goes on from there.`;
        throw new Error(`Line ${line}: ${explain(error)}`);
      });
      done++;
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
  const changed = rows.filter((one) => one.action !== "same");
  return card(
    "What would change",
    changed.length
      ? row(
          button(`Plan ${plural(changed.length, "day")}`, () => planAll(name, changed), "primary"),
          note("Nothing has changed yet."),
        )
      : banner("info", "Every day is already planned as the file says."),
    table("Preview", rows, [
      ["Line", (one) => one.line, "number"],
      ["Date", (one) => longDate(one.date), "tight"],
      ["Plan", ({ action }) => badge(ACTIONS[action][0], ACTIONS[action][1])],
      ["Changes", (one) => one.changes.map((change) => html("div", {}, named(change)))],
      ["Deal", (one) => (one.verdict ? verdictBadge(one.verdict) : "To be chosen"), "tight"],
      ["Par", (one) => one.par ?? NOTHING, "number"],
    ]),
  );
}

/** @type {import("../navigation.js").Screen} */
export async function upload({ series: name = "daily" }) {
  const { today } = await api.listDays({ name, days: 1 });
  const file = textField({
    name: "file",
    label: "CSV file",
    type: "file",
    accept: ".csv,.tsv,.txt",
    help: "Save it as CSV UTF-8.",
  });
  const dates = choiceField({
    name: "dates",
    label: "A date such as 03/04/2031 is",
    help: "Dates such as 2031-04-03 need no choice.",
    choices: /** @type {[Schemas["PlanUpload"]["dates"], string][]} */ ([
      [undefined, "Refused as ambiguous"],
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

  const blankDays = Array.from({ length: 31 }, (_, ahead) => `${addDays(today, ahead + 1)},,,,\r\n`);
  const template = () => downloadCsv(`${name}-plan`, ["date,title,difficulty,goal,seed\r\n", ...blankDays].join(""));
  const buttons = [button("Download a blank month", template)];
  const chooser = form({ verb: "Preview", save, buttons, guarded: false }, fieldGrid(file.element, dates.element));
  chooser.addEventListener("change", () => fill(outcome));
  const columns = facts(
    ["date", "The only one that is needed."],
    ["title", "Players see it."],
    ["difficulty", "easy, medium or hard."],
    ["goal", "Such as win, 20 cards or 400 points."],
    ["seed or deck", "A deal of your own."],
    ["Others", "variant, move_limit, attempts, hints and every other term."],
  );
  return {
    title: "Upload a CSV",
    trail: [link(`${name}, calendar`, "calendar", { series: name })],
    lead: "One row for each day. An empty cell follows the series. You see every change before it is made.",
    body: [card(null, chooser, folded("The columns", columns)), outcome],
  };
}
