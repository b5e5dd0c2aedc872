/**
 * `klondike-client/board`: makes <klondike-game> and <klondike-leaderboard> work in a bundled app. Their code comes from the
 * service that the first one names, so it always fits that service's styles and strings.
 */

const WAITING = "klondike-game[service], klondike-leaderboard[service]";
const RETRY_MS = 5000;

let failures = 0;

/** @param {string | URL} service */
export async function loadBoard(service) {
  // A browser remembers a failed import for as long as the page lasts, so each try needs another address.
  const path = `${String(service).replace(/\/*$/, "/")}embed.js${failures ? `?try=${failures}` : ""}`;
  const address = new URL(path, document.baseURI).href;
  try {
    const { addStrings } = await import(/* @vite-ignore */ /* webpackIgnore: true */ address);
    return { addStrings };
  } catch (error) {
    failures++;
    throw error;
  }
}

function loadWhenUsed() {
  const observer = new MutationObserver(look);
  observer.observe(document, { subtree: true, childList: true, attributeFilter: ["service"] });
  look();

  function look() {
    const element = [...document.querySelectorAll(WAITING)].find((one) => one.getAttribute("service"));
    if (!element) return;
    observer.disconnect();
    loadBoard(element.getAttribute("service") ?? "").catch(() => {
      const detail = { message: "The card server cannot be reached.", problem: null };
      element.dispatchEvent(new CustomEvent("klondike-error", { detail, bubbles: true, composed: true }));
      setTimeout(loadWhenUsed, RETRY_MS);
    });
  }
}

// A server renders the tags as they are.
if (globalThis.document) loadWhenUsed();
