/** A result as a few lines of text, and the buttons that pass them on. */

import { describeChallenge, rankOf } from "./describe.js";
import { html } from "./dom.js";
import { SERVICE } from "./service.js";

/** @import { Words } from "../languages/words.js" */
/** @import { Standing } from "./standing.js" */

const SQUARES = 10;
const DECK = 52;

/**
 * A link to send to others. A crawler sees no fragment, so this names its challenge in the query, with the language
 * for its preview.
 * @type {(words: Words, address: {series: string} | {challenge: string}) => string}
 */
export function linkToShare({ lang }, address) {
  const preview = lang.split("-")[0];
  return new URL(`?${new URLSearchParams(preview === "en" ? address : { ...address, preview })}`, SERVICE).href;
}

/** Only all fills it, and only nothing leaves it empty. @type {(square: string, part: number) => string} */
function gauge(square, part) {
  const filled = part >= 1 ? SQUARES : Math.min(SQUARES - 1, Math.ceil(part * SQUARES));
  return square.repeat(filled) + "⬜".repeat(SQUARES - filled);
}

/**
 * It is made from the leaderboard's totals alone. A row for each suit would tell which aces are within reach.
 * @type {(words: Words, standing: Standing, ownLink: string | null) => string}
 */
export function textToShare(words, { challenge, board: { me, total }, days }, ownLink) {
  if (!me) return "";
  const { t } = words;
  const { id, series, title, date, status } = challenge;
  const headline = t("share", {
    english: me.share,
    title: title ?? (date ? words.day(date) : describeChallenge(words, challenge).title),
    outcome: me.won ? t("share.won") : t("cards", { count: me.cards }),
    time: words.clock(me.elapsed_ms),
    moves: t("moves", { count: me.moves }),
    rank: me.rank ? rankOf(words, me, total) : "",
  });
  const streak = me.won && status === "open" && days?.current_streak;
  const lines = [
    headline.trim(),
    `🃏 ${gauge("🟩", me.won ? 1 : me.cards / DECK)}`,
    me.percentile && total > 1 && `🏆 ${gauge("🟨", me.rank === 1 ? 1 : Math.min(me.percentile, 99) / 100)}`,
    streak && `🔥 ${t("share.streak", { count: streak })}`,
    ownLink || linkToShare(words, series ? { series } : { challenge: id }),
  ];
  return lines.filter(Boolean).join("\n");
}

export class ShareButtons {
  #words;
  #compose;
  #send = html("button", { type: "button", click: () => void this.#openSheet() });
  #copy = html("button", { type: "button", click: () => void this.#copyText(), hidden: !("share" in navigator) });
  #text = html("textarea", { readonly: true, dir: "auto", rows: 6, hidden: true, focus: () => this.#text.select() });
  #outcome = html("p", { "aria-live": "polite" });
  element = html(
    "div",
    { class: "share" },
    html("div", { class: "buttons" }, this.#send, this.#copy),
    this.#outcome,
    this.#text,
  );

  /**
   * @param {Words} words
   * @param {() => string} compose gives the text as it is at that moment
   */
  constructor(words, compose) {
    this.#words = words;
    this.#compose = compose;
  }

  /** @param {boolean} isOffered */
  show(isOffered) {
    const { t } = this.#words;
    this.element.hidden = !isOffered;
    if (this.#send.textContent === t("share.button")) return;
    this.#send.textContent = t("share.button");
    this.#copy.textContent = t("copy");
    this.#text.setAttribute("aria-label", t("share.label"));
  }

  async #openSheet() {
    try {
      // The link is in the text, because some apps drop the text when they are given both.
      await navigator.share({ text: this.#compose() });
    } catch (error) {
      // The player closed the sheet, or it is open already. Otherwise there is none, or a frame may not use it.
      const isDeclined = error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
      if (!isDeclined) await this.#copyText();
    }
  }

  async #copyText() {
    this.#text.value = this.#compose();
    this.#text.hidden = false;
    try {
      await navigator.clipboard.writeText(this.#text.value);
      this.#outcome.textContent = this.#words.t("share.copied");
    } catch {
      // There is no clipboard on plain HTTP or in most iframes.
      this.#text.focus();
      this.#outcome.textContent = this.#words.t("copy.byHand");
    }
  }
}
