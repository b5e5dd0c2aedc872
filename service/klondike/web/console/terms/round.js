/** The fields of one round of a tournament. */

import { html } from "../dom.js";
import { FieldError } from "../parts/errors.js";
import { fieldGrid, textField } from "../parts/fields.js";
import { now } from "../service.js";
import { dealFields } from "./deal.js";
import { asGiven, DEFAULTS, termsEditor } from "./editor.js";

/** @import { Schemas } from "../../client/index.js" */

const DAY_MS = 86_400_000;

/** As a `datetime-local` input wants it. @param {number} ms */
const localTime = (ms) => new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/** When a round will open and close, with what was left out. @param {Schemas["NewRound"]} round */
export function timesOf({ opens_at, closes_at }) {
  const opens = opens_at ?? new Date(now()).toISOString();
  return { opens, closes: closes_at ?? new Date(Date.parse(opens) + DAY_MS).toISOString() };
}

/**
 * @param {Schemas["Variant"][]} variants
 * @param {Record<string, any>} [before] the round before it, whose terms it begins with and at whose close it opens
 * @param {Schemas["RoundPlan"]} [present] the round itself, if it is being changed
 */
export function roundEditor(variants, before, present) {
  const closedAt = Date.parse(before?.closes_at);
  const type = "datetime-local";
  const zone = `In your own time zone, ${Intl.DateTimeFormat().resolvedOptions().timeZone}.`;
  const value = present ? localTime(Date.parse(present.opens_at)) : closedAt > now() ? localTime(closedAt) : "";
  const opens = textField({ name: "opens_at", label: "Opens", type, value, help: `${zone} Empty means at once.` });
  const closes = textField({
    name: "closes_at",
    label: "Closes",
    type,
    value: present && localTime(Date.parse(present.closes_at)),
    help: "No attempt begins after this. Empty means a day after it opens.",
  });
  const deal = dealFields("", present);
  const inherited = before ? asGiven(/** @type {Schemas["Setup"]} */ ({ rules: {}, ...before }), variants) : DEFAULTS;
  // The present deal is offered back as a seed, which cannot have a difficulty.
  const given = present ? { ...asGiven(present, variants), difficulty: null } : { ...inherited, title: undefined };
  const terms = termsEditor({ variants, given });
  const heading = html("h2", {}, "The round");
  const element = html(
    "section",
    { class: "card" },
    heading,
    fieldGrid(opens.element, closes.element),
    deal.element,
    terms.element,
  );
  for (const fold of before ? element.querySelectorAll("details") : []) fold.open = false;
  const names = [...element.querySelectorAll(".field")].map((field) => ({
    field,
    name: field.getAttribute("data-name") ?? "",
  }));
  let path = "";

  /** A time that is left alone keeps its seconds. @type {(typed: string, was?: string) => string | undefined} */
  function instant(typed, was) {
    if (was && typed === localTime(Date.parse(was))) return was;
    return typed ? new Date(typed).toISOString() : undefined;
  }

  /** @returns {Schemas["NewRound"]} */
  function read() {
    try {
      return {
        ...terms.read(),
        ...deal.read(),
        opens_at: instant(opens.read(), present?.opens_at),
        closes_at: instant(closes.read(), present?.closes_at),
      };
    } catch (error) {
      throw error instanceof FieldError ? new FieldError(path + error.field, error.message) : error;
    }
  }

  return {
    element,
    read,
    /** What the next round starts from. */
    following() {
      const typed = read();
      return { ...typed, closes_at: timesOf(typed).closes };
    },
    /** Gives it a place in the request, so that errors find its fields. @type {(to: string, title: string) => void} */
    moveTo(to, title) {
      path = to;
      heading.textContent = title;
      element.setAttribute("aria-label", title);
      for (const { field, name } of names)
        field.setAttribute(
          "data-name",
          name.replace(/\S+/g, (one) => path + one),
        );
    },
  };
}
