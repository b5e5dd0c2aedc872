/** The first view: a new game, and a deal from elsewhere. */

import { myGames } from "../../board/games.js";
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

/** @param {AbortSignal} signal */
export const playView = (signal) => [newGameSection(signal), importSection(signal)];
