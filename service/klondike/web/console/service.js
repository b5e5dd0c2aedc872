/** The site's API, called with the organiser's key. The key lasts only as long as the tab. */

import { failedAs, Klondike } from "../client/index.js";

/** @import { Api } from "../client/index.js" */

/** Relative to this file, so that it is right for every site and under any path. */
export const BASE = new URL("..", import.meta.url).href;
/** For calls that wait for the solver or stream a whole board. */
export const PATIENT = { timeoutMs: 300_000 };

// Sites share an origin, and so a storage.
const SLOT = `klondike console ${BASE}`;
let client = new Klondike(BASE);
/** @type {(() => Promise<void>) | null} */
let askForKey = null;

/** Where storage is blocked, the key lasts until the page is left. @type {<T>(use: (storage: Storage) => T) => T | null} */
function inTab(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

export const keptKey = () => inTab((storage) => storage.getItem(SLOT));
export const forgetKey = () => inTab((storage) => storage.removeItem(SLOT));

/** Keeps the key if the site takes it. @param {string} key */
export async function signIn(key) {
  const candidate = new Klondike(BASE, { adminKey: key });
  const site = await candidate.api.getSite();
  useKey(key);
  client = candidate;
  return site;
}

/** @param {string} key */
export function useKey(key) {
  client = new Klondike(BASE, { adminKey: key });
  inTab((storage) => storage.setItem(SLOT, key));
}

/** @param {() => Promise<void>} ask resolves once another key has been given */
export function whenKeyIsRefused(ask) {
  askForKey = ask;
}

/** @type {(operation: string, ...rest: unknown[]) => Promise<unknown>} */
async function call(operation, ...rest) {
  for (;;) {
    const caller = client;
    try {
      return await /** @type {any} */ (caller.api)[operation](...rest);
    } catch (error) {
      if (!askForKey || !failedAs(error, "unauthorized")) throw error;
      if (caller === client) await askForKey();
    }
  }
}

/** If the key stops working, a call waits for another and then goes on, so nothing typed is lost. */
export const api = /** @type {Api} */ (
  Object.fromEntries(Object.keys(client.api).map((operation) => [operation, call.bind(null, operation)]))
);

/** The service's time, however wrong the device's clock is. */
export const now = () => client.now();
