/** What the menu's sections are built from. */

import { assign, fill, html } from "../board/dom.js";
import { explain } from "../board/names.js";
import { failedAs, KlondikeError } from "../client/index.js";
import { fragmentOf } from "./address.js";
import { hasExpired, noteExpiry, playerToken } from "./player.js";
import { news, t, words } from "./service.js";

/** @import { Child } from "../board/dom.js" */
/** @import { Address } from "./address.js" */

/** @typedef {{address: Address, title: string, details: Child[]}} Link */

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export const section = (title, ...children) =>
  html("section", { "aria-label": title }, html("h2", {}, html("bdi", {}, title)), ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const about = (...children) => html("p", { class: "about" }, ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const row = (...children) => html("div", { class: "row" }, ...children);

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) => html("label", {}, html("span", {}, label), control);

/** @type {(options: [value: string, label: string][]) => HTMLOptionElement[]} */
export const optionsOf = (options) => options.map(([value, label]) => html("option", { value }, label));

/** @type {(name: string, options: [value: string, label: string][]) => HTMLSelectElement} */
export const select = (name, options) => html("select", { name }, ...optionsOf(options));

/** @type {(figures: [label: string, value: string][]) => HTMLElement} */
export const figures = (pairs) =>
  html("dl", {}, ...pairs.map(([label, value]) => html("div", {}, html("dt", {}, label), html("dd", {}, value))));

/** A list of links, each with a title and a line beneath. @type {(items: Link[]) => HTMLElement} */
export function links(items) {
  const itemOf = (/** @type {Link} */ { address, title, details }) => {
    const line = html("span", {}, details.filter(Boolean).join(" · "));
    return html("li", {}, html("a", { href: fragmentOf(address) }, html("strong", {}, html("bdi", {}, title)), line));
  };
  return html("ul", { class: "links" }, ...items.map(itemOf));
}

/** @type {(attributes: Record<string, string | number | undefined>) => HTMLElement} */
export function leaderboard(attributes) {
  const element = document.createElement("klondike-leaderboard");
  assign(element, { ...attributes, "player-token": playerToken() });
  return element;
}

/** @param {unknown} error */
function alertFor(error) {
  // Only the service can say what is wrong with a pasted deal, and it says so in English.
  const causes = failedAs(error, "invalid_request") && error instanceof KlondikeError && error.problem.errors;
  if (!causes || causes.name) return html("p", { role: "alert" }, explain(words, error));
  return html("p", { role: "alert", lang: "en", dir: "ltr" }, Object.values(causes).flat().join(" "));
}

/** Does some work, and shows in `place` why it failed. @type {(place: Element, work: () => unknown) => Promise<void>} */
export async function reporting(place, work) {
  let trouble = null;
  try {
    await work();
  } catch (error) {
    trouble = alertFor(error);
  }
  const shown = place.querySelector(":scope > [role=alert]");
  if (shown?.textContent === trouble?.textContent) return;
  shown?.remove();
  if (trouble) place.append(trouble);
}

/** Presses are ignored until the work is done. @type {(label: string, work: () => unknown, look?: "main") => HTMLButtonElement} */
export function button(label, work, look) {
  const element = html("button", { type: "button", class: look, click: () => void press() }, label);
  async function press() {
    if (element.hasAttribute("aria-disabled")) return;
    assign(element, { "aria-disabled": "true" });
    const place = element.closest("section") ?? document.body;
    await reporting(place, work);
    place.querySelector(":scope > [role=alert]")?.scrollIntoView({ block: "nearest" });
    assign(element, { "aria-disabled": null });
  }
  return element;
}

/** A field whose Enter presses its button. @type {(label: string, input: HTMLInputElement, submit: HTMLButtonElement) => HTMLElement} */
export function prompt(label, input, submit) {
  input.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && submit.click());
  return row(field(label, input), submit);
}

/**
 * A part that loads again whenever there is news. It is redrawn only if the data differ, so typing and focus survive.
 * @template Data
 * @param {AbortSignal} signal
 * @param {() => Promise<Data>} load
 * @param {(data: Data) => Child[]} draw
 */
export function live(signal, load, draw) {
  const element = html("div", { class: "live" });
  let drawn = "";
  const once = async () => {
    if (signal.aborted) return;
    try {
      const data = await load();
      if (JSON.stringify([data]) !== drawn && !signal.aborted) fill(element, ...draw(data));
      drawn = JSON.stringify([data]);
    } catch (error) {
      if (!playerToken() || !failedAs(error, "unauthorized")) throw error;
      // The page says so once, for all its parts.
      noteExpiry();
    }
  };
  // In turn, so that an older answer never lands on a newer one.
  let done = Promise.resolve();
  let isQueued = false;
  const refresh = () => {
    if (isQueued) return done;
    isQueued = true;
    return (done = done.then(() => {
      isQueued = false;
      return reporting(element, once);
    }));
  };
  news.addEventListener("change", refresh, { signal });
  void refresh();
  return Object.assign(element, { refresh });
}

/** @type {<Item>(items: AsyncIterable<Item>, count: number) => Promise<Item[]>} */
export async function firstOf(items, count) {
  const taken = [];
  for await (const item of items) if (taken.push(item) >= count) break;
  return taken;
}

const FIRST_SHOWN = 8;
const MORE_SHOWN = 25;

/**
 * A live list of links, with a button while there are more.
 * @template Item
 * @param {AbortSignal} signal
 * @param {(count: number) => Promise<Item[]>} load gives the first `count` items, or more
 * @param {(item: Item) => Link} describe
 * @param {string} none what to say of a list that is known to be empty
 */
export function longList(signal, load, describe, none) {
  let count = FIRST_SHOWN;
  const showMore = async () => {
    const firstNew = count;
    count += MORE_SHOWN;
    await list.refresh();
    list.querySelectorAll("a")[firstNew]?.focus();
  };
  const list = live(
    signal,
    async () => {
      const items = await load(count + 1);
      return { shown: items.slice(0, count).map(describe), hasMore: items.length > count, isPartial: hasExpired() };
    },
    ({ shown, hasMore, isPartial }) => [
      shown.length ? links(shown) : about(isPartial ? t("player.unseen") : none),
      hasMore && button(t("page.more"), showMore),
    ],
  );
  return list;
}
