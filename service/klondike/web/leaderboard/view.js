/**
 * What <klondike-leaderboard> shows, and when it looks again. It imports only what every board has loaded, since only
 * its own fetch can be tried again.
 */

import { isPublic } from "../board/describe.js";
import { assign, fill, html } from "../board/dom.js";
import { explain, isolated, playerName } from "../board/names.js";
import { checkService, linkTo, publicly, SERVICE } from "../board/service.js";
import { Klondike, pageStorage } from "../client/index.js";
import { followLanguage, languageOf, Words } from "../languages/words.js";

/** @import { Schemas } from "../client/index.js" */

/** @typedef {Schemas["Entry"] | Schemas["MyEntry"] | Schemas["MyStanding"] | Schemas["LadderStanding"]} Row */
/** @typedef {{total: number, entries: Row[], me?: Row | null, final?: boolean, pending?: number}} Ranking */
/** @typedef {Ranking & {offset: number, challenge?: Schemas["Challenge"]}} Page */

const ATTRIBUTES = ["series", "challenge", "tournament", "ladder", "period", "date", "group", "limit", "player-token"];
const REFRESH_MS = 15_000;
/** An attempt is counted a moment after it ends. */
const COUNTING_MS = 1500;
const DAY_MS = 86_400_000;
const USUAL_LIMIT = 10;
const UNLOADED = "The card server cannot be reached.";

const SHEET = new CSSStyleSheet();
/** @type {Promise<unknown> | null} */
let styling = null;

async function loadSheet() {
  const response = await fetch(new URL("table.css", import.meta.url), { credentials: "omit" });
  if (!response.ok) throw new Error(UNLOADED);
  await SHEET.replace(await response.text());
}

export class View {
  #element;
  #client = new Klondike(SERVICE, { storage: pageStorage });
  #words = new Words(new URL("languages/board/", SERVICE), new URL("languages/leaderboard/", SERVICE));
  #frame = html("div", { part: "frame" });
  #table = html("div");
  #trouble = html("p", { role: "alert" });
  // The buttons outlast each refresh, so that they keep the focus.
  #earlier = html("button", { type: "button", part: "button", click: () => this.#turn(-1) });
  #later = html("button", { type: "button", part: "button", click: () => this.#turn(1) });
  #range = html("span", { "aria-live": "polite" });
  #pager = html("div", { class: "pager", hidden: true }, this.#earlier, this.#range, this.#later);
  #running = new AbortController();
  #loading = new AbortController();
  #offset = 0;
  /** @type {Page | null} */
  #page = null;
  #drawn = "";

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    const root = element.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [SHEET];
    fill(this.#frame, this.#table, this.#pager, this.#trouble);
    root.append(this.#frame);
  }

  start() {
    this.stop();
    const { signal } = (this.#running = new AbortController());
    const refresh = () => void (signal.aborted || document.hidden || this.#refresh());
    const observer = new MutationObserver((changes) => {
      if (changes.some(({ attributeName }) => attributeName !== "player-token")) {
        this.#offset = 0;
        this.#page = null;
      }
      void this.#refresh();
    });
    observer.observe(this.#element, { attributeFilter: ATTRIBUTES });
    const timer = setInterval(refresh, REFRESH_MS);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      clearInterval(timer);
    });
    const afterGame = () => [0, COUNTING_MS].forEach((ms) => setTimeout(refresh, ms));
    document.addEventListener("klondike-end", afterGame, { signal });
    document.addEventListener("klondike-race", afterGame, { signal });
    document.addEventListener("visibilitychange", refresh, { signal });
    addEventListener("online", refresh, { signal });
    followLanguage(this.#element, refresh, signal);
    void this.#refresh();
  }

  stop() {
    this.#running.abort();
    this.#loading.abort();
  }

  /** @param {string} name */
  #given(name) {
    return this.#element.getAttribute(name)?.trim() || undefined;
  }

  get #limit() {
    return Number(this.#given("limit")) || USUAL_LIMIT;
  }

  /** @param {number} pages */
  #turn(pages) {
    const offset = (this.#page?.offset ?? 0) + pages * this.#limit;
    if (offset < 0 || offset >= (this.#page?.total ?? 0)) return;
    this.#offset = offset;
    void this.#refresh();
  }

  async #refresh() {
    this.#loading.abort();
    const { signal } = (this.#loading = new AbortController());
    let trouble = "";
    try {
      styling ??= loadSheet().catch((error) => ((styling = null), Promise.reject(error)));
      await Promise.all([styling, this.#words.use(languageOf(this.#element))]);
      checkService(this.#element);
      const page = await publicly((options) => this.#fetch({ ...options, signal }));
      if (signal.aborted) return;
      // A new day has begun, or the last page has emptied.
      const isAnother = this.#page && this.#page.challenge?.id !== page.challenge?.id;
      if (page.offset > 0 && (isAnother || !page.entries.length)) {
        this.#offset = 0;
        return void this.#refresh();
      }
      this.#page = page;
    } catch (error) {
      if (signal.aborted) return;
      trouble = this.#words.has("ranks.title") ? explain(this.#words, error) : UNLOADED;
    }
    if (this.#trouble.textContent !== trouble) this.#trouble.textContent = trouble;
    this.#draw();
  }

  /** @type {(options: {signal: AbortSignal, token?: null}) => Promise<Page>} */
  async #fetch(options) {
    const { api } = this.#client;
    const [name, id, tournament, period] = ["series", "challenge", "tournament", "period"].map((one) =>
      this.#given(one),
    );
    void this.#client.setToken(this.#given("player-token") ?? null);
    const offset = this.#offset;
    const query = { limit: this.#limit, offset, group: this.#given("group") };
    const ladder = this.#given("ladder");
    if (ladder) return { offset, ...(await api.getLadderStandings({ name: ladder, ...query }, options)) };
    if (tournament)
      return { offset, ...(await api.getTournamentStandings({ tournament_id: tournament, ...query }, options)) };
    if (!id && !name) throw new Error("Give <klondike-leaderboard> a series, a challenge, a tournament or a ladder.");
    if (!id && name && period && period !== "day") {
      const span = { period: /** @type {"week"} */ (period.replace(/^last-/, "")), date: this.#given("date") };
      if (span.period !== period) {
        // Only the service knows the series' own date.
        const { from } = await api.getStandings({ name, ...span, limit: 1 }, options);
        if (from) span.date = new Date(Date.parse(from) - DAY_MS).toISOString().slice(0, 10);
      }
      return { offset, ...(await api.getStandings({ name, ...span, ...query }, options)) };
    }
    const challenge = await (id
      ? api.getChallenge({ challenge_id: id }, options)
      : api.getToday({ name: name ?? "" }, options));
    return { offset, challenge, ...(await api.getLeaderboard({ challenge_id: challenge.id, ...query }, options)) };
  }

  #draw() {
    const { t, lang, dir } = this.#words;
    const page = this.#page;
    assign(this.#frame, { lang, dir });
    this.#pager.hidden = !page || page.total <= this.#limit;
    if (!page) {
      this.#drawn = "";
      return fill(this.#table);
    }
    const { offset, total, entries, pending, final, challenge } = page;
    this.#earlier.textContent = t("ranks.previous");
    this.#later.textContent = t("ranks.next");
    assign(this.#earlier, { "aria-disabled": offset === 0 && "true" });
    assign(this.#later, { "aria-disabled": offset + entries.length >= total && "true" });
    const range = t("ranks.range", { first: offset + 1, last: offset + entries.length, total });
    if (this.#range.textContent !== range) this.#range.textContent = range;

    const isOver = this.#given("period")?.startsWith("last-") && total > 0;
    const verdict = final ? t("ranks.final") : isOver && t("ranks.notFinal");
    const note = pending ? t("ranks.pending", { count: pending }) : verdict;
    const content = html(
      "div",
      {},
      entries.length || page.me ? this.#tableOf(page) : html("p", {}, t("ranks.empty")),
      challenge?.voided ? html("p", {}, t("challenge.voided")) : note && html("p", {}, note),
    );
    // Left alone while nothing has changed, so that a reader keeps their place.
    const drawn = JSON.stringify([content.textContent, page.me?.player.id, challenge?.id, entries]);
    if (drawn !== this.#drawn) fill(this.#table, content);
    this.#drawn = drawn;
  }

  /** Each column's heading, and its text for a row. @type {(page: Page) => [string, (row: any) => string][]} */
  #columns({ challenge, entries }) {
    const { t, number, clock } = this.#words;
    /** @type {(heading: string, field: string) => [string, (row: any) => string]} */
    const count = (heading, field) => [t(heading), (row) => (row[field] === null ? "–" : number(row[field]))];
    /** @type {[string, (row: any) => string]} */
    const time = [t("figure.time"), (row) => clock(row.elapsed_ms)];
    const cards = count("figure.cards", "cards");
    /** @type {[string, (row: any) => string]} */
    const won = [t("ranks.won"), (row) => `${number(row.won)}/${number(row.played)}`];
    if (this.#given("ladder"))
      return [won, [t("ranks.rating"), (row) => number(row.rating) + (row.provisional ? "?" : "")]];
    if (!challenge) return [won, cards, time];
    // Whoever reached a lesser goal ranks alike, however many cards that took.
    const hasGoal = challenge.goal.type !== "win" && entries.length > 0;
    /** @type {[string, (row: any) => string]} */
    const reached = [cards[0], (row) => (row.won ? t("ranks.reached") : number(row.cards))];
    const effort = challenge.rank_by === "score" ? count("figure.score", "score") : count("figure.moves", "moves");
    return [hasGoal ? reached : cards, effort, time];
  }

  /** @param {Page} page */
  #tableOf(page) {
    const { t, number } = this.#words;
    const { entries, me, challenge } = page;
    const columns = this.#columns(page);
    const hasReplays = challenge && isPublic(challenge);
    const isElsewhere = location.origin + location.pathname !== SERVICE.href;

    /** @param {Schemas["PlayerName"]} player */
    const replayLink = ({ id, name }) => {
      const href = linkTo({ results: challenge?.id ?? "", replay: id });
      const label = t("ranks.replay", { name: isolated(playerName(this.#words, name)) });
      return html("a", { href, target: isElsewhere && "_blank", "aria-label": label, title: label });
    };
    const scouted = (/** @type {Row} */ row) =>
      challenge?.scouting === "ranked_lower" && "scouted" in row && row.scouted > 0;
    /** @param {Row} row */
    const rowOf = (row) => {
      const isMe = row.player.id === me?.player.id;
      return html(
        "tr",
        { part: isMe ? "row me" : "row", "aria-current": isMe && "true" },
        html("td", {}, row.rank ? number(row.rank) : "–"),
        // `bdi` keeps a right-to-left name from reordering its row.
        html("th", { scope: "row" }, html("bdi", {}, playerName(this.#words, row.player.name)), scouted(row) && " *"),
        ...columns.map(([, text]) => html("td", {}, text(row))),
        hasReplays && html("td", {}, Boolean(row.rank) && replayLink(row.player)),
      );
    };

    const rows = me && !entries.some(({ player }) => player.id === me.player.id) ? [...entries, me] : entries;
    const heading = (/** @type {string} */ text, unseen = false) =>
      html("th", { scope: "col" }, html("span", { class: unseen && "unseen" }, text));
    const headings = [
      heading(t("ranks.rank"), true),
      ...[t("ranks.player"), ...columns.map(([text]) => text)].map((text) => heading(text)),
      hasReplays && heading(t("replay"), true),
    ];
    return html(
      "div",
      {},
      html(
        "table",
        { part: "table", "aria-label": t("ranks.title") },
        html("thead", {}, html("tr", {}, ...headings)),
        html("tbody", {}, ...rows.map(rowOf)),
      ),
      rows.some((row) => "provisional" in row && row.provisional) && html("p", {}, `? ${t("ranks.provisional")}`),
      rows.some(scouted) && html("p", {}, `* ${t("ranks.scouted")}`),
    );
  }
}
