/** The figures, tools and notices of a match of Double Solitaire. */

import { failedAs, isMatch, isOver } from "../client/index.js";
import { Controls } from "./controls.js";
import { copyField } from "./copying.js";
import { describeMatch, seatName } from "./describe.js";
import { tally } from "./frame.js";
import { poll, rematch } from "./invites.js";
import { linkTo } from "./service.js";

/** @import { Button, Figure, Notice, Tool } from "./frame.js" */
/** @import { GameEvent, Match, State } from "./types.js" */

const WARNING_MS = 30_000;

/** @extends {Controls<Match>} */
export class MatchControls extends Controls {
  /** @param {import("./play.js").Play} play */
  constructor(play) {
    super(play);
    this.#awaitRematch();
  }

  get description() {
    return describeMatch(this.host.words, this.session.state);
  }

  get #mayRematch() {
    return this.description.next.includes("rematch") && this.play.seat.deal !== null;
  }

  /** A stream closes at the end of its match, so an offer, and its withdrawal, have to be looked for. */
  #awaitRematch() {
    if (!this.#mayRematch) return;
    let known = this.session.state.rematch_id;
    void poll(async () => {
      await this.session.refresh();
      const offer = this.session.state.rematch_id;
      if (offer === known || this.play.signal.aborted) return;
      known = offer;
      if (offer) this.showNotice();
      else this.host.frame.renotify();
    }, this.play.signal);
  }

  /** The seats' numbers, the one in front of the player first. */
  get #order() {
    const near = this.session.state.seat ?? 0;
    return [near, 1 - near];
  }

  /** @param {number} seat */
  nameOf(seat) {
    return seatName(this.host.words, this.session.state, seat);
  }

  /** @returns {(Figure | false)[]} */
  figures() {
    const { state, view } = this.session;
    const { t, number, clock } = this.host.words;
    const playing = state.status === "playing";
    /** @type {(seat: number) => (Figure | false)[]} */
    const side = (seat) => {
      const leftMs = this.session.leftMs(seat);
      const label = t(
        state.seat === null ? "figure.timeLeft" : seat === state.seat ? "figure.yourTime" : "figure.theirTime",
      );
      return [
        [
          seat === this.#order[1] && state.seat !== null ? t("match.opponent") : this.nameOf(seat),
          number(view.seats[seat].cards),
        ],
        playing && [
          label,
          leftMs === Infinity ? "–" : clock(Math.min(leftMs + 999, state.idle_seconds * 1000)),
          leftMs < WARNING_MS,
        ],
      ];
    };
    return [...this.#order.flatMap(side), this.passFigure(view.seats[this.#order[0]])];
  }

  caption() {
    const [{ t }, { status, turn, seat, seats }] = [this, this.session.state];
    const parts =
      status !== "playing"
        ? []
        : [
            turn !== null && (turn === seat ? t("match.yourTurn") : t("match.turn", { name: this.nameOf(turn) })),
            seat !== null && seats[seat].passed && t("match.youAreStuck"),
          ];
    return parts.filter(Boolean).join(" · ") || this.description.title;
  }

  rivalHeading() {
    const far = this.#order[1];
    const { cards, passed } = this.session.state.seats[far];
    return [this.nameOf(far), this.t("cards", { count: cards }), ...(passed ? [this.t("match.isStuck")] : [])].join(
      " · ",
    );
  }

  /** @returns {(Tool | false)[]} */
  tools() {
    const { state, watching } = this.session;
    if (isOver(state)) return [this.resultTool(), ...this.lastTools()];
    if (watching || state.status === "waiting") return this.lastTools();
    const mayPass = this.description.next.includes("pass");
    return [
      { label: this.t("match.pass"), icon: "pass", use: () => this.play.ask({ type: "pass" }), disabled: !mayPass },
      this.resignTool(),
      ...this.lastTools(),
    ];
  }

  /** @returns {Notice | null} */
  notice() {
    const { state } = this.session;
    return state.status === "waiting" ? this.#waitingRoom() : isOver(state) ? this.#result() : null;
  }

  stakes() {
    const { state, watching } = this.session;
    const time = this.host.words.duration(state.idle_seconds);
    return state.status === "playing" && !watching ? this.t("leave.match", { time }) : "";
  }

  isWaitingForTurn() {
    const { mode, turn, seat } = this.session.state;
    return (
      mode === "turns" && (turn !== seat || this.session.pending.some(({ type }) => type === "draw" || type === "pass"))
    );
  }

  /** @type {(event: GameEvent, text: string) => string} */
  attribute({ seat }, text) {
    return text && seat !== undefined && seat !== this.session.state.seat
      ? this.t("match.by", { name: this.nameOf(seat), text })
      : text;
  }

  /** @type {(before: State, events: GameEvent[]) => void} */
  advanced(before, events) {
    if (!isOver(before)) this.#awaitRematch();
    const { turn, seat, seats } = this.session.state;
    if (!isMatch(before) || turn === null || seat === null) return;
    // The turn has gone on, and not because this player moved.
    const wentBy = events.some(({ type }) => type === "turn") && seats[seat].version === before.seats[seat].version;
    if (turn === seat && turn !== before.turn) this.host.frame.toast(this.t("match.yourTurn"));
    else if (turn !== seat && wentBy && seats[seat].passed) this.host.frame.toast(this.t("match.skipped"));
  }

  /** @param {unknown} error */
  explain(error) {
    return failedAs(error, "illegal_move") && this.session.state.mode === "race"
      ? this.t("match.beaten")
      : super.explain(error);
  }

  /** The link opens the service's own page, which every site can rely on. @returns {Notice} */
  #waitingRoom() {
    const { t, session, host } = this;
    const { id, state, watching } = session;
    const code = this.play.seat.rematch ? undefined : session.invite;
    return {
      title: t("match.waiting"),
      text: this.play.seat.rematch
        ? t("match.offered")
        : code && t("match.send", { when: host.words.instant(state.join_by) }),
      body: [code && copyField(host.words, t("match.link"), linkTo({ match: id, invite: code }))],
      buttons: [!watching && [t("match.cancel"), () => this.play.ask({ type: "resign" }), "plain"]],
    };
  }

  /** @returns {Notice} */
  #result() {
    const { t, host } = this;
    const { winner, seats, seat, end_reason: reason, idle_seconds, rematch_id: offer } = this.session.state;
    /** @type {Button} */
    const another = this.play.seat.deal !== null && [t("match.new"), host.newGame];
    const common = { dismiss: this.dismissNotice };
    const { state, headline: title, outcome } = this.description;
    if (state !== "over")
      return { ...common, title, text: state === "unanswered" ? t("match.ranOut") : "", buttons: [another] };
    const loser = winner === null ? "both" : 1 - winner === seat ? "you" : "other";
    const key = [`over.${reason}.${loser}`, `over.${reason}`].find((one) => host.words.has(one));
    const values = { name: this.nameOf(1 - (winner ?? 0)), time: host.words.duration(idle_seconds) };
    return {
      ...common,
      title,
      text: key && t(key, values),
      body: [tally(this.#order.map((one) => [this.nameOf(one), host.words.number(seats[one].cards)]))],
      style: outcome === "won" ? "triumph" : undefined,
      buttons: [
        this.#mayRematch && [t(offer ? "match.accept" : "match.rematch"), () => rematch(this.play)],
        another,
        [t("replay"), this.trying(async () => (await host.load("aftermath")).lookBackAtMatch(this))],
      ],
    };
  }
}
