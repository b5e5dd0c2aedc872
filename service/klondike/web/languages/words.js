/**
 * Text in the reader's language. A table of strings is a folder with one JSON file a language, fetched on demand.
 * A string may hold `{placeholders}`. In place of a string, an object holds its plural forms, chosen by `count`.
 */

/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Message */
/** @typedef {Record<string, Message>} Strings */
/** @typedef {Record<string, string | number | null | undefined>} Values */

export const LANGUAGES = ["en", "de", "fr", "es", "pt", "ja", "ar"];
const RIGHT_TO_LEFT = ["ar", "ckb", "dv", "fa", "he", "ps", "ur", "yi"];

/** Sites' own strings, by language tag in lower case. @type {Map<string, Strings>} */
const added = new Map();
/** @type {Map<string, Promise<Strings>>} */
const fetched = new Map();
/** @type {Set<() => void>} */
const followers = new Set();
const tellFollowers = () => followers.forEach((follower) => follower());
const observer = new MutationObserver(tellFollowers);

/** Changes strings of a language, or adds a language. What it leaves out is in English. */
export function addStrings(/** @type {string} */ tag, /** @type {Strings} */ strings) {
  added.set(tag.toLowerCase(), { ...added.get(tag.toLowerCase()), ...strings });
  tellFollowers();
}

/** The element and the hosts of the shadow trees that it lies in. @type {(element: Element) => Element[]} */
function withHosts(element) {
  const root = element.getRootNode();
  return [element, ...(root instanceof ShadowRoot ? withHosts(root.host) : [])];
}

/** Its own `lang`, or the one that it inherits. @param {Element} element */
export function languageOf(element) {
  const marked = withHosts(element).flatMap((one) => one.closest("[lang]") ?? []);
  try {
    // Content systems often write their locale as it is: `pt_BR`.
    return new Intl.Locale(marked[0]?.getAttribute("lang")?.trim().replaceAll("_", "-") || "en").toString();
  } catch {
    return "en";
  }
}

/** Calls back when the element's language or its strings may have changed, until `signal` aborts. */
export function followLanguage(
  /** @type {Element} */ element,
  /** @type {() => void} */ callback,
  /** @type {AbortSignal=} */ signal,
) {
  for (const one of withHosts(element))
    observer.observe(one.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
  followers.add(callback);
  signal?.addEventListener("abort", () => followers.delete(callback));
}

/** Once for all elements, and again after a failure. @param {URL} url */
function fetchStrings({ href }) {
  const strings =
    fetched.get(href) ??
    fetch(href, { credentials: "omit" }).then((response) => {
      if (!response.ok) throw new Error(`${href} answered ${response.status}.`);
      return response.json();
    });
  fetched.set(href, strings);
  strings.catch(() => fetched.delete(href));
  return strings;
}

/** `t` and the formatters may be passed around on their own, and follow a change of language. */
export class Words {
  /** The language that the text is in, which is English where the one asked for is unknown. */
  lang = "en";
  /** @type {"ltr" | "rtl"} */
  dir = "ltr";
  #folders;
  #asked = "";
  /** @type {Strings} */
  #strings = {};
  #numbers = new Intl.NumberFormat("en");

  /** @param {URL[]} folders each ends in a slash, and has a file for each of `LANGUAGES` */
  constructor(...folders) {
    this.#folders = folders;
  }

  /**
   * Falls back from a region to its language, then to English.
   * @type {(tag: string) => Promise<boolean>} whether any text has changed
   */
  async use(tag) {
    this.#asked = tag;
    const parts = tag.toLowerCase().split("-");
    const own = parts.flatMap((_, n) => added.get(parts.slice(0, n + 1).join("-")) ?? []);
    const builtIn = LANGUAGES.includes(parts[0]);
    const file = `${builtIn ? parts[0] : "en"}.json`;
    const tables = await Promise.all(this.#folders.map((folder) => fetchStrings(new URL(file, folder))));
    if (this.#asked !== tag) return this.use(this.#asked);
    const before = JSON.stringify([this.lang, this.#strings]);
    this.#strings = Object.assign({}, ...tables, builtIn ? {} : added.get("en"), ...own);
    this.lang = builtIn || own.length ? tag : "en";
    this.dir = RIGHT_TO_LEFT.includes(this.lang.split("-")[0]) ? "rtl" : "ltr";
    this.#numbers = new Intl.NumberFormat(this.lang);
    return before !== JSON.stringify([this.lang, this.#strings]);
  }

  /** Adds a table, for a part that is itself fetched on demand. @param {URL} folder */
  async include(folder) {
    const isNew = !this.#folders.some(({ href }) => href === folder.href);
    if (isNew) this.#folders.push(folder);
    await this.use(this.#asked).catch((error) => {
      // What does not need this table must not fail for want of it.
      if (isNew) this.#folders = this.#folders.filter((one) => one !== folder);
      throw error;
    });
  }

  /** @param {string} key */
  has(key) {
    return Object.hasOwn(this.#strings, key);
  }

  /** The text of a key. Numbers among the values are formatted. */
  t = (/** @type {string} */ key, /** @type {Values} */ values = {}) => {
    const message = this.has(key) ? this.#strings[key] : key;
    const text =
      typeof message === "string"
        ? message
        : (message[new Intl.PluralRules(this.lang).select(Number(values.count))] ?? message.other ?? key);
    return text.replace(/\{(\w+)\}/g, (_, name) => {
      const value = values[name] ?? "";
      return typeof value === "number" ? this.number(value) : value;
    });
  };

  /** @param {number} value */
  number = (value) => this.#numbers.format(value);

  /** As a stopwatch shows it: 1:05. @param {number} ms */
  clock = (ms) => {
    const seconds = Math.max(0, Math.floor(ms / 1000));
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(
      seconds < 3600 ? 1 : 0,
    );
    return parts.map((part, n) => this.number(part).padStart(n ? 2 : 1, this.number(0))).join(":");
  };

  /** In the largest unit that gives a whole number: 90 seconds, 5 minutes. @param {number} seconds */
  duration = (seconds) => {
    const [unit, size] = seconds % 3600 === 0 ? ["hour", 3600] : seconds % 60 === 0 ? ["minute", 60] : ["second", 1];
    return new Intl.NumberFormat(this.lang, { style: "unit", unit, unitDisplay: "long" }).format(seconds / size);
  };

  /**
   * An instant, in the device's time zone.
   * @type {(when: string | number, options?: Intl.DateTimeFormatOptions) => string}
   */
  instant = (when, options = { dateStyle: "medium", timeStyle: "short" }) =>
    new Intl.DateTimeFormat(this.lang, options).format(new Date(when));

  /**
   * A YYYY-MM-DD date, which is the same day everywhere.
   * @type {(date: string, options?: Intl.DateTimeFormatOptions) => string}
   */
  day = (date, options = { dateStyle: "long" }) => this.instant(date, { ...options, timeZone: "UTC" });

  /** @param {string[]} items */
  list = (items) => new Intl.ListFormat(this.lang, { style: "narrow" }).format(items);
}
