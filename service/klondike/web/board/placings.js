/** A race's result as it comes in: places, ratings, each racer's game, and what can be played next. */

import { failedAs } from "../client/index.js";
import { rankOf } from "./describe.js";
import { html } from "./dom.js";
import { poll } from "./invites.js";
import { raceOn, ratingText } from "./ladder.js";
import { isolated } from "./names.js";
import { isPlayer, laneOf, racerName, Roster } from "./roster.js";
import { later } from "./service.js";

/** @import { Race, Racer } from "../client/index.js" */
/** @import { Child } from "./dom.js" */
/** @import { Button } from "./frame.js" */
/** @import { Opening } from "./opening.js" */
/** @import { Challenge, Host, Schemas, Seat } from "./types.js" */

/** `isKnown`: the board has this player's token, and not only that of one game. @typedef {{id?: string, isKnown: boolean}} Viewer */

const MOST_SEATS = 50;
const COUNTING_TRIES = 8;
const COUNTING_MS = 500;

/** Tells the page whenever a racer comes, goes or is done, and when the race starts or ends. @type {(host: Host, race: Race) => void} */
export function reportRace(host, race) {
  let reported = "";
  const report = () => {
    const { status, final, racers } = race.progress;
    const stage = JSON.stringify([status, final, racers.map(({ done }) => done)]);
    if (stage !== reported) host.emit("race", { id: race.id, progress: structuredClone(race.progress) });
    reported = stage;
  };
  race.on("change", report);
  report();
}

export class Placings {
  #opening;
  #challenge;
  #race;
  #viewer;
  #changed;
  #roster;
  /** @type {Schemas["Leaderboard"] | null} */
  #board = null;
  /** @type {Schemas["LadderStats"] | undefined} */
  #rating;
  #readFor = "";
  #awaitsRematch = false;

  /**
   * @param {Opening} opening
   * @param {Challenge} challenge
   * @param {Race} race
   * @param {Viewer} viewer
   * @param {() => void} changed
   */
  constructor(opening, challenge, race, viewer, changed) {
    this.#opening = opening;
    this.#challenge = challenge;
    this.#race = race;
    this.#viewer = viewer;
    this.#changed = changed;
    this.#roster = new Roster(opening.host.words, "placings");
  }

  get #own() {
    return this.#race.progress.racers.find((racer) => isPlayer(racer, this.#viewer.id));
  }

  /** Brings the list up to date. What it returns differs whenever `body` or `buttons` would. */
  update() {
    const { racers, final, rematch_id: rematch } = this.#race.progress;
    const ended = JSON.stringify([final, racers.map(({ status, done }) => done || ["won", "lost"].includes(status))]);
    if (ended !== this.#readFor) void this.#read((this.#readFor = ended));
    if (final && !rematch && this.#mayRematch && !this.#awaitsRematch) {
      this.#awaitsRematch = true;
      void poll(() => this.#race.refresh().then(() => this.#race.progress.rematch_id), this.#opening.signal);
    }
    const order = (/** @type {Racer} */ racer) => this.#entryOf(racer)?.rank ?? MOST_SEATS + 1;
    this.#roster.show([...racers].sort((a, b) => order(a) - order(b)).map((racer) => this.#lineOf(racer)));
    return JSON.stringify([this.#verdict(), this.#remarks(), final, rematch, this.#mayRematch, this.#own?.done]);
  }

  /** @returns {Child[]} */
  body() {
    this.update();
    const verdict = this.#verdict();
    return [
      verdict && html("p", { class: "rank" }, verdict),
      this.#roster.element,
      ...this.#remarks().map((remark) => html("p", { dir: "auto" }, remark)),
    ];
  }

  /** @returns {Button[]} */
  buttons() {
    const [{ t, show }, { id, ladder }] = [this.#opening.host, this.#challenge];
    const { final, rematch_id: offered } = this.#race.progress;
    const practise = () => show((opening) => opening.open({ challenge: id, practice: "" }, { afresh: true }));
    return [
      ladder !== null && Boolean(this.#own) && [t("ladder.again"), () => show((opening) => raceOn(opening, ladder))],
      this.#mayRematch && [t(offered ? "match.accept" : "match.rematch"), () => show((next) => joinRematch(next, id))],
      final && !this.#race.progress.voided && [t("challenge.practise"), practise],
    ];
  }

  /** Once the deal is no secret. Without `seat`, it is of their best attempt. @type {(seat?: Seat) => Button} */
  reviewButton(seat) {
    const [{ t, show }, own] = [this.#opening.host, this.#own];
    const review = () =>
      show(async (next) => (await later("rivals")).reviewRacer(next, this.#race.id, own?.player?.id ?? "", seat));
    const hasPlayed = own !== undefined && own.status !== "waiting";
    return this.#race.progress.final && hasPlayed && [t("review"), review];
  }

  get #mayRematch() {
    const [own, { final, voided }] = [this.#own, this.#race.progress];
    return Boolean(own && this.#viewer.isKnown && !this.#challenge.ladder && (own.done || final || voided));
  }

  /** @param {Racer} racer */
  #entryOf(racer) {
    return this.#board?.entries.find(({ player }) => isPlayer(racer, player.id));
  }

  /** On a ladder, time parts only winners. @param {Schemas["Entry"]} entry */
  #drawnWith(entry) {
    const { ladder, rank_by: rankBy, scouting } = this.#challenge;
    if (!ladder || entry.won || rankBy !== "time") return [entry];
    const isLowered = (/** @type {Schemas["Entry"]} */ one) => scouting === "ranked_lower" && one.scouted > 0;
    const alike = (/** @type {Schemas["Entry"]} */ one) =>
      !one.won && one.cards === entry.cards && isLowered(one) === isLowered(entry);
    return this.#board?.entries.filter(alike) ?? [entry];
  }

  /** @type {(racer: Racer) => import("./roster.js").Line} */
  #lineOf(racer) {
    const { words, t, show } = this.#opening.host;
    const [{ id, ladder }, { player, status }, entry] = [this.#challenge, racer, this.#entryOf(racer)];
    // The best attempt is the one that is ranked.
    const best = entry &&
      (racer.done || this.#race.progress.final) && {
        ...entry,
        status: /** @type {Racer["status"]} */ (entry.won ? "won" : "lost"),
      };
    const lane = laneOf(words, { ...racer, ...best }, this.#viewer.id);
    const change = entry?.rating_change;
    const signed = typeof change === "number" && isolated(`${change < 0 ? "−" : "+"}${words.number(Math.abs(change))}`);
    const mayLook = this.#race.progress.final || (!ladder && this.#viewer.isKnown && this.#own?.done);
    const verb = status === "won" || status === "lost" ? "replay" : "watch";
    const look = () => show(async (opening) => (await later("rivals")).showRacer(opening, id, player?.id ?? ""));
    return {
      ...lane,
      place: entry ? words.number(this.#drawnWith(entry)[0].rank) : "–",
      state: [lane.state, signed].filter(Boolean).join(" · "),
      action: Boolean(mayLook && player && status !== "waiting") && [
        t(verb === "replay" ? "replay" : "race.watch"),
        t(`race.${verb}Of`, { name: isolated(racerName(words, racer)) }),
        look,
      ],
    };
  }

  #verdict() {
    const [{ words, t }, { final, voided, racers }] = [this.#opening.host, this.#race.progress];
    const [own, me] = [this.#own && this.#entryOf(this.#own), this.#board?.me];
    if (voided) return t("challenge.voided");
    if (me && !me.rank) return rankOf(words, me);
    if (!final || !own || racers.length < 2) return "";
    const drawn = this.#drawnWith(own);
    if (drawn[0].rank > 1) return t("standing", { rank: drawn[0].rank, total: racers.length });
    return t(drawn.length > 1 ? "match.draw" : "race.first");
  }

  #remarks() {
    const [{ words, t }, { ladder }] = [this.#opening.host, this.#challenge];
    const { final, voided, seats, racers, rematch_id: offered } = this.#race.progress;
    const lacksRival = ladder && racers.length < seats;
    const remarks = [
      this.#board?.me?.reason,
      !voided && !final && t(lacksRival ? "ladder.waiting" : "race.unfinished"),
      final && ladder && racers.length < 2 && t("ladder.unrated"),
      this.#rating && ratingText(words, this.#rating),
      offered && this.#mayRematch && t("match.offered"),
    ];
    return remarks.flatMap((remark) => remark || []);
  }

  /** A result is counted, and then rated, a moment after its game ends. @param {string} ended */
  async #read(ended) {
    const [{ client, signal }, { id, ladder }] = [this.#opening, this.#challenge];
    const options = { signal, tries: Infinity, ...(this.#viewer.isKnown ? {} : { token: null }) };
    try {
      for (let tried = 0; tried < COUNTING_TRIES; tried++) {
        if (tried) await new Promise((resolve) => setTimeout(resolve, tried * COUNTING_MS));
        const board = await client.api.getLeaderboard({ challenge_id: id, limit: MOST_SEATS }, options);
        const me = ladder && this.#viewer.isKnown && this.#own ? await client.api.getMe({}, options) : null;
        if (ended !== this.#readFor || signal.aborted) return;
        [this.#board, this.#rating] = [board, me?.stats.ladders[ladder ?? ""]];
        this.#changed();
        const { final, racers } = this.#race.progress;
        const isRated = !ladder || racers.length < 2 || board.entries.every((one) => one.rating_change !== null);
        // A race is no longer followed once its time is up, which is before the last games are counted.
        if (board.final && racers.some(({ status }) => status === "playing" || status === "stuck"))
          await this.#race.refresh();
        if (!final || (board.final && isRated)) return;
      }
    } catch (error) {
      if (!signal.aborted) this.#opening.host.report(error);
    }
  }
}

/** Offers the rematch or accepts it, and takes a seat. @type {(opening: Opening, id: string) => ReturnType<Opening["open"]>} */
async function joinRematch(opening, id) {
  const { client, host, options, signal } = opening;
  const next = await opening.patiently(client.api.rematchRace({ challenge_id: id }, options));
  if (next.status === "waiting")
    await client.api
      .takeSeat({ challenge_id: next.id }, options)
      .catch((error) => failedAs(error, "challenge_full", "challenge_not_open") || Promise.reject(error));
  signal.throwIfAborted();
  host.open({ challenge: next.id });
  return null;
}
