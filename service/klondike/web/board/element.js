/** <klondike-game>: its attributes, methods and events. docs/embedding.md describes them. */

import { failedAs, isMatch, Klondike, KlondikeError, pageStorage } from "../client/index.js";
import { followLanguage, languageOf, Words } from "../languages/words.js";
import { Appearance, OPTIONS } from "./appearance.js";
import { Bookmark } from "./bookmark.js";
import { CHOOSERS, signatureOf } from "./choice.js";
import { isUntouched, putAway } from "./clockwork.js";
import { Frame } from "./frame.js";
import { explain } from "./names.js";
import { Opening } from "./opening.js";
import { Play } from "./play.js";
import { checkService, later, SERVICE, withExtras } from "./service.js";
import { GameControls } from "./solo.js";
import { loadStyles, SHEETS } from "./styles.js";

/** @import { Choice, Host, Scene, Schemas, Seat } from "./types.js" */

/** For when not even the strings could be fetched. @type {import("./frame.js").Notice} */
const UNLOADED = { title: "The game cannot be opened", text: "The card server cannot be reached." };

export class KlondikeGame extends HTMLElement {
  static observedAttributes = [...CHOOSERS, ...OPTIONS];

  #words = new Words(new URL("languages/board/", SERVICE));
  #frame = new Frame(this.#words);
  #client = new Klondike(SERVICE, { storage: pageStorage });
  #appearance = new Appearance(this, this.#frame, this.#client);
  #bookmark = new Bookmark(this.#client);
  /** Lasts while the element is on a page. @type {AbortController | null} */
  #connected = null;
  /** Ends whatever is on the table. */
  #current = new AbortController();
  /** @type {Play | null} */
  #play = null;
  /** The seat that a replay has taken off the table, until it returns. @type {Seat | null} */
  #aside = null;
  /** Puts back the game that was on the table, or tries again to open it. @type {Scene} */
  #again = (opening) => opening.open(this.#choice());
  #failed = false;
  /** Of the attributes that were last followed. */
  #signature = "";
  /** @type {string | null} */
  #playerToken = null;

  /** @type {Host} */
  #host = {
    frame: this.#frame,
    client: this.#client,
    words: this.#words,
    t: this.#words.t,
    appearance: this.#appearance,
    attribute: (name) => this.getAttribute(name),
    bookmark: () => this.#bookmark.read(),
    emit: (type, detail) =>
      this.dispatchEvent(new CustomEvent(`klondike-${type}`, { detail, bubbles: true, composed: true })),
    load: (name) => withExtras(this.#words, name),
    show: (scene) => void this.#show(scene),
    back: () => void this.#show(this.#again),
    open: (address) => this.open(address),
    newGame: () => this.newGame(),
    report: (error) => {
      const problem = error instanceof KlondikeError && error.status ? error.problem : null;
      this.#host.emit("error", {
        message: this.#words.has("opening") ? explain(this.#words, error) : UNLOADED.text,
        problem,
      });
    },
    fail: (error) => this.#fail(error, this.#again),
  };

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = SHEETS;
    root.append(this.#frame.element);
  }

  /** The game or match as the server last gave it, or null. */
  get state() {
    return structuredClone(this.#play?.session.state ?? null);
  }

  /** The attributes that lead back to what is on the table, or null. */
  get address() {
    return this.#play?.address ?? null;
  }

  /** Deals again. A game under way is paused and stays on the player's list, and an untouched one goes. */
  newGame() {
    this.#putAway();
    const choice = this.#choice();
    const deal = this.#takeUp(choice) ? null : this.#play?.seat.deal;
    void this.#show((opening) => opening.open(deal ? { ...deal, seed: choice.seed } : choice, { afresh: true }));
  }

  /** Puts one of the player's own games on the table, whatever the attributes say. @param {Choice} address */
  open(address) {
    if (address.game !== (this.#play?.seat ?? this.#aside)?.session.id) this.#putAway();
    this.#takeUp(this.#choice());
    void this.#show((opening) => opening.open(address, { own: true }));
  }

  /** Resolves to true, unless a clock runs against the player and they choose to stay. */
  async mayLeave() {
    return (await this.#play?.controls.mayLeave()) ?? true;
  }

  /**
   * Steps through a record, or a solution that has its `start`. Closing it returns to the game that was on the table.
   * @param {Schemas["RecordRequest"] | Schemas["Solution"]} record
   */
  review(record, { closable = true, analysed = false } = {}) {
    this.#aside = this.#play?.seat ?? this.#aside;
    if (this.#play?.seat.deal) putAway(this.#host, this.#play.session, false);
    this.#takeUp(this.#choice());
    void this.#show(async (opening) => {
      if (analysed && !("verdict" in record))
        return (await this.#host.load("reviewing")).reviewGame(opening, record, { closable });
      const { replayGame, replaySolution } = await this.#host.load("replay");
      return "verdict" in record
        ? replaySolution(opening, record, closable)
        : replayGame(opening, record, { closable });
    });
  }

  /** Goes to a step of the replay on the table, if there is one. @param {number} step */
  seek(step) {
    this.#frame.element.dispatchEvent(new CustomEvent("seek", { detail: step }));
  }

  /** Reads the game on the table again, as after a grant. */
  refresh() {
    this.#frame.element.dispatchEvent(new CustomEvent("refresh"));
  }

  /** Hands the keyboard to the cards, or to the notice that covers them. */
  focus() {
    this.#frame.focus();
  }

  connectedCallback() {
    this.#follow();
  }

  disconnectedCallback() {
    this.#follow();
  }

  attributeChangedCallback() {
    this.#follow();
  }

  /** Waits a moment, so that several changes open one game and moving the element disturbs nothing. */
  #follow() {
    queueMicrotask(() => {
      if (!this.isConnected) return this.#leavePage();
      if (!this.#connected) {
        this.#connected = new AbortController();
        followLanguage(this, () => void this.#translate().catch(() => {}), this.#connected.signal);
      }
      void this.#translate().catch(() => {});
      void this.#appearance.apply();
      const renewed = this.#playerToken !== this.getAttribute("player-token");
      if (this.#takeUp(this.#choice()) || (renewed && this.#failed)) void this.#show(this.#again);
    });
  }

  /** A game that the site gave keeps the site's clock. */
  #putAway() {
    const seat = this.#play?.seat ?? this.#aside;
    this.#aside = null;
    if (!seat?.deal) return;
    putAway(this.#host, seat.session, true);
    // There is no going back to it.
    if (isUntouched(seat.session)) this.#again = (opening) => opening.open(this.#choice());
  }

  #leavePage() {
    this.#play?.controls.wentAway();
    this.#clear();
    this.#connected?.abort();
    this.#connected = null;
    this.#signature = "";
    this.#bookmark.release();
  }

  async #translate() {
    if (await this.#words.use(languageOf(this))) this.#frame.translate();
  }

  /** @returns {Choice} */
  #choice() {
    return Object.fromEntries(
      CHOOSERS.filter((name) => this.hasAttribute(name)).map((name) => [name, this.getAttribute(name)]),
    );
  }

  /**
   * Notes the attributes, and says whether they choose something other than what is on the table.
   * @param {Choice} choice
   */
  #takeUp(choice) {
    const before = this.#playerToken;
    this.#playerToken = choice["player-token"] ?? null;
    if (before !== this.#playerToken) void this.#client.setToken(this.#playerToken || null);
    const signature = signatureOf(choice);
    if (signature === this.#signature) return false;
    this.#signature = signature;
    this.#bookmark.claim(this.id, choice);
    if (this.address && signature === signatureOf({ ...this.address, "player-token": before ?? undefined })) {
      // What the tools offer depends on the attributes.
      this.#play?.redraw();
      return false;
    }
    this.#again = (opening) => opening.open(choice);
    return true;
  }

  #clear() {
    this.#current.abort();
    this.#current = new AbortController();
    this.#play = null;
    this.#failed = false;
    this.#frame.clear();
    return this.#current.signal;
  }

  /** @param {Scene} scene */
  async #show(scene) {
    const signal = this.#clear();
    const opening = new Opening(this.#host, signal);
    try {
      await Promise.all([loadStyles(), this.#translate(), this.#appearance.loadTheme()]).catch(() => {
        throw new KlondikeError({ code: "unreachable" });
      });
      signal.throwIfAborted();
      checkService(this);
      let seat = await scene(opening);
      if (seat?.deal && isMatch(seat.session.state) && seat.session.state.rematch_id)
        seat = await (await this.#host.load("invites")).followRematches(opening, seat);
      if (seat) await this.#sit(seat, opening);
    } catch (error) {
      if (!signal.aborted) this.#fail(error, scene);
    }
  }

  /** @type {(seat: Seat, opening: Opening) => Promise<void>} */
  async #sit(seat, opening) {
    const { state, kind, id, token } = seat.session;
    const Controls = isMatch(state)
      ? (await this.#host.load("match")).MatchControls
      : state.challenge_id
        ? await (await later("attempt")).controlsFor(opening, seat, state.challenge_id)
        : GameControls;
    opening.signal.throwIfAborted();
    const choice = this.#choice();
    if (seat.deal) {
      const { boards, away } = (await opening.games()).find((one) => one.id === id)?.note ?? {};
      seat.wasAway = away;
      const note = {
        boards,
        away,
        deal: seat.deal,
        playedAt: Date.now(),
        ...(isMatch(state)
          ? { mode: state.mode, rematch: seat.rematch }
          : { variant: state.variant, challenge: state.challenge_id ?? undefined, deadline: state.deadline }),
      };
      // The player may have changed.
      opening.signal.throwIfAborted();
      await this.#client.remember({ kind, id, note });
      if (!choice.game && !choice.match) await this.#bookmark.write(id);
      opening.signal.throwIfAborted();
    }
    const address = seat.deal
      ? { [kind]: id }
      : { [kind]: id, token: choice.token && token, "watch-token": seat.watchToken };
    this.#again = (next) => next.open(address, { own: Boolean(seat.deal) });
    this.#aside = null;
    this.#play = new Play(seat, Controls, this.#host, opening.signal);
    const play = this.#play;
    play.begin();
    if (seat.deal && (await opening.games()).some((one) => one.status === "waiting" && one.id !== id))
      this.#host.load("invites").then(
        ({ watchInvites }) => watchInvites(opening, play.controls),
        () => {},
      );
  }

  /** @type {(error: unknown, scene: Scene) => void} */
  #fail(error, scene) {
    this.#current.abort();
    this.#failed = true;
    this.#frame.showTools([]);
    this.#frame.showConnection("");
    const { t } = this.#words;
    const final = failedAs(error, "no_attempts_left", "match_full", "invalid_request", "not_found");
    const retry = () => void this.#show(scene);
    this.#frame.notify(() =>
      this.#words.has("opening")
        ? {
            title: t("cannotOpen"),
            text: explain(this.#words, error),
            buttons: [!final && [t("tryAgain"), retry], scene !== this.#again && [t("goBack"), this.#host.back]],
          }
        : { ...UNLOADED, buttons: [["Try again", retry]] },
    );
    this.#host.report(error);
  }
}
