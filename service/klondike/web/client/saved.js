/** The games and matches that one storage knows of, each with its owner. */

import { changeList, OWNED, ownedBy } from "./owners.js";

/** @import { Saved, Store } from "./index.js" */
/** @import { Entry, Owner } from "./internal.js" */

const DAY_MS = 86_400_000;

/** Where a session keeps its state and unsent moves. One device may hold both seats of a match. */
export const slotOf = (/** @type {Entry} */ { kind, id, token, slot, owner = "" }) =>
  slot ?? `unsent ${id}${kind === "match" ? ` ${token?.slice(-6) ?? owner}` : ""}`;

/**
 * A signed-in player's token opens their own games, so the device holds no token that would outlast the sign-in.
 * @type {(entry: Entry) => Entry}
 */
const withoutSecrets = (entry) =>
  entry.owner && entry.own
    ? { ...entry, slot: slotOf(entry), token: undefined, watchToken: undefined, invite: undefined }
    : entry;

/** @type {(store: Store, owner: Owner) => Promise<Entry[]>} */
export const listSaved = (store, owner) => ownedBy(store, OWNED.saved, owner);

/** Sets the fields of `entry`, and those of `defaults` that are missing. @type {(store: Store, entry: Entry, defaults?: object) => Promise<void>} */
export const save = (store, entry, defaults) =>
  changeList(store, OWNED.saved, (all) => {
    const old = all.find(({ id, owner }) => id === entry.id && owner === entry.owner);
    const time = (/** @type {Saved} */ { createdAt = "" }) => Date.parse(createdAt) || 0;
    const saved = withoutSecrets({ ...defaults, ...old, ...entry });
    return [saved, ...all.filter((one) => one !== old)].sort((a, b) => time(b) - time(a));
  });

/** Adds no entry, since its owner may have signed in or out meanwhile. @type {(store: Store, news: Saved) => Promise<void>} */
export const amend = (store, news) =>
  changeList(store, OWNED.saved, (all) => all.map((one) => (one.id === news.id ? { ...one, ...news } : one)));

/** Where both have an entry for one game, the heir's stands. @type {(store: Store, from: Owner, heir: string) => Promise<void>} */
export const handOverSaved = (store, from, heir) =>
  changeList(store, OWNED.saved, (all) => {
    const has = new Set(all.flatMap(({ id, owner }) => (owner === heir ? id : [])));
    return all.flatMap((one) => {
      if (one.owner !== from) return one;
      return has.has(one.id) ? [] : withoutSecrets({ ...one, owner: heir });
    });
  });

/** @type {(store: Store, unwanted: (entry: Entry) => boolean) => Promise<void>} */
export async function forget(store, unwanted) {
  /** @type {Entry[]} */
  const all = (await store.get(OWNED.saved)) ?? [];
  const gone = all.filter(unwanted);
  const inUse = new Set(all.filter((one) => !unwanted(one)).map(slotOf));
  for (const slot of gone.map(slotOf)) if (!inUse.has(slot)) await store.set(slot, null);
  if (gone.length) await changeList(store, OWNED.saved, (latest) => latest.filter((one) => !unwanted(one)));
}

/** The entries that have moves to send. @type {(store: Store, owner: Owner) => Promise<Entry[]>} */
export async function listUnsent(store, owner) {
  const entries = await listSaved(store, owner);
  const kept = await Promise.all(entries.map((entry) => store.get(slotOf(entry))));
  return entries.filter((_, n) => kept[n]?.pending?.length);
}

/** Unsent moves stay, for when their player is back. @type {(store: Store, owner: string) => Promise<void>} */
export async function forgetSignedOut(store, owner) {
  const unsent = new Set((await listUnsent(store, owner)).map(({ id }) => id));
  await forget(store, (entry) => entry.owner === owner && !unsent.has(entry.id));
}

/** With a day's grace, since an entry is not rewritten at every move. @type {(store: Store, now: number) => Promise<void>} */
export const forgetExpired = (store, now) =>
  forget(store, ({ expiresAt = "" }) => Date.parse(expiresAt) + DAY_MS < now);
