/** The board's style sheets. Constructed ones need no `style-src` in the host page's Content-Security-Policy. */

const FIRST = ["frame.css", "table.css", "notice.css"];
const NAMES = [...FIRST, "extras.css"];

/** Empty until `loadStyles` has filled them. */
export const SHEETS = NAMES.map(() => new CSSStyleSheet());

/** @type {Record<string, Promise<unknown> | null>} */
const loading = {};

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

/** Once for all boards, and again after a failure. @param {string} name */
const loadOnce = (name) =>
  (loading[name] ??= load(name, SHEETS[NAMES.indexOf(name)]).catch((error) => {
    loading[name] = null;
    throw error;
  }));

export const loadStyles = (names = FIRST) => Promise.all(names.map(loadOnce));
