/** <klondike-leaderboard>. Its code is fetched only once a page uses it. docs/pages.md describes it. */

const RETRY_MS = 5000;
let failures = 0;

export class KlondikeLeaderboard extends HTMLElement {
  /** @type {import("./view.js").View | undefined} */
  #view;

  async connectedCallback() {
    try {
      // A browser remembers a failed import for as long as the page lasts.
      const { View } = await import(`./view.js${failures ? `?try=${failures}` : ""}`);
      if (this.isConnected) (this.#view ??= new View(this))?.start();
    } catch {
      failures++;
      setTimeout(() => this.isConnected && this.connectedCallback(), RETRY_MS);
    }
  }

  disconnectedCallback() {
    this.#view?.stop();
  }
}
