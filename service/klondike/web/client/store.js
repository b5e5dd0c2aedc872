/** JSON in the app's storage or, where that is missing, blocked or full, in memory. */

/** @import * as Public from "./index.js" */

/** @type {Public.AppStorage} */
export const pageStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
  removeItem: (key) => localStorage.removeItem(key),
};

export const prefixOf = (/** @type {string} */ base) => `klondike ${base} `;

/** Shared by all clients of one storage. @type {WeakMap<object, {unsaved: Map<string, string>, last: Promise<any>}>} */
const shelves = new WeakMap();

/** @type {(base: string, storage?: Public.AppStorage) => Public.Store} */
export function openStore(base, storage) {
  const shelf = (storage && shelves.get(storage)) ?? { unsaved: new Map(), last: Promise.resolve() };
  if (storage) shelves.set(storage, shelf);

  /** @param {string} key */
  async function read(key) {
    try {
      return JSON.parse(shelf.unsaved.get(key) ?? (await storage?.getItem(key)) ?? "null");
    } catch {
      return null;
    }
  }

  /** @type {(key: string, value: unknown) => Promise<void>} */
  async function write(key, value) {
    const text = JSON.stringify(value ?? null);
    shelf.unsaved.set(key, text);
    try {
      await (text === "null" ? storage?.removeItem(key) : storage?.setItem(key, text));
      if (storage || text === "null") shelf.unsaved.delete(key);
    } catch {
      // It stays in memory.
    }
  }

  /** One at a time, so that a slow storage cannot reorder them. @type {(name: string, work: (key: string) => any) => any} */
  function inTurn(name, work) {
    const done = shelf.last.then(() => work(prefixOf(base) + name));
    shelf.last = done.catch(() => {});
    return done;
  }

  return {
    get: (name) => inTurn(name, read),
    set: (name, value) => inTurn(name, (key) => write(key, value)),
    update: (name, change) => inTurn(name, async (key) => write(key, change(await read(key)))),
  };
}
