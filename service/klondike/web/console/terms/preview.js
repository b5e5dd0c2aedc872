/** The deal beside the form of a day or a round, and previews of others. */

import { fill } from "../dom.js";
import { capital, count, NOTHING } from "../format.js";
import { recordOf, replay } from "../parts/game.js";
import { banner, card, code, facts, figures, note, stack, toast } from "../parts/layout.js";
import { verdictBadge } from "./words.js";

/** @import { Schemas } from "../../client/index.js" */
/** @import { Child } from "../dom.js" */

/** @typedef {Schemas["PlannedDay"] | Schemas["RoundPlan"]} Dealt */
/** @typedef {Record<string, any>} Request */

/** The fields that choose a deal, or on which its verdict rests. */
export const DEAL_TERMS = "seed deck import number variant rules winnable difficulty goal move_limit".split(" ");

/** @type {(one: Request, other: Request) => boolean} */
export const askForSameDeal = (one, other) =>
  DEAL_TERMS.every((name) => JSON.stringify(one[name]) === JSON.stringify(other[name]));

/** @type {(title: string, plan: Dealt, ...more: Child[]) => Promise<HTMLElement>} */
export const dealCard = async (title, plan, ...more) =>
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
    plan.seed && [facts(["Code word", code(plan.seed)]), note("Also called a seed. Whoever has it can see this deal.")],
  );

/** @type {(plan: Dealt | null, typed: () => Request, tryOut: (body: Request) => Promise<Dealt>) => Promise<{side: HTMLElement, preview: () => Promise<void>, request: () => Request}>} */
export async function dealPreviews(plan, typed, tryOut) {
  const side = stack(
    plan
      ? await dealCard("The planned deal", plan)
      : card("The deal", note("Press Preview to see a deal, its par and its solution.")),
  );
  /** A deal that the service chose for a preview, and what was typed then. @type {{seed?: string, body: Request} | null} */
  let previewed = null;

  async function preview() {
    const body = typed();
    const tried = await tryOut(body);
    previewed = tried.dealt_by === "server" ? { seed: tried.seed, body } : null;
    const again = previewed ? " Preview again for another." : "";
    fill(side, await dealCard("Preview", tried, banner("info", `Not saved yet. Save to keep this deal.${again}`)));
    toast("The preview is ready.");
    side.scrollIntoView({ block: "nearest" });
  }

  /** Saving keeps the deal on show, unless the form now asks for another kind. */
  function request() {
    const body = typed();
    const keeps = previewed && askForSameDeal(previewed.body, body);
    return keeps ? { ...body, difficulty: undefined, seed: previewed?.seed } : body;
  }

  return { side, preview, request };
}
