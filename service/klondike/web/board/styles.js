/** The board's style sheets. Constructed ones need no `style-src` in the host page's Content-Security-Policy. */

const NAMES = ["frame.css", "table.css", "notice.css"];

/** Empty until `loadStyles` has filled them. */
export const SHEETS = NAMES.map(() => new CSSStyleSheet());

/** @type {Promise<unknown> | null} */
let loading = null;

/** @type {(name: string, n: number) => Promise<unknown>} */
async function load(name, n) {
  const response = await fetch(new URL(name, import.meta.url), { credentials: "omit" });
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return SHEETS[n].replace(await response.text());
}

/** Once for all boards, and again after a failure. */
export const loadStyles = () =>
  (loading ??= Promise.all(NAMES.map(load)).catch((error) => {
    loading = null;
    throw error;
  }));
