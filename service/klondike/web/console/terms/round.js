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

/**
 * @param {Schemas["Variant"][]} variants
 * @param {Record<string, any>} [before] the round before it, whose terms it begins with and at whose close it opens
 */
export function roundEditor(variants, before) {
  const closedAt = Date.parse(before?.closes_at);
  const type = "datetime-local";
  const zone = `In your own time zone, ${Intl.DateTimeFormat().resolvedOptions().timeZone}.`;
  const value = closedAt > now() ? localTime(closedAt) : "";
  const opens = textField({ name: "opens_at", label: "Opens", type, value, help: `${zone} Empty means at once.` });
  const closes = textField({
    name: "closes_at",
    label: "Closes",
    type,
    help: "No attempt begins after this. Empty means a day after it opens.",
  });
  const deal = dealFields("");
  const inherited = before ? asGiven(/** @type {Schemas["Setup"]} */ ({ rules: {}, ...before }), variants) : DEFAULTS;
  const terms = termsEditor({ variants, given: { ...inherited, title: undefined } });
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
  // The service proves a round winnable only if it chooses the deal.
  const winnable = /** @type {HTMLSelectElement} */ (element.querySelector("[data-name=winnable] select"));
  deal.element.addEventListener("change", () => (winnable.value = String(!Object.keys(deal.read()).length)));

  /** @param {string} typed */
  const instant = (typed) => (typed ? new Date(typed).toISOString() : undefined);

  /** @returns {Schemas["NewChallenge"]} */
  function read() {
    try {
      return { ...terms.read(), ...deal.read(), opens_at: instant(opens.read()), closes_at: instant(closes.read()) };
    } catch (error) {
      throw error instanceof FieldError ? new FieldError(path + error.field, error.message) : error;
    }
  }

  return {
    element,
    read,
    /** What the next round starts from. */
    following() {
      const given = read();
      const opensAt = given.opens_at ? Date.parse(given.opens_at) : now();
      return { ...given, closes_at: given.closes_at ?? new Date(opensAt + DAY_MS).toISOString() };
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
