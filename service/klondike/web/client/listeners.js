/** Listeners run a moment after the event, so that one which plays, closes or throws finds the game at rest. */
export class Listeners {
  /** @type {Set<{type: string, listener: (detail: any) => void}>} */
  #all = new Set();

  /** @type {(type: string, listener: (detail: any) => void) => () => void} */
  on(type, listener) {
    const entry = { type, listener };
    this.#all.add(entry);
    return () => void this.#all.delete(entry);
  }

  /** @type {(type: string, detail?: unknown) => void} */
  emit(type, detail) {
    queueMicrotask(() => {
      for (const entry of [...this.#all]) if (entry.type === type) entry.listener(detail);
    });
  }
}
