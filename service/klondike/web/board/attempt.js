/** A game at a challenge on the table: its par, the undo that costs rank, and the rank that it earns. */

import { failedAs, isOver } from "../client/index.js";
import { keepStreak, leaderboard, standing, turningPoint } from "./challenge.js";
import { describeChallenge, isAttempt } from "./describe.js";
import { html } from "./dom.js";
import { isolated } from "./names.js";
import { later } from "./service.js";
import { GameControls } from "./solo.js";

/** @import { Button, Figure, Notice } from "./frame.js" */
/** @import { Opening } from "./opening.js" */
/** @import { Play } from "./play.js" */
/** @import { Challenge, ControlsKind, Game, Schemas, Seat } from "./types.js" */

const RANK_TRIES = 5;
const RANK_WAIT_MS = 1000;

/** @type {(opening: Opening, seat: Seat, id: string) => Promise<ControlsKind>} */
export async function controlsFor(opening, seat, id) {
  const { client, options } = opening;
  try {
    // A site's token for one game is not tied to whoever else is signed in here.
    const challenge = await client.api.getChallenge(
      { challenge_id: id },
      seat.deal ? options : { ...options, token: null },
    );
    if (challenge.seats && isAttempt(/** @type {Game} */ (seat.session.state)))
      return await (await later("race")).raceControls(opening, challenge);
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
  /** @type {Schemas["Leaderboard"] | null} */
  #board = null;
  /** @type {"unasked" | "asking" | "answered" | "failed"} */
  #ranking = "unasked";
  #acceptedLowerRank = false;
  /** For a guest who has a streak. @type {HTMLElement | null} */
  #keepStreak = null;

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
    const { moves, undos, status, elapsed_ms: elapsedMs } = this.session.state;
    if (this.#ranking === "unasked") void this.#fetchRank();
    const [figures, link] = result.body ?? [];
    const ranked = this.#isRanked ? standing(words, this.#challenge, this.#board) : [];
    const me = ranked.length > 0 && this.#board?.me;
    const isAnother = me && (me.won !== (status === "won") || me.elapsed_ms !== elapsedMs);
    const remark = isAnother
      ? t("standing.another")
      : me && undos > 0 && t("standing.undone", { count: moves + undos });
    const failed = this.#ranking === "failed" && html("p", { role: "alert" }, t("refusal.unreachable"));
    const again =
      this.#ranking === "failed" ? [/** @type {Button} */ ([t("standing.again"), () => void this.#fetchRank()])] : [];
    return {
      ...result,
      text: isolated(describeChallenge(words, this.#challenge).title),
      body: [figures, remark && html("p", {}, remark), ...(ranked.length ? ranked : [link]), this.#keepStreak, failed],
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
    const options = { signal: this.play.signal, ...(this.mayDeal ? {} : { token: null }) };
    this.#challenge = await this.host.client.api.getChallenge({ challenge_id: this.#challenge.id }, options);
  }

  async #offerToKeepStreak() {
    const [{ client, words, attribute }, { series }] = [this.host, this.#challenge];
    const guest = !attribute("player-token") && (await client.guest());
    if (!guest || !series) return;
    const { stats } = await client.api.getMe({}, { signal: this.play.signal });
    if (stats.series[series]?.current_streak) this.#keepStreak = keepStreak(words, series, guest.token);
  }

  async #fetchRank() {
    const { host, play, session } = this;
    this.#ranking = "asking";
    try {
      await this.#reread();
      const isMine = this.#isRanked && !session.watching && (this.mayDeal || host.attribute("player-token"));
      // An attempt is counted a moment after it ends.
      for (let tried = 0; isMine && !this.#board?.me && tried < RANK_TRIES; tried++) {
        if (tried) await new Promise((resolve) => setTimeout(resolve, RANK_WAIT_MS));
        this.#board = await leaderboard(host, this.#challenge.id, play.signal);
      }
      if (isMine) await this.#offerToKeepStreak();
      this.#ranking = "answered";
    } catch {
      this.#ranking = "failed";
    }
    if (play.signal.aborted) return;
    host.frame.renotify();
    const { me, total = 0 } = this.#board ?? {};
    if (me?.rank) host.frame.say(this.t("standing", { rank: me.rank, total }));
  }
}
