/** The choice of variant and deal. */

import { fill, html } from "../board/dom.js";
import { variantName } from "../board/names.js";
import { client, words } from "./service.js";
import { find, onPress, reporting } from "./sections.js";
import { board, start } from "./stage.js";

/** @import { Schemas } from "../board/types.js" */

/** @param {HTMLElement} section */
export function offerVariants(section) {
  const variant = find(section, "[name=variant]", HTMLSelectElement);
  const deal = find(section, "[name=deal]", HTMLSelectElement);
  deal.value = board.getAttribute("difficulty") ?? (board.hasAttribute("winnable") ? "winnable" : "");

  onPress(find(section, "button", HTMLButtonElement), () => {
    /** @type {Record<string, string>} */
    const attributes = { variant: variant.value };
    if (deal.value === "winnable") attributes.winnable = "true";
    else if (deal.value) attributes.difficulty = deal.value;
    start(attributes, true);
  });

  void reporting(section, async () => {
    /** @type {Schemas["Variants"]} */
    const { variants } = await client.api.listVariants();
    const current = board.getAttribute("variant");
    fill(
      variant,
      ...variants.map(({ name }) =>
        html("option", { value: name, selected: name === current }, variantName(words, name)),
      ),
    );
    const describe = () => fill(find(section, ".about", HTMLElement), variants[variant.selectedIndex].description);
    variant.addEventListener("change", describe);
    describe();
  });
}
