/** Where the service is, and the parts of the board that are fetched from it only when they are needed. */

import { KlondikeError } from "../client/index.js";

/** @import { Later } from "./types.js" */

/** Relative to this file, so the service may be on any origin and under any path. */
export const SERVICE = new URL("..", import.meta.url);

/** A link that opens on the service's own page. @param {Record<string, string>} address */
export const linkTo = (address) => new URL(`#${new URLSearchParams(address)}`, SERVICE).href;

/** @type {Record<string, number>} */
const failures = {};

/** @type {<Name extends keyof Later>(name: Name) => Promise<Later[Name]>} */
export async function later(name) {
  try {
    // A browser remembers a failed import for as long as the page lasts, so each try needs another address.
    return await import(`./${name}.js${failures[name] ? `?try=${failures[name]}` : ""}`);
  } catch (cause) {
    failures[name] = (failures[name] ?? 0) + 1;
    throw Object.assign(new KlondikeError({ code: "unreachable" }), { cause });
  }
}
