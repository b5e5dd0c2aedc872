/** The question before a challenge is voided. */

import { plural } from "../format.js";
import { redraw } from "../navigation.js";
import { ask } from "../parts/dialogs.js";
import { button, named, toast } from "../parts/layout.js";
import { api, PATIENT } from "../service.js";
import { challengeName } from "./words.js";

/** @param {import("../../client/index.js").Schemas["Challenge"]} challenge */
export function voidButton(challenge) {
  async function confirm() {
    const done = await ask({
      title: ["Void ", named(challengeName(challenge)), "?"],
      text:
        `Nobody more can enter, and the results of its ${plural(challenge.entrants, "entrant")} will count in no ` +
        `standings. ${challenge.series ? "It breaks nobody's streak, and the day gets no other deal. " : ""}This cannot be undone.`,
      verb: "Void it",
      work: () => api.voidChallenge({ challenge_id: challenge.id }, PATIENT),
    });
    if (!done) return;
    toast("Voided.");
    redraw();
  }
  return !challenge.voided && button("Void", confirm, "danger");
}
