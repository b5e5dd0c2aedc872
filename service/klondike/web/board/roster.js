/** A race's racers as a list: in the lobby, beside the game and in the result. */

import { cardsAt, KlondikeError } from "../client/index.js";
import { assign, html } from "./dom.js";
import { playerName } from "./names.js";
import { SERVICE } from "./service.js";

/** @import { Racer } from "../client/index.js" */
/** @import { Words } from "../languages/words.js" */
/** @import { Host } from "./types.js" */

/**
 * @typedef {object} Line
 * @property {string} name
 * @property {boolean} [isMe]
 * @property {boolean} [isFree] a seat that nobody has
 * @property {string} [place]
 * @property {number} [cards] for the bar
 * @property {string} [state]
 * @property {[label: string, description: string, use: () => void] | false} [action]
 */

const DECK = 52;
const SHEET = new CSSStyleSheet();

async function loadSheet() {
  const response = await fetch(new URL("race.css", import.meta.url), { credentials: "omit" });
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  await SHEET.replace(await response.text());
}

/** The strings and styles that only races need. @param {Host} host */
export async function prepareRace({ frame, words }) {
  const fail = () => Promise.reject(new KlondikeError({ code: "unreachable" }));
  await Promise.all([words.include(new URL("languages/race/", SERVICE)), SHEET.cssRules.length || loadSheet()]).catch(
    fail,
  );
  const root = /** @type {ShadowRoot} */ (frame.element.getRootNode());
  if (!root.adoptedStyleSheets.includes(SHEET)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, SHEET];
}

/** @type {(racer: Racer, playerId?: string) => boolean} */
export const isPlayer = ({ player }, playerId) => player !== null && player.id === playerId;

/** @type {(words: Words, racer: Racer) => string} */
export const racerName = (words, { player }) => (player ? playerName(words, player.name) : words.t("race.erased"));

/**
 * How far a racer has come, or with `atMs` how far they had come at that time of their clock.
 * @type {(words: Words, racer: Racer, playerId?: string, atMs?: number) => Line}
 */
export function laneOf(words, racer, playerId, atMs = Infinity) {
  const { t, number, clock } = words;
  const { status, elapsed_ms: elapsedMs } = racer;
  const cards = atMs === Infinity ? racer.cards : cardsAt(racer, atMs);
  const hasEnded = (status === "won" || status === "lost") && elapsedMs <= atMs;
  const ending = status === "won" ? `${t("outcome.won")} · ${clock(elapsedMs)}` : t("race.stopped", { count: cards });
  const isMe = isPlayer(racer, playerId);
  return {
    name: isMe ? t("match.you") : racerName(words, racer),
    isMe,
    cards,
    state: hasEnded ? ending : number(cards),
  };
}

/** @type {(node: Node, text?: string) => void} */
function write(node, text = "") {
  if (node.textContent !== text) node.textContent = text;
}

class Row {
  #place = html("b");
  #name = html("bdi");
  #state = html("span", { class: "state" });
  #bar = html("progress", { max: DECK, "aria-hidden": "true" });
  /** @type {Line["action"]} */
  #action;
  #button = html("button", { type: "button", click: () => this.#action && this.#action[2]() });
  element = html("li", {}, this.#place, this.#name, this.#state, this.#bar, this.#button);

  /** @param {Line} line */
  show({ name, isMe, isFree, place, cards, state, action }) {
    this.#action = action;
    write(this.#place, place);
    write(this.#name, name);
    write(this.#state, state);
    write(this.#button, action ? action[0] : "");
    assign(this.#bar, { value: cards, hidden: cards === undefined });
    assign(this.#button, { hidden: !action, "aria-label": action && action[1] });
    assign(this.element, { class: isMe ? "me" : isFree && "free" });
  }
}

/** Its rows change in place, so that a rival's move spoils no press and takes no focus. */
export class Roster {
  /** @type {Row[]} */
  #rows = [];
  #words;

  /** @param {Words} words @param {"seats" | "lanes" | "placings"} look */
  constructor(words, look) {
    this.#words = words;
    this.element = html("ul", { class: `roster ${look}`, part: look });
  }

  /** @param {Line[]} lines */
  show(lines) {
    for (const row of this.#rows.splice(lines.length)) row.element.remove();
    lines.forEach((line, n) => {
      if (!this.#rows[n]) this.element.append((this.#rows[n] = new Row()).element);
      this.#rows[n].show(line);
    });
    // A list that scrolls must take the keyboard.
    assign(this.element, { "aria-label": this.#words.t("race.racers"), tabindex: lines.length > 4 && 0 });
    return this.element;
  }
}
