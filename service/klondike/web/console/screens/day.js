/** One day of a series: its plan until it opens, and its challenge afterwards. */

import { fill, html } from "../dom.js";
import { addDays, capital, count, longDate, moment, monthName, percent } from "../format.js";
import { buttonLink, link, redraw } from "../navigation.js";
import { ask } from "../parts/dialogs.js";
import { form } from "../parts/forms.js";
import { recordOf, replay } from "../parts/game.js";
import { banner, button, card, columns, figures, named, note, row, toast } from "../parts/layout.js";
import { api, PATIENT } from "../service.js";
import { dealFields } from "../terms/deal.js";
import { asGiven, termsEditor } from "../terms/editor.js";
import { askForSameDeal, DEAL_TERMS, dealCard, dealPreviews } from "../terms/preview.js";
import { voidButton, voidDayButton } from "../terms/voiding.js";
import { statusBadge, termsFacts } from "../terms/words.js";

/** @import { Schemas } from "../../client/index.js" */
/** @import { Child } from "../dom.js" */

/** @typedef {{name: string, date: string}} Which */

/** A day that the service dealt by itself. @param {Schemas["Challenge"]} challenge */
async function unplannedDeal(challenge) {
  const grade = figures(["Difficulty", capital(challenge.difficulty ?? "any")], ["Par", count(challenge.par)]);
  if (!challenge.seed && !challenge.deck)
    return card(
      "The deal",
      grade,
      note(`The service chose this deal, and shows its layout from ${moment(challenge.public_at)}.`),
    );
  const place = html("div", {}, await replay(recordOf(challenge, [])));
  async function solve() {
    const { verdict, moves } = await api.solveRecord({ body: recordOf(challenge, []) }, PATIENT);
    if (verdict !== "winnable" || !moves)
      return toast(verdict === "unknown" ? "No solution was found in time." : "This deal cannot be won.", true);
    fill(place, await replay(recordOf(challenge, moves)));
    toast("Found. Press Play to watch it.");
  }
  return card("The deal", grade, place, row(button("Find a solution", solve)));
}

/** @type {(challenge: Schemas["Challenge"], plan: Schemas["PlannedDay"] | null) => Promise<Child>} */
const opened = async (challenge, plan) =>
  columns(
    card(
      row(challenge.title ? named(challenge.title) : "The challenge", statusBadge(challenge)),
      figures(
        ["Entrants", count(challenge.entrants)],
        ["Finishers", count(challenge.finishers)],
        ["Win rate", percent(challenge.win_rate)],
      ),
      termsFacts(challenge, ["Opened", moment(challenge.opens_at)], ["Closes", moment(challenge.closes_at)]),
      note("A day that has opened can no longer be planned. If its deal has leaked, void it."),
      row(buttonLink("See the board", "board", { id: challenge.id }, "primary"), voidButton(challenge)),
    ),
    plan ? await dealCard("The deal", plan) : await unplannedDeal(challenge),
  );

/** @param {Which} which */
async function clear(which) {
  const text = "Its deal and terms will be forgotten, and the service will deal this day by the series' terms.";
  if (
    !(await ask({
      title: "Clear this day's plan?",
      text,
      verb: "Clear the plan",
      work: () => api.clearPlannedDay(which),
    }))
  )
    return;
  toast("The plan is cleared.");
  redraw();
}

/** What the plan gave, and whatever it fixed that the series has changed since.
 * @type {(plan: Schemas["PlannedDay"], usual: Schemas["Setup"], variants: Schemas["Variant"][]) => Record<string, any>} */
function asPlanned(plan, usual, variants) {
  /** @param {keyof Schemas["Setup"]} name */
  const differs = (name) => JSON.stringify(plan[name]) !== JSON.stringify(usual[name]);
  const fixed = /** @type {const} */ (["winnable", "goal", "move_limit", "rank_by"]).filter(differs);
  const { variant, rules } = asGiven(plan, variants);
  return {
    ...plan.given,
    ...Object.fromEntries(fixed.map((name) => [name, plan[name]])),
    ...((differs("variant") || differs("rules")) && { variant, rules }),
    difficulty: undefined,
  };
}

/** The request that changes only what the deal does not rest on.
 * @type {(plan: Schemas["PlannedDay"], usual: Schemas["Setup"], typed: Record<string, any>) => Record<string, any>} */
function keepingDeal(plan, usual, typed) {
  const kept = Object.entries(plan.given).filter(([name]) => DEAL_TERMS.includes(name));
  const changed = Object.entries(typed).filter(([name]) => !DEAL_TERMS.includes(name));
  const ranking = plan.rank_by !== usual.rank_by && { rank_by: usual.rank_by };
  return { ...ranking, ...Object.fromEntries([...kept, ...changed]), keep_deal: true };
}

/** @type {(which: Which, usual: Schemas["Setup"], plan: Schemas["PlannedDay"] | null) => Promise<Child>} */
async function planner(which, usual, plan) {
  const { variants } = await api.listVariants();
  // The present deal is offered back as a seed, so that a change of title keeps it. A seed cannot have a difficulty.
  const deal = dealFields("", plan ?? {});
  const terms = termsEditor({ variants, usual, given: plan ? asPlanned(plan, usual, variants) : {} });
  /** @returns {Record<string, any>} */
  const typed = () => ({ ...terms.read(), ...deal.read() });
  const atFirst = typed();
  const { side, preview, request } = await dealPreviews(plan, typed, (body) =>
    api.previewDay({ ...which, body }, PATIENT),
  );

  async function save() {
    let body = request();
    const text = "Its present deal and terms will give way to these, and cannot be brought back.";
    if (plan && askForSameDeal(atFirst, body)) body = keepingDeal(plan, usual, body);
    else if (plan && !(plan.seed && body.seed === plan.seed)) {
      if (!(await ask({ title: "Replace this day's plan?", text, verb: "Replace" }))) return false;
    }
    await api.planDay({ ...which, body }, PATIENT);
    toast("The day is planned.");
    redraw();
  }

  const buttons = plan ? [button("Clear the plan", () => clear(which), "danger")] : [];
  const editor = form(
    { verb: "Save the plan", save, trials: { Preview: preview }, buttons },
    deal.element,
    terms.element,
  );
  return columns(
    card(plan ? "The plan" : "Plan this day", note("What you leave as usual follows the series."), editor),
    side,
  );
}

/** @type {import("../navigation.js").Screen} */
export async function day({ series = "daily", date: asked }) {
  const [{ date, state, voided, usual, challenge, plan: summary }] = (
    await api.listDays({ name: series, from: asked, days: 1 })
  ).days;
  const which = { name: series, date };
  const plan = summary && (await api.getPlannedDay(which));
  async function body() {
    if (challenge) return opened(challenge, plan);
    if (voided) return banner("warn", "This day is voided. Nobody can enter it, and it breaks nobody's streak.");
    if (state !== "past") return planner(which, usual, plan);
    return card(
      null,
      note(
        "This day has no challenge. Nobody came for it, or it has expired. After an outage, void it to keep everyone's streak.",
      ),
    );
  }
  return {
    title: longDate(date),
    trail: [link(`${series}, ${monthName(date)}`, "calendar", { series, month: date.slice(0, 7) })],
    actions: [
      !challenge && !voided && voidDayButton(series, date),
      buttonLink("Day before", "day", { series, date: addDays(date, -1) }),
      buttonLink("Day after", "day", { series, date: addDays(date, 1) }),
    ],
    body: await body(),
  };
}
