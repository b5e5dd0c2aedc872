/** The question before a challenge is voided. */

import { may } from "../access.js";
import { plural } from "../format.js";
import { redraw } from "../navigation.js";
import { ask } from "../parts/dialogs.js";
import { button, named, toast } from "../parts/layout.js";
import { api, PATIENT } from "../service.js";
import { challengeName } from "./words.js";

/** @type {(challenge_id: string, name: string, effects: string) => HTMLElement} */
function buttonThatVoids(challenge_id, name, effects) {
  async function confirm() {
    const done = await ask({
      title: ["Void ", named(name), "?"],
      text: `${effects} This cannot be undone.`,
      verb: "Void it",
      work: () => api.voidChallenge({ challenge_id }, PATIENT),
    });
    if (!done) return;
    toast("Voided.");
    redraw();
  }
  return button("Void", confirm, "danger");
}

const OF_A_DAY = "It breaks nobody's streak, and the day gets no other deal.";

/** @param {import("../../client/index.js").Schemas["Challenge"]} challenge */
export function voidButton(challenge) {
  const effects = `Nobody more can enter, and the results of its ${plural(challenge.entrants, "entrant")} will count in no standings.`;
  return (
    may("plan") &&
    !challenge.voided &&
    buttonThatVoids(challenge.id, challengeName(challenge), challenge.series ? `${effects} ${OF_A_DAY}` : effects)
  );
}

/** For a day that has no challenge: one to come, one that nobody opened, or one that has expired.
 * @type {(series: string, date: string) => HTMLElement} */
export const voidDayButton = (series, date) =>
  buttonThatVoids(
    `${series}-${date}`,
    `${series}-${date}`,
    `Nobody can enter it, and it counts in no standings. ${OF_A_DAY}`,
  );
