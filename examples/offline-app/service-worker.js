// Serves the app's files from the network if it answers soon, and otherwise from the copy that install.js keeps.

const PATIENCE_MS = 1500;

async function answer(request) {
  const kept = await caches.match(request.mode === "navigate" ? "./" : request, { ignoreVary: true });
  if (!kept) return fetch(request);
  const fresh = fetch(request).then(
    (response) => (response.ok ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

self.addEventListener("fetch", (event) => {
  // Calls to `fetch` have no destination. They are the library's requests, and it does its own retrying.
  if (event.request.destination) event.respondWith(answer(event.request));
});
