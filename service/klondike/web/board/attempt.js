/** A game at a challenge on the table: its par, the undo that costs rank, and the rank that it earns. */

import { failedAs, isOver } from "../client/index.js";
import { challengeFor, turningPoint } from "./challenge.js";
import { describeChallenge, isAttempt } from "./describe.js";
import { html } from "./dom.js";
import { isolated } from "./names.js";
import { GameControls } from "./solo.js";

/** @import { Button, Figure, Notice } from "./frame.js" */
/** @import { Opening } from "./opening.js" */
/** @import { Play } from "./play.js" */
/** @import { Challenge, ControlsKind, Game, Seat } from "./types.js" */

/** @type {(opening: Opening, seat: Seat, id: string) => Promise<ControlsKind>} */
export async function controlsFor(opening, seat, id) {
  try {
    const challenge = await challengeFor(opening.host, seat, id, opening.options);
    if (challenge.seats && isAttempt(/** @type {Game} */ (seat.session.state)))
      return await (await opening.host.load("race")).raceControls(opening, challenge);
    return class extends AttemptControls {
      /** @param {Play} play */
      constructor(play) {
        super(play, challenge);
      }
    };
  } catch (error) {
    if (failedAs(error, "not_found")) return GameControls;
    throw error;
  }
}

export class AttemptControls extends GameControls {
  #challenge;
  /** @type {import("./result.js").ResultPanel | null} */
  #standing = null;
  /** @type {"unasked" | "asking" | "answered" | "failed"} */
  #ranking = "unasked";
  #acceptedLowerRank = false;

  /**
   * @param {Play} play
   * @param {Challenge} challenge
   */
  constructor(play, challenge) {
    super(play);
    this.#challenge = challenge;
    this.#followCalendar();
  }

  get #isRanked() {
    return isAttempt(this.session.state);
  }

  get challenge() {
    return this.#challenge;
  }

  /** @returns {(Figure | false)[]} */
  figures() {
    const { par } = this.#challenge;
    return [...super.figures(), par ? [this.t("figure.par"), this.host.words.number(par)] : false];
  }

  stakes() {
    return this.#isRanked && !isOver(this.session.state) && !this.session.watching ? this.t("leave.attempt") : "";
  }

  /** @returns {false} */
  newTool() {
    return false;
  }

  undo() {
    const { t, session } = this;
    const atStake = this.#isRanked && session.state.scouting === "ranked_lower" && !session.state.scouted;
    if (!atStake || this.#acceptedLowerRank) return super.undo();
    const confirm = () => {
      this.#acceptedLowerRank = true;
      super.undo();
    };
    const decide = () => {
      if (!session.pending.length && !session.state.undo_scouts) return super.undo();
      this.interrupt(
        () => ({ title: t("scout.title"), text: t("scout.text"), buttons: [[t("scout.confirm"), confirm]] }),
        "scout.cancel",
      );
    };
    // Only the server knows whether a move showed a new card. With no answer from it, the player is warned.
    if (session.pending.length && session.connection === "online") void session.settled().then(decide);
    else decide();
  }

  /** @returns {Notice} */
  result() {
    const [{ t, words }, result] = [this.host, super.result()];
    if (this.#ranking === "unasked") void this.#fetchRank();
    const [figures, link] = result.body ?? [];
    const failed = this.#ranking === "failed" && html("p", { role: "alert" }, t("refusal.unreachable"));
    const again =
      this.#ranking === "failed" ? [/** @type {Button} */ ([t("standing.again"), () => void this.#fetchRank()])] : [];
    return {
      ...result,
      text: isolated(describeChallenge(words, this.#challenge).title),
      body: [figures, this.#standing?.element ?? link, failed],
      buttons: [...again, ...(result.buttons ?? [])],
    };
  }

  /** @returns {Button[]} */
  sequels() {
    const [{ t, host }, challenge] = [this, this.#challenge];
    const { id, series, status } = challenge;
    if (!this.mayDeal) return [];
    const again = () => host.show((opening) => opening.open({ challenge: id }, { afresh: true }));
    const [step] = describeChallenge(host.words, challenge).next;
    return [
      series !== null &&
        status === "closed" &&
        !host.attribute("challenge") && [t("challenge.playToday"), () => host.open({ series })],
      step === "practise" && [t("challenge.practise"), again],
      step === "attempt" && this.#ranking === "answered" && [t("tryAgain"), again],
    ];
  }

  /** A result that is left on the screen offers the next day's deal, and the replay, when their time comes. */
  #followCalendar() {
    const { host, play } = this;
    void turningPoint(host, this.#challenge, play.signal).then(async () => {
      await this.#reread().catch(() => {});
      if (play.signal.aborted) return;
      if (isOver(this.session.state)) host.frame.renotify();
      this.#followCalendar();
    });
  }

  async #reread() {
    const { seat, signal } = this.play;
    this.#challenge = await challengeFor(this.host, seat, this.#challenge.id, { signal });
  }

  async #fetchRank() {
    const { host, play, session } = this;
    const isMine = this.#isRanked && !session.watching && (this.mayDeal || host.attribute("player-token"));
    this.#ranking = "asking";
    try {
      const [part] = await Promise.all([isMine && host.load("standing"), this.#reread()]);
      if (part) this.#standing = await part.followStanding(host, this.#challenge, play.signal, session.state);
      this.#ranking = "answered";
    } catch {
      this.#ranking = "failed";
    }
    if (play.signal.aborted) return;
    host.frame.renotify();
    host.frame.say(this.#standing?.rank ?? "");
  }
}
