/** The figures, tools and notices of a game played alone. */

import { isOver } from "../client/index.js";
import { Clockwork, isUntouched } from "./clockwork.js";
import { Controls } from "./controls.js";
import { copyField } from "./copying.js";
import { describeGame } from "./describe.js";
import { tally } from "./frame.js";
import { goalName, isolated, playerName } from "./names.js";
import { linkTo } from "./service.js";

/** @import { Button, Figure, Notice, Tool } from "./frame.js" */
/** @import { Challenge, Game } from "./types.js" */

const WARNING_MS = 120_000;

/** @extends {Controls<Game>} */
export class GameControls extends Controls {
  #clockwork = new Clockwork(this.play);

  /** A site that gave the game decides what comes after it. */
  get mayDeal() {
    return this.play.seat.deal !== null;
  }

  get mayHint() {
    return this.session.state.hints_allowed;
  }

  get mayPeek() {
    return this.session.state.peek && !this.session.state.deadline && !this.session.watching;
  }

  /** @returns {Challenge | null} */
  get challenge() {
    return null;
  }

  get description() {
    const { state, watching } = this.session;
    return describeGame(this.host.words, state, { challenge: this.challenge, watching });
  }

  /** @returns {(Figure | false)[]} */
  figures() {
    const { state, view, elapsedMs } = this.session;
    const { t, number, clock } = this.host.words;
    const leftMs = this.session.leftMs();
    const limit = state.move_limit;
    const used =
      (limit ?? 0) - (state.moves_left ?? 0) + this.session.pending.filter(({ type }) => type !== "undo").length;
    return [
      view.score !== null && [t("figure.score"), number(view.score)],
      leftMs < WARNING_MS
        ? [t("figure.timeLeft"), clock(leftMs + 999), true]
        : [t(state.paused ? "paused" : "figure.time"), clock(elapsedMs)],
      [t("figure.moves"), limit ? t("outOf", { n: used, total: limit }) : number(view.moves)],
      [t("figure.stock"), number(view.stock.length)],
      this.passFigure(view),
    ];
  }

  caption() {
    const { state, watching } = this.session;
    if (state.paused && (this.dismissed || this.#clockwork.isAway) && !watching) return this.t("paused.resuming");
    const player = watching && state.player && isolated(playerName(this.host.words, state.player.name));
    return [player, this.description.title, goalName(this.host.words, state.goal)].filter(Boolean).join(" · ");
  }

  hidesCards() {
    return this.#awaitsContinue && !this.dismissed;
  }

  get #awaitsContinue() {
    return this.description.next.includes("continue") && !this.#clockwork.isAway;
  }

  phase() {
    return `${super.phase()} ${this.#awaitsContinue}`;
  }

  wentAway() {
    this.#clockwork.leave();
  }

  cameBack() {
    if (this.#clockwork.isAway) void this.#clockwork.comeBack();
    else super.cameBack();
  }

  /** @returns {(Tool | false)[]} */
  tools() {
    const { t, session } = this;
    const { state, view } = session;
    if (isOver(state)) return [this.newTool(), this.resultTool(), ...this.lastTools()];
    if (session.watching) return this.lastTools();
    const hint = this.trying(async () => (await this.host.load("hints")).giveHint(this));
    return [
      this.newTool(),
      state.rules.undo && {
        label: t("undo"),
        icon: "undo",
        key: "u",
        use: () => this.undo(),
        left: view.undos_left,
        // At the limit it stays in use, so that the page hears that the player wants more.
        disabled: view.undos_left === 0 ? !view.moves : !view.can_undo,
      },
      this.mayHint && {
        label: t("hint"),
        icon: "hint",
        key: "h",
        use: hint,
        left: state.hints_left,
        disabled: state.status !== "playing",
      },
      this.description.next.includes("finish")
        ? { label: t("finish"), icon: "finish", use: () => this.play.ask({ type: "finish" }), urged: true }
        : this.resignTool(),
      !state.deadline && { label: t("pause"), icon: "pause", key: "p", use: this.#pause, spare: true },
      ...this.lastTools(),
    ];
  }

  /** @returns {Button[]} */
  extras() {
    const { state, watching } = this.session;
    if (isOver(state) || watching) return [];
    return [!state.deadline && [this.t("pause"), this.#pause], this.mayPeek && this.#rescueButton()];
  }

  /** @returns {Notice | null} */
  notice() {
    const { t, session } = this;
    if (isOver(session.state)) return this.result();
    if (this.#awaitsContinue)
      return { title: t("paused"), text: t("paused.text"), style: "curtain", buttons: [[t("continue"), this.#resume]] };
    if (session.state.status !== "stuck" || session.watching) return null;
    return {
      title: t("stuck.title"),
      text: t("stuck.text"),
      style: "banner",
      dismiss: this.dismissNotice,
      buttons: [
        [t("stuck.undo"), () => this.undo()],
        this.mayPeek && this.#rescueButton("stuck.rescue"),
        [t("resign.confirm"), () => this.play.ask({ type: "resign" })],
      ],
    };
  }

  undo() {
    if (this.session.view.undos_left === 0) this.#undoIfGranted();
    else this.play.ask({ type: "undo" });
  }

  /** @returns {Notice} */
  result() {
    const { t, number, clock } = this.host.words;
    const { end_reason, elapsed_ms, moves, undos, score, foundations, seed } = this.session.state;
    const { headline, outcome } = this.description;
    const figures = tally([
      end_reason !== "complete" && [t("figure.cards"), number(Object.values(foundations).flat().length)],
      [t("figure.time"), clock(elapsed_ms)],
      [t("figure.moves"), number(moves)],
      undos > 0 && [t("figure.undone"), number(undos)],
      score !== null && [t("figure.score"), number(score)],
    ]);
    return {
      title: headline,
      body: [figures, seed !== null && this.#dealLink(seed)],
      style: outcome === "won" ? "triumph" : undefined,
      dismiss: this.dismissNotice,
      buttons: [...this.sequels(), this.#lookBackButton("review"), this.#lookBackButton("replay")],
    };
  }

  /** What can be played next. @returns {Button[]} */
  sequels() {
    const { t, host } = this;
    if (!this.mayDeal) return [];
    if (host.attribute("seed")) return [[t("sameDeal"), host.newGame]];
    const retry = () => host.show((opening) => opening.retry(this.play.seat));
    return [[t("newGame"), host.newGame], this.description.outcome === "lost" && [t("sameDeal"), retry]];
  }

  /** @returns {Tool | false} */
  newTool() {
    const label = this.t(this.host.attribute("seed") ? "restart" : "new");
    return this.mayDeal && { label, icon: "new", use: () => this.#leave() };
  }

  /** Resolves when the game is over on the server, or has left the table. */
  async giveUp() {
    if (!isOver(this.session.state)) this.play.ask({ type: "resign" });
    await this.session.settled();
    this.play.signal.throwIfAborted();
  }

  #undoIfGranted = this.trying(async () => {
    await this.session.refresh();
    if (this.session.view.undos_left === 0) this.play.ranOut("undos");
    else this.play.ask({ type: "undo" });
  });

  #pause = this.trying(async () => {
    if (!(await this.#clockwork.stop())) throw new Error(this.t("paused.offline"));
    this.showNotice();
    this.play.redraw();
  });

  /** The cards come back at once, so that a lost connection does not lock the player out. */
  #resume = this.trying(() => {
    this.dismissNotice();
    this.play.redraw();
    return this.#clockwork.start();
  });

  #leave() {
    const { t, host, session } = this;
    if (isOver(session.state) || isUntouched(this.play.session)) return host.newGame();
    const giveUp = this.trying(() => this.giveUp().then(host.newGame));
    this.interrupt(
      () => ({
        title: t("leave.title"),
        text: t(host.attribute("seed") ? "leave.sameDeal" : "leave.text"),
        buttons: [
          [t("leave.keep"), host.newGame],
          [t("leave.giveUp"), giveUp],
        ],
      }),
      "keepPlaying",
    );
  }

  /** @param {string} seed */
  #dealLink(seed) {
    const { variant, rules, goal, move_limit: limit } = this.session.state;
    const usual = this.play.seat.deal && !this.play.seat.deal.rules && !this.session.state.challenge_id;
    const link = linkTo({
      variant,
      ...(usual ? {} : { rules: JSON.stringify(rules) }),
      ...(goal.type !== "win" ? { goal: JSON.stringify(goal) } : {}),
      ...(limit ? { "move-limit": `${limit}` } : {}),
      seed,
    });
    return copyField(this.host.words, this.t("dealLink", { seed: isolated(seed) }), link);
  }

  /** @returns {Button} */
  #rescueButton(label = "rescue.ask") {
    return [this.t(label), this.trying(async () => (await this.host.load("rescue")).askSolver(this))];
  }

  /** @type {(kind: "review" | "replay") => Button} */
  #lookBackButton(kind) {
    const use = this.trying(async () => (await this.host.load("aftermath")).lookBack(this, kind));
    return this.description.next.includes(kind) && [this.t(kind), use];
  }
}
