/** What the organiser can give a player. */

import { redraw } from "../navigation.js";
import { ask } from "../parts/dialogs.js";
import { choiceField, textField, wholeOrText } from "../parts/fields.js";
import { button, named, toast } from "../parts/layout.js";
import { api } from "../service.js";

/** @import { Schemas } from "../../client/index.js" */

/** @param {Schemas["Player"]} one */
export function grantButtons(one) {
  const player_id = one.id;

  /** @type {(verb: string, fields: {element: HTMLElement}[], work: () => Promise<unknown>) => Promise<void>} */
  async function give(verb, fields, work) {
    const title = [`${verb} for `, named(one.name)];
    if (!(await ask({ title, verb, danger: false, fields: fields.map(({ element }) => element), work }))) return;
    toast("It is granted.");
    redraw();
  }

  function attempt() {
    const help = "Its id, such as daily-2030-01-31. It must not have closed.";
    const id = textField({ name: "challenge_id", label: "Challenge", required: true, help });
    return give("Grant an attempt", [id], () => api.grantToPlayer({ player_id, body: { challenge_id: id.read() } }));
  }

  async function excuse() {
    /** @type {[string, string][]} */
    const choices = (await api.listSeries()).series.map(({ name }) => [name, name]);
    const series = choiceField({ name: "series", label: "Series", value: "daily", choices });
    const help = "It will not break their streak.";
    const day = textField({ name: "excuse", label: "Day", type: "date", required: true, help });
    const work = () => api.grantToPlayer({ player_id, body: { series: String(series.read()), excuse: day.read() } });
    return give("Excuse a day", [series, day], work);
  }

  function consumables() {
    const id = textField({ name: "game_id", label: "Game", required: true, help: "The id of one under way." });
    const hints = textField({ name: "hints", label: "Hints", value: "0", required: true });
    const undos = textField({ name: "undos", label: "Undos", value: "0", required: true });
    /** @type {() => any} */
    const body = () => ({ hints: wholeOrText(hints.read()), undos: wholeOrText(undos.read()) });
    return give("Add hints or undos", [id, hints, undos], () => api.grantToGame({ game_id: id.read(), body: body() }));
  }

  return [
    button("Grant an attempt", attempt),
    button("Excuse a day", excuse),
    button("Add hints or undos", consumables),
  ];
}
