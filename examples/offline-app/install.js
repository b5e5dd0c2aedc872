/** Keeps a copy of every file that the app has just loaded, the library's included, for service-worker.js to serve. */
export async function install() {
  // Pages on plain HTTP have no service workers.
  if (!navigator.serviceWorker) return;
  await navigator.serviceWorker.register("service-worker.js");
  // A browser may otherwise clear the stored games when space is short.
  void navigator.storage.persist?.();
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const files = ["./", "manifest.json", "icon.svg", ...loaded.filter((name) => /\.(js|css)$/.test(name))];
  // All or nothing, so the copy is never a mix of two versions.
  if (navigator.onLine) await (await caches.open("pocket-klondike")).addAll([...new Set(files)]);
}
