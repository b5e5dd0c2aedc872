/** The field for the player's name. Left empty, it keeps the name that it shows. */

import { html } from "../../board/dom.js";
import { playerName } from "../../board/names.js";
import { readPlayer } from "../player.js";
import { field } from "../sections.js";
import { news, t, words } from "../service.js";

/** @param {AbortSignal} signal */
export function nameField(signal) {
  const input = html("input", { name: "name", autocomplete: "nickname", dir: "auto" });
  /** What goes when the name is not the player's to choose. @type {HTMLElement[]} */
  const offers = [];
  const offering = (/** @type {HTMLElement} */ offer) => (offers.push(offer), offer);
  async function showName() {
    const player = await readPlayer().catch(() => null);
    input.placeholder = player ? playerName(words, player.name) : t("guest");
    if (player?.name_locked) for (const offer of offers) offer.remove();
  }
  news.addEventListener("change", showName, { signal });
  void showName();
  return { input, offering, field: offering(field(t("player.name"), input)) };
}
