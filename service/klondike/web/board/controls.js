/** What the player is offered besides the cards. This is the part that games and matches share. */

import { explain } from "./names.js";

/** @import { Session } from "../client/index.js" */
/** @import { Button, Figure, Notice, Tool } from "./frame.js" */
/** @import { Play } from "./play.js" */
/** @import { GameEvent, State } from "./types.js" */

const SLOW_MS = 2000;

/** @template {State} S */
export class Controls {
  /** The notice has been waved away, to look at the cards. */
  dismissed = false;

  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    this.session = /** @type {Session<S>} */ (/** @type {unknown} */ (play.session));
    this.host = play.host;
    this.t = play.host.t;
  }

  /** @returns {(Figure | false)[]} */
  figures() {
    return [];
  }

  /** @returns {(Tool | false)[]} */
  tools() {
    return [];
  }

  /** What the menu offers for this game alone. @returns {Button[]} */
  extras() {
    return [];
  }

  /** The notice that fits the game as it stands. @returns {Notice | null} */
  notice() {
    return null;
  }

  /** The notice is shown anew when this changes. @returns {string} */
  phase() {
    return this.session.state.status;
  }

  caption() {
    return "";
  }

  rivalHeading() {
    return "";
  }

  /** What leaving would cost, if a clock runs against the player. */
  stakes() {
    return "";
  }

  /** While it does, every notice is a curtain. */
  hidesCards() {
    return false;
  }

  isWaitingForTurn() {
    return false;
  }

  /** Says whose event it was. @type {(event: GameEvent, text: string) => string} */
  attribute(_, text) {
    return text;
  }

  /** The server has confirmed a state after this one. @type {(before: State, events: GameEvent[]) => void} */
  advanced() {}

  /** The board has gone out of the player's sight, perhaps for good. */
  wentAway() {}

  /** The game may have moved on meanwhile, on another device. */
  cameBack() {
    void this.session.refresh();
  }

  /** @param {unknown} error */
  explain(error) {
    return explain(this.host.words, error);
  }

  showNotice() {
    this.dismissed = false;
    this.restoreNotice();
  }

  /** Shows the notice again, unless the player has put it away. */
  restoreNotice() {
    if (!this.play.signal.aborted) this.host.frame.notify(() => (this.dismissed ? null : this.notice()));
  }

  dismissNotice = () => {
    this.dismissed = true;
    this.restoreNotice();
  };

  /**
   * Shows a notice that the player can wave away. Any of its buttons closes it.
   * @type {(notice: () => Notice, dismissal?: string) => void}
   */
  interrupt(notice, dismissal = "close") {
    const dismiss = () => this.restoreNotice();
    if (this.play.signal.aborted) return;
    this.host.frame.notify(() => {
      const { buttons = [], ...rest } = notice();
      return {
        ...rest,
        style: this.hidesCards() ? "curtain" : rest.style,
        dismiss,
        buttons: [...buttons.map((button) => this.closing(button)), [this.t(dismissal), dismiss, "plain"]],
      };
    });
  }

  /** @type {(button: Button) => Button} */
  closing(button) {
    if (!button) return false;
    const use = () => {
      this.restoreNotice();
      button[1]();
    };
    return [button[0], use];
  }

  /** @returns {Promise<boolean>} */
  async mayLeave() {
    if (!this.stakes()) return true;
    return new Promise((resolve) => {
      const { t } = this;
      this.interrupt(
        () => ({ title: t("leave.title"), text: this.stakes(), buttons: [[t("leave"), () => resolve(true)]] }),
        "keepPlaying",
      );
      // Later than the press, which closes the notice before it acts.
      this.host.frame.element.addEventListener("noticed", () => queueMicrotask(() => resolve(false)), { once: true });
    });
  }

  /** Shows a delay or a failure as a passing message. @param {() => Promise<unknown>} work */
  trying(work) {
    return () => {
      const [{ frame }, { signal }] = [this.host, this.play];
      const slow = setTimeout(() => signal.aborted || frame.covered || frame.toast(this.t("connection.slow")), SLOW_MS);
      work()
        .catch((error) => signal.aborted || frame.toast(this.explain(error)))
        .finally(() => clearTimeout(slow));
    };
  }

  /** @returns {Tool} */
  resignTool() {
    const { t } = this;
    const resign = () => this.play.ask({ type: "resign" });
    const use = () =>
      this.interrupt(() => ({ title: t("resign.title"), buttons: [[t("resign.confirm"), resign]] }), "keepPlaying");
    return { label: t("resign"), icon: "resign", use };
  }

  /** @returns {Tool} */
  resultTool() {
    return { label: this.t("result"), icon: "result", use: () => this.showNotice() };
  }

  /** @returns {Tool[]} */
  lastTools() {
    const [help, more] = /** @type {const} */ (["showHelp", "showMenu"]).map((show) =>
      this.trying(async () => (await this.host.load("menu"))[show](this)),
    );
    return [
      { label: this.t("help"), icon: "help", use: help, spare: this.session.kind === "game" },
      { label: this.t("more"), icon: "more", use: more },
    ];
  }

  /** @type {(side: {pass: number}) => Figure | false} */
  passFigure({ pass }) {
    const { passes } = this.session.state.rules;
    return passes !== null && [this.t("figure.pass"), this.t("outOf", { n: pass, total: passes })];
  }
}
