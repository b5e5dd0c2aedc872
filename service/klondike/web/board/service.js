/** Where the service is, and the parts of the board that are fetched from it only when they are needed. */

import { failedAs, KlondikeError } from "../client/index.js";
import { loadStyles } from "./styles.js";

/** @import { Words } from "../languages/words.js" */
/** @import { Later } from "./types.js" */

/** Relative to this file, so the service may be on any origin and under any path. */
export const SERVICE = new URL("..", import.meta.url);

/** An element that names another service must not play on this one. @param {Element} element */
export function checkService(element) {
  const named = element.getAttribute("service");
  if (named && new URL(named.replace(/\/*$/, "/"), document.baseURI).href !== SERVICE.href)
    throw new Error(`The boards of one page share one service, and this page's is ${SERVICE}.`);
}

/** A link that opens on the service's own page. @param {Record<string, string>} address */
export const linkTo = (address) => new URL(`#${new URLSearchParams(address)}`, SERVICE).href;

/** @type {Record<string, number>} */
const failures = {};

/** Only the module. @type {<Name extends keyof Later>(name: Name) => Promise<Later[Name]>} */
export async function later(name) {
  try {
    // A browser remembers a failed import for as long as the page lasts, so each try needs another address.
    return await import(`./${name}.js${failures[name] ? `?try=${failures[name]}` : ""}`);
  } catch (cause) {
    failures[name] = (failures[name] ?? 0) + 1;
    throw Object.assign(new KlondikeError({ code: "unreachable" }), { cause });
  }
}

/**
 * A module, with the strings and styles that a plain game does without.
 * @type {<Name extends keyof Later>(words: Words, name: Name) => Promise<Later[Name]>}
 */
export async function withExtras(words, name) {
  const extras = Promise.all([words.include(new URL("languages/extras/", SERVICE)), loadStyles(["extras.css"])]);
  const [module] = await Promise.all([
    later(name),
    extras.catch(() => Promise.reject(new KlondikeError({ code: "unreachable" }))),
  ]);
  return module;
}

/**
 * Reads what anyone may read: as the player, or else as nobody if their sign-in has expired.
 * @type {<T>(read: (options: {token?: null}) => Promise<T>) => Promise<T>}
 */
export const publicly = (read) =>
  read({}).catch((error) => (failedAs(error, "unauthorized") ? read({ token: null }) : Promise.reject(error)));
