/** The site's API, called with a member's key. The key lasts only as long as the tab. */

import { failedAs, Klondike } from "../client/index.js";
import { newKey } from "../client/transport.js";
import { actAs, signedIn } from "./access.js";

/** @import { Api, Schemas } from "../client/index.js" */

/** Relative to this file, so that it is right for every site and under any path. */
export const BASE = new URL("..", import.meta.url).href;
/** For calls that wait for the solver or stream a whole board. */
export const PATIENT = { timeoutMs: 300_000 };
/** The id of the member whose key is the site's own. */
export const SITE_KEY = "site";

// Sites share an origin, and so a storage.
const SLOT = `klondike console ${BASE}`;
const ROTATIONS_SLOT = `${SLOT} rotations`;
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
export const forgetKey = () => inTab((storage) => [SLOT, ROTATIONS_SLOT].forEach((slot) => storage.removeItem(slot)));

/** Keeps the key if the site takes it. @param {string} key */
export async function signIn(key) {
  const candidate = new Klondike(BASE, { adminKey: key });
  actAs(await candidate.api.getOwnMember());
  useKey(key);
  client = candidate;
}

/** @param {string} key */
export function useKey(key) {
  client = new Klondike(BASE, { adminKey: key });
  inTab((storage) => storage.setItem(SLOT, key));
}

/** Gives each body one Idempotency-Key, so that pressing a button again after a lost reply makes nothing twice. */
export function repeatable() {
  const keys = new Map();
  return (/** @type {unknown} */ body) => {
    const text = JSON.stringify(body);
    if (!keys.has(text)) keys.set(text, newKey());
    return { key: /** @type {string} */ (keys.get(text)) };
  };
}

/** This tab's requests to replace its own key that have had no reply. @type {[Schemas["KeyRequest"], string][]} */
let rotations = JSON.parse(inTab((storage) => storage.getItem(ROTATIONS_SLOT)) ?? "[]");

/** @param {typeof rotations} unanswered */
function keepRotations(unanswered) {
  rotations = unanswered;
  inTab((storage) => storage.setItem(ROTATIONS_SLOT, JSON.stringify(rotations)));
}

/** A tab that uses the site's key changes over. @type {(body: Schemas["KeyRequest"], options: {key: string}) => Promise<Schemas["SiteWithKeys"]>} */
export async function rotateKey(body, options) {
  if (body.key !== "admin_key" || signedIn().id !== SITE_KEY) return api.rotateKey({ body }, options);
  keepRotations([...rotations, [body, options.key]]);
  const made = await api.rotateKey({ body }, options);
  useKey(/** @type {string} */ (made.admin_key));
  keepRotations([]);
  return made;
}

/** For a key that is refused: if this tab replaced it and the reply was lost, asks again, and returns the new one.
 * @param {string} [refused] */
export async function recoverKey(refused) {
  const caller = refused ? new Klondike(BASE, { adminKey: refused }) : client;
  for (const [body, key] of rotations) {
    try {
      const admin_key = /** @type {string} */ ((await caller.api.rotateKey({ body }, { key })).admin_key);
      useKey(admin_key);
      keepRotations([]);
      return admin_key;
    } catch (error) {
      if (!failedAs(error, "unauthorized")) throw error;
    }
  }
  keepRotations([]);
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
