// Plays the games on standard input, and fails at the first difference from what the Python engine made of them.
// Both the offline engine and the foresight of a session are held to it. Prints how many steps it checked.

import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { LocalGame } from "klondike-client/offline";
import { viewOf, whyNot } from "../../service/klondike/web/client/foresight.js";
import { Ledger } from "../../service/klondike/web/client/ledger.js";
import * as engine from "../../service/klondike/web/client/offline/engine.js";

const PILES = ["tableau", "stock", "waste", "waste_fan", "pass", "recycles_left", "foundations", "moves", "moves_left"];

/** A card that is foreseen as unknown may turn out to be any. */
function assertForeseen(foreseen, actual) {
  if (foreseen === null) return;
  if (typeof foreseen !== "object") return assert.equal(foreseen, actual);
  assert.deepEqual(Object.keys(foreseen), Object.keys(actual));
  for (const name in foreseen) assertForeseen(foreseen[name], actual[name]);
}

function checkForesight(ledger, { action, refused, view }) {
  assert.equal(whyNot(ledger.sight(), action, false), refused ?? null);
  if (refused) return;
  ledger.pending = [action];
  const foreseen = viewOf(ledger.sight(), false);
  if (action.type !== "finish") for (const name of PILES) assertForeseen(foreseen[name], view[name]);
  // With blind_draw, foresight cannot know which cards have been glimpsed, and errs towards caution.
  if (view.status === "playing" && !view.rules.blind_draw) assert.equal(foreseen.can_undo, view.can_undo);
  if (view.can_undo && !view.rules.blind_draw) assert.equal(foreseen.undo_scouts, view.undo_scouts);
  const legal = view.legal_moves.map((move) => JSON.stringify(move));
  if (view.status === "playing") for (const move of foreseen.legal_moves) assert(legal.includes(JSON.stringify(move)));
  ledger.request();
  ledger.answer({ ...ledger.state, ...view }, 1);
}

let checked = 0;
for await (const line of createInterface({ input: process.stdin })) {
  const { record, steps, end } = JSON.parse(line);
  let position = engine.deal(record);
  const ledger = new Ledger({ state: new LocalGame(record).view });
  for (const [n, step] of steps.entries()) {
    try {
      checkForesight(ledger, step);
      assert.equal(engine.whyNot(position, step.action), step.refused ?? null);
      checked++;
      if (step.refused) continue;
      const outcome = engine.play(position, step.action);
      position = outcome.position;
      assert.deepEqual(outcome.events, step.events);
      assert.deepEqual(engine.viewOf(position, 0), step.view);
    } catch (error) {
      console.error(`At step ${n}, ${JSON.stringify(step.action)}, of ${JSON.stringify(record)}`);
      throw error;
    }
  }
  const moves = steps.filter(({ refused }) => !refused).map(({ action }) => action);
  const { view } = new LocalGame({ ...record, moves, elapsed_ms: end.elapsed_ms });
  assert.deepEqual(view, { ...view, ...end });
}
console.log(checked);
