/** The board's style sheets. Constructed ones need no `style-src` in the host page's Content-Security-Policy. */

const NAMES = ["frame.css", "table.css", "notice.css"];

/** Empty until `loadStyles` has filled them. */
export const SHEETS = NAMES.map(() => new CSSStyleSheet());

/** @type {Promise<unknown> | null} */
let loading = null;

/** @param {string} name */
async function load(name, sheet = new CSSStyleSheet()) {
  const response = await fetch(new URL(name, import.meta.url), { credentials: "omit" });
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return sheet.replace(await response.text());
}

/**
 * Gives the board that holds an element the sheet of a part that is fetched on demand.
 * @type {(element: Element, name: string) => Promise<void>}
 */
export async function addStyles(element, name) {
  /** @type {ShadowRoot} */ (element.getRootNode()).adoptedStyleSheets = [...SHEETS, await load(name)];
}

/** Once for all boards, and again after a failure. */
export const loadStyles = () =>
  (loading ??= Promise.all(NAMES.map((name, n) => load(name, SHEETS[n]))).catch((error) => {
    loading = null;
    throw error;
  }));
