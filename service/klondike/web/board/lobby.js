/** A race before the player has a game in it: who has come, the countdown, and for an onlooker how it stands. */

import { failedAs } from "../client/index.js";
import { Admission } from "./admission.js";
import { copyField } from "./copying.js";
import { describeChallenge } from "./describe.js";
import { html } from "./dom.js";
import { termsOf } from "./entering.js";
import { explain } from "./names.js";
import { Placings, reportRace } from "./placings.js";
import { isPlayer, laneOf, prepareRace, racerName, Roster } from "./roster.js";
import { later, linkTo } from "./service.js";

/** @import { Race } from "../client/index.js" */
/** @import { Button, Notice } from "./frame.js" */
/** @import { Opening } from "./opening.js" */
/** @import { Challenge, Choice, Seat } from "./types.js" */

const TICK_MS = 100;
const RETRY_MS = 500;
const REFUSALS = /** @type {const} */ ([
  "invalid_request",
  "forbidden",
  "challenge_full",
  "challenge_not_open",
  "no_attempts_left",
]);

/** @type {(opening: Opening, choice: Choice, challenge: Challenge) => Promise<Seat>} */
export async function enterRace(opening, choice, challenge) {
  const { client, host, options, signal } = opening;
  const stay = new AbortController();
  signal.addEventListener("abort", () => stay.abort());
  try {
    const [race, admission] = await opening.patiently(
      Promise.all([
        client.followRace(challenge.id, { ...options, signal: stay.signal }),
        new Admission(opening).read(),
        prepareRace(host),
        // Now, while no clock runs.
        later("race"),
      ]),
    );
    signal.throwIfAborted();
    return await new Promise((seated, failed) => {
      race.on("failed", failed);
      new Lobby(opening, { choice, challenge, race, admission, seated, failed }).begin(stay.signal);
    });
  } finally {
    stay.abort();
  }
}

class Lobby {
  #opening;
  #given;
  #seats;
  #placings;
  #countdown = html("p", { class: "countdown", role: "timer" });
  /** A racer with no network would otherwise wait here, unaware, while the race began. */
  #connection = html("p", { role: "alert", hidden: true });
  #stay = AbortSignal.abort();
  #shape = "";
  #isBusy = false;
  #retryAt = 0;
  /** Why the last press was refused. @type {unknown} */
  #trouble = null;

  /**
   * @param {Opening} opening
   * @param {{choice: Choice, challenge: Challenge, race: Race, admission: Admission, seated: (seat: Seat) => void, failed: (error: unknown) => void}} given
   */
  constructor(opening, given) {
    const { challenge, race, admission } = given;
    const viewer = {
      get id() {
        return admission.player?.id;
      },
      isKnown: admission.player !== null,
    };
    this.#opening = opening;
    this.#given = given;
    this.#seats = new Roster(opening.host.words, "seats");
    this.#placings = new Placings(opening, challenge, race, viewer, () => this.#update());
  }

  /** @param {AbortSignal} stay aborts when the lobby is left */
  begin(stay) {
    const [{ host }, { race }] = [this.#opening, this.#given];
    this.#stay = stay;
    const ticking = setInterval(() => this.#tick(), TICK_MS);
    stay.addEventListener("abort", () => clearInterval(ticking));
    race.on("change", () => this.#update());
    host.frame.notify(() => this.#notice());
    this.#update();
    reportRace(host, race);
  }

  get #own() {
    const { race, admission } = this.#given;
    return race.progress.racers.find((racer) => isPlayer(racer, admission.player?.id));
  }

  get #isTogether() {
    return this.#given.challenge.start === "together";
  }

  /** Their clock runs whether or not they are looking, so they get their game unasked. */
  get #isDue() {
    const [own, { voided, final, status }] = [this.#own, this.#given.race.progress];
    if (!own || own.done || voided || final || status === "waiting") return false;
    return own.status === "waiting" ? this.#isTogether && status !== "closed" : !["won", "lost"].includes(own.status);
  }

  /** @returns {"gathering" | "counting" | "joining" | "looking"} */
  get #stage() {
    const [own, { race, challenge }] = [this.#own, this.#given];
    const { status, voided, racers, seats } = race.progress;
    if (voided) return "looking";
    if (status === "waiting") return "gathering";
    if (this.#isDue) return "counting";
    const hasRoom = own ? !own.done : racers.length < seats && !challenge.ladder;
    return hasRoom && status !== "closed" ? "joining" : "looking";
  }

  #update() {
    if (this.#stay.aborted) return;
    const [{ frame, words, t }, { race, admission }] = [this.#opening.host, this.#given];
    const { racers, seats, status } = race.progress;
    const lines = racers.map((racer) => {
      const isMe = isPlayer(racer, admission.player?.id);
      if (racer.status !== "waiting") return laneOf(words, racer, admission.player?.id);
      return { name: racerName(words, racer), isMe, state: isMe ? t("match.you") : "" };
    });
    const free = seats - racers.length;
    this.#seats.show([...lines, ...(free > 0 ? [{ name: t("race.free", { count: free }), isFree: true }] : [])]);
    // The notice is left alone while only its lists change, so that typing and presses survive.
    const details = this.#stage === "looking" ? this.#placings.update() : this.#mayStart;
    const shape = JSON.stringify([this.#stage, status, Boolean(this.#own), details, `${this.#trouble}`, words.lang]);
    if (shape === this.#shape) return;
    this.#shape = shape;
    frame.renotify();
  }

  #tick() {
    const [{ frame, words }, { race }] = [this.#opening.host, this.#given];
    const warning = navigator.onLine ? "" : words.t("refusal.unreachable");
    if (warning !== this.#connection.textContent) this.#connection.textContent = warning;
    this.#connection.hidden = !warning;
    if (!this.#isDue) return;
    const leftMs = Date.parse(race.progress.opens_at ?? "") - race.now();
    const count = leftMs > 0 ? words.number(Math.ceil(leftMs / 1000)) : "…";
    if (count !== this.#countdown.textContent) frame.say((this.#countdown.textContent = count));
    if (leftMs <= 0 && Date.now() >= this.#retryAt) void this.#attempt(() => this.#enter());
  }

  /** Why a visitor who has not signed in can only look on, if that is so. */
  get #bar() {
    const [{ host, isSignedIn }, { challenge, admission }] = [this.#opening, this.#given];
    if (isSignedIn) return "";
    if (!challenge.guests) return host.t("challenge.members");
    const isNamed = !challenge.players?.length || challenge.players.some(({ id }) => id === admission.player?.id);
    return isNamed ? "" : host.t("refusal.forbidden");
  }

  get #mayStart() {
    const { challenge, race, admission } = this.#given;
    return race.progress.racers.length >= 2 && challenge.creator?.id === (admission.player?.id ?? "");
  }

  /** @returns {Notice} */
  #notice() {
    const [{ host }, { challenge, race, admission }] = [this.#opening, this.#given];
    const { words, t } = host;
    const [stage, own, address] = [this.#stage, this.#own, { challenge: challenge.id }];
    const { title, summary } = describeChallenge(words, challenge);
    const trouble = this.#trouble !== null && html("p", { role: "alert" }, explain(words, this.#trouble));
    queueMicrotask(() => this.#update());
    const { status, opens_at: opensAt } = race.progress;
    if (status === "closed" && !opensAt)
      return { title, text: t("challenge.closed", { when: words.instant(challenge.closes_at) }) };
    if (stage === "looking")
      return {
        title,
        body: this.#placings.body(),
        buttons: [...this.#placings.buttons(), this.#placings.reviewButton()],
      };
    if (stage === "counting")
      return { title, text: t("race.ready"), body: [this.#countdown, this.#connection, this.#seats.element] };

    const isEarly = status === "scheduled";
    const obstacle = this.#bar || (isEarly && !this.#isTogether && summary);
    const mayJoin = !obstacle && !admission.isStranded && !isEarly;
    if (mayJoin && !own && admission.isInDoubt) {
      const goOn = () => (admission.takeForSomeoneElse(), host.frame.renotify());
      const text = t("challenge.signInAgain");
      return { title, text, body: [this.#seats.element], buttons: [[t("challenge.someoneElse"), goOn]] };
    }
    const isWaiting = stage === "gathering" && own !== undefined;
    const terms = html("ul", { class: "terms" }, ...termsOf(words, challenge, false).map((one) => html("li", {}, one)));
    const about = stage === "gathering" ? "race.together" : this.#isTogether ? "race.late" : "race.anytime";
    return {
      title,
      text: obstacle || t(about),
      body: [
        this.#connection,
        this.#seats.element,
        terms,
        ...(isWaiting
          ? [copyField(words, t("match.link"), linkTo(address))]
          : mayJoin || admission.isStranded
            ? admission.fields(address)
            : []),
        trouble,
      ],
      buttons: stage === "gathering" ? this.#gatheringButtons(mayJoin) : [mayJoin && [t("start"), this.#join]],
    };
  }

  /** @type {(mayJoin: boolean) => Button[]} */
  #gatheringButtons(mayJoin) {
    const [{ client, host, options }, { race, admission }] = [this.#opening, this.#given];
    /** @type {(operation: "takeSeat" | "giveUpSeat" | "startRace") => Promise<unknown>} */
    const call = (operation) => client.api[operation]({ challenge_id: race.id }, options);
    const sit = () => this.#attempt(() => admission.admit().then(() => call("takeSeat")));
    return [
      !this.#own && mayJoin && [host.t("race.sit"), sit],
      this.#mayStart && [host.t("race.start"), () => this.#attempt(() => call("startRace"))],
      this.#own !== undefined && [host.t("race.leave"), () => this.#attempt(() => call("giveUpSeat")), "plain"],
    ];
  }

  #join = () => this.#attempt(() => this.#given.admission.admit().then(() => this.#enter()));

  async #enter() {
    const [{ client, options }, { race, choice, seated }] = [this.#opening, this.#given];
    seated(await this.#opening.seat(client.start("enterChallenge", { challenge_id: race.id }, options), choice));
    this.#retryAt = Infinity;
  }

  /** One at a time. @param {() => Promise<unknown>} work */
  async #attempt(work) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      await work();
      this.#trouble = null;
    } catch (error) {
      // A racer who is due can be a moment early or late, or offline, but has no button to try again with.
      const isFinal = this.#isDue && failedAs(error, "forbidden");
      const isPassing = this.#isDue && failedAs(error, "unreachable", "unavailable");
      if (isFinal || !(isPassing || failedAs(error, ...REFUSALS))) return this.#given.failed(error);
      this.#trouble = error;
      this.#retryAt = Date.now() + RETRY_MS;
    }
    await this.#given.race.refresh();
    this.#isBusy = false;
    // A slow answer has had the board say that it is busy, in this notice's place.
    if (!this.#stay.aborted) this.#opening.host.frame.notify(() => this.#notice());
  }
}
