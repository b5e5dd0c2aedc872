/** A racer's game on the table, with the others' progress under it. */

import { isOver } from "../client/index.js";
import { AttemptControls } from "./attempt.js";
import { describeChallenge } from "./describe.js";
import { isolated } from "./names.js";
import { Placings, reportRace } from "./placings.js";
import { isPlayer, laneOf, prepareRace, racerName, Roster } from "./roster.js";

/** @import { Race } from "../client/index.js" */
/** @import { Button, Notice } from "./frame.js" */
/** @import { Opening } from "./opening.js" */
/** @import { Play } from "./play.js" */
/** @import { Challenge, ControlsKind } from "./types.js" */

const TICK_MS = 250;

/** @type {(opening: Opening, challenge: Challenge) => Promise<ControlsKind>} */
export async function raceControls(opening, challenge) {
  const { client, host, options } = opening;
  const [race] = await Promise.all([client.followRace(challenge.id, options), prepareRace(host)]);
  return class extends RaceControls {
    /** @param {Play} play */
    constructor(play) {
      super(play, opening, challenge, race);
    }
  };
}

/** @type {(opening: Opening, id: string) => ReturnType<Opening["seat"]>} */
const attemptAgain = (opening, id) =>
  opening.seat(opening.client.start("enterChallenge", { challenge_id: id }, opening.options), { challenge: id });

class RaceControls extends AttemptControls {
  #race;
  #lanes;
  #placings;
  #shape = "";
  /** Those whose finish has been told, or came before this board opened. @type {Set<number> | null} */
  #finished = null;

  /**
   * @param {Play} play
   * @param {Opening} opening
   * @param {Challenge} challenge
   * @param {Race} race
   */
  constructor(play, opening, challenge, race) {
    super(play, challenge);
    const { host, session } = this;
    const isKnown = !session.watching && (this.mayDeal || opening.isSignedIn);
    this.#race = race;
    this.#lanes = new Roster(host.words, "lanes");
    this.#placings = new Placings(opening, challenge, race, { id: this.#playerId, isKnown }, () => this.#update());
    host.frame.shelf.append(this.#lanes.element);
    this.#drawLanes();
    const ticking = setInterval(() => this.#drawLanes(), TICK_MS);
    play.signal.addEventListener("abort", () => clearInterval(ticking));
    race.on("change", () => this.#update());
    // Once the game is on the table.
    queueMicrotask(() => reportRace(host, race));
  }

  get #playerId() {
    return this.session.watching ? undefined : this.session.state.player?.id;
  }

  get #own() {
    return this.#race.progress.racers.find((racer) => isPlayer(racer, this.#playerId));
  }

  /** @returns {Notice} */
  result() {
    const { t, host, challenge } = this;
    const { headline, outcome } = this.description;
    const mayRetry = challenge.attempts > 1 && this.#race.progress.status === "open" && this.#own?.done === false;
    const retry = () => host.show((opening) => attemptAgain(opening, challenge.id));
    /** @type {Button[]} */
    const sequels = [mayRetry && [t("tryAgain"), retry], ...this.#placings.buttons()];
    return {
      title: headline,
      text: isolated(describeChallenge(host.words, challenge).title),
      body: this.#placings.body(),
      style: outcome === "won" && this.#cameFirst ? "triumph" : undefined,
      dismiss: this.dismissNotice,
      buttons: [...(this.mayDeal ? sequels : []), this.#placings.reviewButton(this.play.seat)],
    };
  }

  get #cameFirst() {
    const { racers } = this.#race.progress;
    return !racers.some(({ status, elapsed_ms: ms }) => status === "won" && ms < this.session.state.elapsed_ms);
  }

  #update() {
    this.#drawLanes();
    if (!isOver(this.session.state)) return this.#catchUp();
    const shape = this.#placings.update();
    if (shape !== this.#shape) this.host.frame.renotify();
    this.#shape = shape;
  }

  /** The race says so when the player has gone on with this game on another device. */
  #catchUp() {
    const [own, { state, pending }] = [this.#own, this.session];
    const isAhead = own && (own.moves > state.moves || own.status === "won" || own.status === "lost");
    if (isAhead && !pending.length) void this.session.refresh();
  }

  /** A ladder's rival raced at another time, so they are shown where they were at this time of their clock. */
  #drawLanes() {
    const [{ words, t, frame }, { state, view, elapsedMs }] = [this.host, this.session];
    const [{ racers, seats }, { ladder }] = [this.#race.progress, this.challenge];
    const atMs = ladder && !isOver(state) ? elapsedMs : Infinity;
    const isOwn = (/** @type {(typeof racers)[number]} */ racer) => isPlayer(racer, this.#playerId);
    // The table is ahead of what the service has heard.
    const own = { status: state.status, cards: Object.values(view.foundations).flat().length, elapsed_ms: elapsedMs };
    const lanes = racers.map((racer) =>
      isOwn(racer) ? laneOf(words, { ...racer, ...own }, this.#playerId) : laneOf(words, racer, undefined, atMs),
    );
    const free = ladder && racers.length < seats ? [{ name: t("ladder.noRival"), isFree: true, cards: 0 }] : [];
    this.#lanes.show([...lanes.filter(({ isMe }) => isMe), ...lanes.filter(({ isMe }) => !isMe), ...free]);

    const winners = racers.flatMap((racer, n) =>
      !isOwn(racer) && racer.status === "won" && racer.elapsed_ms <= atMs ? n : [],
    );
    for (const n of winners)
      if (this.#finished?.has(n) === false && !isOver(state))
        frame.toast(t("race.finished", { name: isolated(racerName(words, racers[n])) }));
    this.#finished = new Set(winners);
  }
}
