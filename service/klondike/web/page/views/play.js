/** The first view: a new game, a deal from elsewhere, and the lines that embed the board. */

import { html } from "../../board/dom.js";
import { myGames } from "../../board/games.js";
import { SERVICE } from "../../board/service.js";
import { about, button, field, row, section, select } from "../sections.js";
import { client, t } from "../service.js";
import { board, deal } from "../stage.js";
import { importSection } from "./imports.js";
import { variantChoice } from "./variants.js";

const DEALS = ["random", "winnable", "easy", "medium", "hard"];

/** @param {AbortSignal} signal */
function newGameSection(signal) {
  const variant = variantChoice(signal);
  const kind = select(
    "deal",
    DEALS.map((name) => [name, t(`deal.${name}`)]),
  );
  const followTable = async () => {
    const games = await myGames(client);
    const dealt = games.find(({ id }) => id === board.state?.id)?.note.deal;
    kind.value = dealt?.difficulty ?? (dealt?.winnable ? "winnable" : "random");
  };
  board.addEventListener("klondike-start", followTable, { signal });
  void followTable();

  const dealAnew = () => {
    /** @type {Record<string, string>} */
    const choice = { variant: variant.value() };
    if (kind.value === "winnable") choice.winnable = "true";
    else if (kind.value !== "random") choice.difficulty = kind.value;
    return deal(choice);
  };
  return section(
    t("newGame"),
    row(variant.field, field(t("deal.kind"), kind)),
    variant.description,
    button(t("deal.button"), dealAnew, "main"),
    about(t("deal.kept")),
  );
}

function embedSection() {
  const code = (/** @type {string} */ text) => html("pre", { dir: "ltr" }, html("code", {}, text));
  const script = `<script type="module" src="${new URL("embed.js", SERVICE)}"></script>`;
  return section(
    t("embed.title"),
    code(`${script}\n<klondike-game variant="vegas"></klondike-game>`),
    about(t("embed.frame")),
    code(new URL("play?variant=vegas", SERVICE).href),
    html("a", { href: "docs" }, t("embed.api")),
  );
}

/** @param {AbortSignal} signal */
export const playView = (signal) => [newGameSection(signal), importSection(signal), embedSection()];
