/** The storage as a whole, with what only a browser's can do. */

import { newKey } from "./transport.js";
import { openStore, pageStorage, prefixOf } from "./store.js";

/** @import { AppStorage } from "./index.js" */
/** @import { Device } from "./internal.js" */

/** @type {AppStorage} */
const tabStorage = {
  getItem: (key) => sessionStorage.getItem(key),
  setItem: (key, value) => sessionStorage.setItem(key, value),
  removeItem: (key) => sessionStorage.removeItem(key),
};

/** @type {(base: string, storage?: AppStorage) => Device} */
export function openDevice(base, storage) {
  const [isPage, prefix] = [storage === pageStorage, prefixOf(base)];
  return {
    store: openStore(base, storage),
    tab: openStore(base, isPage ? tabStorage : undefined),
    names() {
      try {
        const keys = isPage ? Object.keys(localStorage) : [];
        return keys.flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
      } catch {
        return [];
      }
    },
    async lasts() {
      const key = prefix + newKey();
      try {
        await storage?.setItem(key, key);
        await storage?.removeItem(key);
        return Boolean(storage);
      } catch {
        return false;
      }
    },
    askToPersist() {
      if (isPage) globalThis.navigator?.storage?.persist?.().catch(() => {});
    },
  };
}
