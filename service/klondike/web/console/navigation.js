/** Addresses within the console, such as `#/calendar?series=daily`. */

import { mayOpen } from "./access.js";
import { html } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** @typedef {Record<string, string | undefined>} Query */
/** @typedef {{title: string, body: Child, actions?: Child, lead?: Child, trail?: Child[]}} View */
/** @typedef {(query: Query) => Promise<View>} Screen */
/** @typedef {Record<string, string | null | undefined>} Wanted */

/** @type {(screen: string, query?: Wanted) => string} */
export function addressOf(screen, query = {}) {
  const search = new URLSearchParams(Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : [])));
  return `#/${screen}${String(search) && `?${search}`}`;
}

/** @returns {{screen: string, query: Query}} */
export function here() {
  const [, screen, search] = /^#?\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { screen: screen || "today", query: Object.fromEntries(new URLSearchParams(search)) };
}

/** Plain text, for a member who may not open that screen.
 * @type {(label: Child, screen: string, query?: Wanted) => HTMLElement} */
export const link = (label, screen, query) =>
  mayOpen(screen) ? html("a", { href: addressOf(screen, query) }, label) : html("span", {}, label);

/** Hidden from a member who may not open that screen.
 * @type {(label: string, screen: string, query?: Wanted, kind?: string) => HTMLAnchorElement} */
export const buttonLink = (label, screen, query, kind = "") =>
  html("a", { href: addressOf(screen, query), class: `button ${kind}`, hidden: !mayOpen(screen) }, label);

/** Draws the present screen anew. */
export const redraw = () => void dispatchEvent(new Event("console-redraw"));

/** @type {(screen: string, query?: Wanted) => void} */
export function go(screen, query) {
  const address = addressOf(screen, query);
  if (address === location.hash) redraw();
  else location.hash = address;
}
