/** The questions before a ruling, on one entry or on many of a player's. */

import { redraw } from "../navigation.js";
import { ask } from "../parts/dialogs.js";
import { choiceField, textField } from "../parts/fields.js";
import { button, named, toast } from "../parts/layout.js";
import { api, PATIENT } from "../service.js";

/** @import { Schemas } from "../../client/index.js" */

/** What a ruling covers. With none of these, it is all of the player's entries.
 * @typedef {{challenge_id?: string, tournament?: string, series?: string}} Scope */

/** The tournaments and series of these challenges, and then everything.
 * @type {(challenges: Pick<Schemas["Challenge"], "tournament" | "tournament_title" | "series">[]) => [Scope, string][]} */
export function wideScopes(challenges) {
  /** @type {Map<string, [Scope, string]>} */
  const scopes = new Map();
  for (const { tournament, tournament_title, series } of challenges) {
    if (tournament) scopes.set(tournament, [{ tournament }, `Every round of ${tournament_title ?? "the tournament"}`]);
    if (series) scopes.set(series, [{ series }, `Every day of ${series}`]);
  }
  return [...scopes.values(), [{}, "All of their entries"]];
}

/**
 * @param {object} ruling
 * @param {{id: string, name: string}} ruling.player
 * @param {string} ruling.verb
 * @param {boolean} ruling.disqualified
 * @param {string} ruling.text
 * @param {[Scope, string][]} ruling.scopes
 */
export function rulingButton({ player, verb, disqualified, text, scopes }) {
  async function confirm() {
    const which = choiceField({
      name: "scope",
      label: "Which entries",
      help:
        disqualified && "Every round, or every day, also keeps them out of its later ones until you reinstate them.",
      choices: scopes.map(([, label], place) => [place, label]),
    });
    which.element.hidden = scopes.length === 1;
    const help = "The player can see it, and the log keeps it.";
    const reason = textField({ name: "reason", label: "Reason", help, required: true });
    function work() {
      const [{ challenge_id, ...wider }] = scopes[which.read()];
      const [player_id, body] = [player.id, { disqualified, reason: reason.read(), ...wider }];
      return challenge_id
        ? api.ruleOnEntry({ challenge_id, player_id, body }, PATIENT)
        : api.ruleOnPlayerEntries({ player_id, body }, PATIENT);
    }
    const [title, fields] = [
      [`${verb}: `, named(player.name)],
      [which.element, reason.element],
    ];
    if (!(await ask({ title, text, verb, danger: disqualified, fields, work }))) return;
    toast("The ruling is made.");
    redraw();
  }
  return button(verb, confirm, disqualified ? "danger" : undefined);
}
