/** The field for a guest's name. Left empty, it keeps the name that it shows. */

import { html } from "../../board/dom.js";
import { playerToken } from "../player.js";
import { field } from "../sections.js";
import { client, news, t } from "../service.js";

/** @param {AbortSignal} signal */
export function nameField(signal) {
  const input = html("input", { name: "name", autocomplete: "nickname", dir: "auto" });
  const showName = async () => void (input.placeholder = (await client.guest())?.name ?? t("guest"));
  news.addEventListener("change", showName, { signal });
  void showName();
  // A signed-in player's name comes from their site.
  return { input, field: !playerToken() && field(t("player.name"), input) };
}
