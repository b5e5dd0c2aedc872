/** The games that this browser finished last, and the solver's own. */

import { fill, html } from "../board/dom.js";
import { myGames } from "../board/games.js";
import { variantName } from "../board/names.js";
import { client, words } from "./service.js";
import { find, onPress } from "./sections.js";
import { board, goToBoard } from "./stage.js";

/** @import { Schemas } from "../board/types.js" */

const DEALS_TRIED = 5;

/** @type {(id: string, token?: string) => Promise<Schemas["RecordRequest"]>} */
async function ownGame(id, token) {
  /** @type {Schemas["GameRecord"]} */
  const record = await client.api.getRecord({ game_id: id }, { token });
  if (!record.seed && !record.deck) throw new Error("That deal stays secret until its challenge closes.");
  return record;
}

/** @returns {Promise<Schemas["RecordRequest"]>} */
async function solvedGame() {
  for (let tried = 0; tried < DEALS_TRIED; tried++) {
    const deal = /** @type {const} */ ({ variant: "classic", seed: Math.random().toString(36).slice(2) });
    /** @type {Schemas["Solution"]} */
    const { verdict, moves } = await client.api.solveRecord({ body: deal });
    if (verdict === "winnable") return { ...deal, moves };
  }
  throw new Error("The solver found no win this time. Try again.");
}

/** @param {Promise<Schemas["RecordRequest"]>} record */
async function watch(record) {
  board.review(await record);
  goToBoard();
}

/** @param {HTMLElement} section */
export function offerReplays(section) {
  const list = async () => {
    const finished = (await myGames(client)).filter(({ kind, over }) => kind === "game" && over);
    const items = finished.map(({ id, watchToken: token, status: result, note }) => {
      const title = variantName(words, note.variant ?? "classic");
      const button = html("button", { type: "button" }, html("strong", {}, title), ` ${result}`);
      return html(
        "li",
        {},
        onPress(button, () => watch(ownGame(id, token))),
      );
    });
    fill(find(section, "ul", HTMLElement), ...items);
  };
  void list();
  onPress(find(section, ".solver", HTMLButtonElement), () => watch(solvedGame()));

  board.addEventListener("klondike-end", list);
}
