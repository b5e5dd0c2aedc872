/** One day of a series: its plan until it opens, and its challenge afterwards. */

import { fill, html } from "../dom.js";
import { addDays, capital, count, longDate, moment, monthName, NOTHING, percent } from "../format.js";
import { buttonLink, link, redraw } from "../navigation.js";
import { ask } from "../parts/dialogs.js";
import { form } from "../parts/forms.js";
import { recordOf, replay } from "../parts/game.js";
import {
  banner,
  button,
  card,
  code,
  columns,
  facts,
  figures,
  named,
  note,
  row,
  stack,
  toast,
} from "../parts/layout.js";
import { api, PATIENT } from "../service.js";
import { dealFields } from "../terms/deal.js";
import { termsEditor } from "../terms/editor.js";
import { voidButton, voidDayButton } from "../terms/voiding.js";
import { statusBadge, termsFacts, verdictBadge } from "../terms/words.js";

/** @import { Schemas } from "../../client/index.js" */
/** @import { Child } from "../dom.js" */

/** @typedef {{name: string, date: string}} Which */

/** @type {(title: string, plan: Schemas["PlannedDay"], ...more: Child[]) => Promise<HTMLElement>} */
const dealCard = async (title, plan, ...more) =>
  card(
    title,
    ...more,
    figures(
      ["Verdict", verdictBadge(plan.verdict)],
      ["Difficulty", plan.difficulty ? capital(plan.difficulty) : NOTHING],
      ["Par", count(plan.par)],
    ),
    await replay(recordOf(plan, plan.solution ?? [])),
    note(
      plan.solution
        ? "Press Play to watch the solution. Par starts at its number of moves, and falls if a shorter one is found."
        : "There is no solution to watch.",
    ),
    plan.seed && facts(["Seed", code(plan.seed)]),
  );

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

/** @type {(which: Which, usual: Schemas["Setup"], plan: Schemas["PlannedDay"] | null) => Promise<Child>} */
async function planner(which, usual, plan) {
  const { variants } = await api.listVariants();
  // The present deal is offered back as a seed, so that a change of title keeps it. A seed cannot have a difficulty.
  const deal = dealFields("", plan ?? {});
  const terms = termsEditor({ variants, usual, given: { ...plan?.given, ...(plan && { difficulty: undefined }) } });
  const side = stack(
    plan
      ? await dealCard("The planned deal", plan)
      : card("The deal", note("Press Preview to see a deal, its par and its solution.")),
  );
  const typed = () => ({ ...terms.read(), ...deal.read() });
  /** A deal that the service chose for a preview, and what was typed then. @type {{seed?: string, typed: string} | null} */
  let previewed = null;

  async function preview() {
    const body = typed();
    const tried = await api.previewDay({ ...which, body }, PATIENT);
    previewed = tried.dealt_by === "server" ? { seed: tried.seed, typed: JSON.stringify(body) } : null;
    const again = previewed ? " Preview again for another." : "";
    fill(
      side,
      await dealCard("Preview", tried, banner("info", `Not saved yet. Save the plan to keep this deal.${again}`)),
    );
    toast("The preview is ready.");
    side.scrollIntoView({ block: "nearest" });
  }

  /** Saving keeps the deal on show, unless the form now asks for another kind. */
  function request() {
    const body = typed();
    const kind = (/** @type {Record<string, unknown>} */ all) =>
      JSON.stringify(
        ["variant", "rules", "winnable", "difficulty", "goal", "move_limit", "seed", "import", "number"].map(
          (name) => all[name],
        ),
      );
    const keeps = previewed && kind(JSON.parse(previewed.typed)) === kind(body);
    return keeps ? { ...body, difficulty: undefined, seed: previewed?.seed } : body;
  }

  async function save() {
    const body = request();
    const text = "Its present deal and terms will give way to these, and cannot be brought back.";
    const isSameDeal = plan?.seed && "seed" in body && body.seed === plan.seed;
    if (plan && !isSameDeal && !(await ask({ title: "Replace this day's plan?", text, verb: "Replace" }))) return false;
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
