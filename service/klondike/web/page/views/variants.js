/** The choice of variant, which follows the game on the table. */

import { fill } from "../../board/dom.js";
import { variantName } from "../../board/names.js";
import { about, field, live, optionsOf, select } from "../sections.js";
import { client, t, words } from "../service.js";
import { board } from "../stage.js";

/** @import { Schemas } from "../../client/index.js" */

/** @type {Schemas["Variant"][] | undefined} */
let known;

/** @param {Schemas["Rules"]} rules */
export function describeRules({ draw, passes, partial_runs, take_back, thoughtful, undo, scoring }) {
  const limit = passes === null ? t("terms.anyPasses") : t("terms.passes", { count: passes });
  const parts = [
    t("terms.rules", { draw, passes: limit }),
    !partial_runs && t("rules.wholeRuns"),
    !take_back && t("rules.noTakeBack"),
    thoughtful && t("rules.thoughtful"),
    scoring !== "none" && t("rules.scoring", { name: variantName(words, scoring.split("-")[0]) }),
    !undo && t("rules.noUndo"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** With `kept`, it holds the player's own choice there instead. @type {(signal: AbortSignal, kept?: {variant: string}) => {field: HTMLElement, description: HTMLElement, value: () => Schemas["VariantName"]}} */
export function variantChoice(signal, kept) {
  const choice = select("variant", [["classic", variantName(words, "classic")]]);
  const text = about();
  const describe = () => {
    const rules = known?.find(({ name }) => name === choice.value)?.rules;
    fill(text, rules && describeRules(rules));
  };
  const followTable = () => {
    const { state } = board;
    const variant = kept?.variant || (state && "variant" in state && state.variant);
    if (variant && choice.length > 1) choice.value = variant;
    describe();
  };
  choice.addEventListener("change", () => {
    if (kept) kept.variant = choice.value;
    describe();
  });
  board.addEventListener("klondike-start", followTable, { signal });
  const description = live(
    signal,
    async () => (known ??= (await client.api.listVariants()).variants),
    (variants) => {
      fill(choice, ...optionsOf(variants.map(({ name }) => [name, variantName(words, name)])));
      followTable();
      return [text];
    },
  );
  const value = () => /** @type {Schemas["VariantName"]} */ (choice.value);
  return { field: field(t("deal.variant"), choice), description, value };
}
