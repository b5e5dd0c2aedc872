/** The players' own board, for replays and for the theme. It is fetched only by the screens that show it. */

/** @import { KlondikeGame } from "../../board/element.js" */
/** @import { Schemas } from "../../client/index.js" */

export async function newBoard() {
  // A browser remembers a failed import for as long as the page lasts.
  await import("../../embed.js").catch((cause) => {
    throw new Error("The board could not be fetched. Check your connection, and reload the page.", { cause });
  });
  return /** @type {KlondikeGame} */ (document.createElement("klondike-game"));
}

/** A board that shows a deal, and steps through the moves. @param {Schemas["RecordRequest"]} record */
export async function replay(record) {
  const board = await newBoard();
  board.review(record, { closable: false });
  return board;
}

/** @type {(dealt: Schemas["Challenge"] | Schemas["PlanSummary"] | Schemas["RoundPlan"], moves: Schemas["Action"][]) => Schemas["RecordRequest"]} */
export function recordOf({ variant, rules, goal, move_limit, seed, deck }, moves) {
  return { variant, rules, goal, move_limit: move_limit ?? undefined, seed: seed ?? undefined, deck, moves };
}
