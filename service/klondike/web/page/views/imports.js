/** Plays or solves a deal that comes from elsewhere: pasted, by another program's number, or by seed. */

import { html } from "../../board/dom.js";
import { about, button, field, row, section, select } from "../sections.js";
import { client, t } from "../service.js";
import { play, review } from "../stage.js";
import { variantChoice } from "./variants.js";

/** @import { Schemas } from "../../client/index.js" */

/** @type {[string, string][]} */
const PROGRAMS = [
  ["pysolfc", "PySolFC"],
  ["kpat", "KPat"],
  ["greenfelt", "Green Felt"],
  ["microsoft", "Microsoft"],
  ["shootme", "ShootMe"],
];
const SOLVER = { timeoutMs: 60_000, tries: 1 };

/** Outlasts the view, so that a look at another one loses nothing. */
const typed = { source: "text", text: "", number: "", variant: "" };

/** @param {Schemas["RecordRequest"]} deal */
async function watchSolved(deal) {
  const solution = await client.api.solveRecord({ body: { ...deal, replay: true } }, SOLVER);
  const { verdict } = solution;
  if (verdict !== "winnable") throw new Error(t(verdict === "unwinnable" ? "loss.deal" : "rescue.unknown"));
  await review(solution);
}

/** @param {AbortSignal} signal */
export function importSection(signal) {
  const variant = variantChoice(signal, typed);
  const source = select("source", [["text", t("import.text")], ["seed", t("import.seed")], ...PROGRAMS]);
  const text = html("textarea", { rows: 4, dir: "ltr", spellcheck: "false", placeholder: "Talon: 4H 7C 3C …" });
  const number = html("input", { dir: "ltr", autocomplete: "off", autocapitalize: "off" });
  const [textField, numberField] = [field(t("import.paste"), text), field(t("import.number"), number)];
  [source.value, text.value, number.value] = [typed.source, typed.text, typed.number];
  const follow = () => {
    Object.assign(typed, { source: source.value, text: text.value, number: number.value });
    textField.hidden = source.value !== "text";
    numberField.hidden = !textField.hidden;
  };
  for (const control of [source, text, number]) control.addEventListener("input", follow);
  follow();

  /** @returns {Schemas["RecordRequest"]} */
  const given = () => {
    const value = source.value === "text" ? text.value : number.value.trim();
    if (!value.trim()) throw new Error(t("import.empty"));
    if (source.value === "text") return { variant: variant.value(), import: value };
    if (source.value === "seed") return { variant: variant.value(), seed: value };
    return { variant: variant.value(), number: { program: /** @type {"kpat"} */ (source.value), value } };
  };
  const playIt = async () => {
    const session = await client.deal(given());
    session.close();
    await play({ game: session.id });
  };
  const watchAny = async () => {
    const body = { variant: variant.value(), winnable: true, count: 1 };
    const [{ seed }] = (await client.api.createDeals({ body }, SOLVER)).deals;
    await watchSolved({ variant: body.variant, seed });
  };
  return section(
    t("import.title"),
    about(t("import.about")),
    row(field(t("import.source"), source), variant.field),
    textField,
    numberField,
    row(
      button(t("import.play"), playIt),
      button(t("import.solve"), () => watchSolved(given())),
    ),
    button(t("import.any"), watchAny),
  );
}
