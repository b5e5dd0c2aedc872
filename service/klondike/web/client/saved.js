/** The games and matches that one storage knows of, with their tokens. */

/** @import { Saved, Store } from "./index.js" */

const DAY_MS = 86_400_000;

/** Where a session keeps its state and unsent moves. One device may hold both seats of a match. */
export const slotOf = (/** @type {Pick<Saved, "kind" | "id" | "token">} */ { kind, id, token = "" }) =>
  `unsent ${id}${kind === "match" ? ` ${token.slice(-6)}` : ""}`;

/** @type {(store: Store) => Promise<Saved[]>} */
export const listSaved = async (store) => (await store.get("saved")) ?? [];

/** Sets the fields of `entry`, and those of `defaults` that are missing. @type {(store: Store, entry: Saved, defaults?: object) => Promise<void>} */
export const save = (store, entry, defaults) =>
  store.update("saved", (/** @type {Saved[] | null} */ all) => {
    const old = all?.find(({ id }) => id === entry.id);
    const others = all?.filter((one) => one !== old) ?? [];
    const time = (/** @type {Saved} */ { createdAt = "" }) => Date.parse(createdAt) || 0;
    return [{ ...defaults, ...old, ...entry }, ...others].sort((a, b) => time(b) - time(a));
  });

/** @type {(store: Store, unwanted: (entry: Saved) => boolean) => Promise<void>} */
export async function forget(store, unwanted) {
  const gone = (await listSaved(store)).filter(unwanted);
  for (const entry of gone) await store.set(slotOf(entry), null);
  if (gone.length) await store.update("saved", (all) => all?.filter((/** @type {Saved} */ one) => !unwanted(one)));
}

/** With a day's grace, since an entry is not rewritten at every move. @type {(store: Store, now: number) => Promise<void>} */
export const forgetExpired = (store, now) =>
  forget(store, ({ expiresAt = "" }) => Date.parse(expiresAt) + DAY_MS < now);
