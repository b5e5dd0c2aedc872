/** Shows a game as it goes. It is handed positions, events and words, and knows nothing of where they come from. */

import { prefersStillness } from "./dom.js";
import { cardName, narrate } from "./names.js";
import { frames, pileOf } from "./position.js";

/** @import { Words } from "../languages/words.js" */
/** @import { Frame } from "./frame.js" */
/** @import { AnyControls, GameEvent, Position, Wish } from "./types.js" */

/** @typedef {Pick<AnyControls, "figures" | "tools" | "caption" | "rivalHeading" | "attribute">} Wording */

const FINISH_MS = 3000;
const MOST_TOLD = 6;

export class Display {
  #frame;
  #words;
  #wording;
  #signal;
  /** A finish is being shown card by card, and nothing else may be. */
  isFinishing = false;

  /**
   * @param {{frame: Frame, words: Words}} board
   * @param {Wording} wording
   * @param {AbortSignal} signal
   */
  constructor({ frame, words }, wording, signal) {
    this.#frame = frame;
    this.#words = words;
    this.#wording = wording;
    this.#signal = signal;
  }

  showBars() {
    const [frame, wording] = [this.#frame, this.#wording];
    frame.showFigures(wording.figures());
    frame.showTools(wording.tools());
    frame.showCaption(wording.caption());
    frame.table.corner.textContent = wording.rivalHeading();
  }

  /** @type {(position: Position, connection: string, unsent: number) => void} */
  show(position, connection, unsent) {
    const { t } = this.#words;
    this.showBars();
    this.#frame.table.show(position);
    const trouble = connection === "online" || connection === "closed" ? "" : t(`connection.${connection}`);
    this.#frame.showConnection(trouble, unsent ? t("connection.unsent", { count: unsent }) : "");
  }

  /** @param {GameEvent[]} events */
  tell(events) {
    if (events.length > MOST_TOLD) return;
    this.#frame.say(events.map((event) => this.#wording.attribute(event, narrate(this.#words, event))).join(" "));
    for (const { points, to = "", cards } of events)
      if (points) this.#frame.table.showPoints(pileOf(to, cards?.[0]), points);
  }

  /** The last action of a won game may have been many moves. @type {(before: Position, events: GameEvent[], done: () => void) => void} */
  showFinish(before, events, done) {
    const reel = frames(before, events).filter((frame) => frame.events[0].version === events.at(-1)?.version);
    if (reel.length < 2 || prefersStillness()) return;
    this.isFinishing = true;
    const advance = () => {
      if (!this.#signal.aborted) this.#frame.table.show(reel.shift()?.position);
      if (reel.length && !this.#signal.aborted) return;
      clearInterval(timer);
      this.isFinishing = false;
      done();
    };
    const timer = setInterval(advance, Math.min(90, FINISH_MS / reel.length));
  }

  /** Without a `reason`, the card just does not fit. @type {(wish: Wish, reason: string) => void} */
  decline(wish, reason) {
    const [frame, words] = [this.#frame, this.#words];
    const place = wish.type === "card" ? frame.table.placeOf(wish.card) : undefined;
    if (place) frame.table.shake(place);
    if (reason || wish.type !== "card") frame.toast(reason);
    else frame.say(words.t(wish.onto ? "cannotGoThere" : "cannotGoAnywhere", { card: cardName(words, wish.card) }));
  }
}
