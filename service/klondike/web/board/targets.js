/**
 * What is pressed, focused and read aloud: a clear button over the visible part of each card. The buttons jump to
 * where the cards will land, so quick play never has to chase an animation.
 */

import { assign, html, setBox } from "./dom.js";
import { isRivals } from "./position.js";
import { cardName, pileName, stockName } from "./names.js";

/** @import { Words } from "../languages/words.js" */
/** @import { Arrangement } from "./geometry.js" */
/** @import { Place, Position } from "./types.js" */

/** @type {(position: Position, pile: string) => number[]} */
function reachable({ piles }, pile) {
  const slots = piles[pile];
  const faceUp = slots.flatMap(({ down }, index) => (down ? [] : [index]));
  if (pile === "stock" || !faceUp.length) return [-1];
  return pile.startsWith("t") ? faceUp : faceUp.slice(-1);
}

/**
 * What a sighted player learns from the cards that have no button.
 * @type {(words: Words, position: Position, pile: string) => string}
 */
function summary(words, position, pile) {
  const slots = position.piles[pile];
  const down = slots.filter((slot) => slot.down);
  const known = position.rules.thoughtful ? down.map(({ card }) => cardName(words, card)) : [];
  const spread = slots.slice(-(position.fans[pile] ?? 1)).filter((slot) => slot.card && !slot.down);
  const seen = isRivals(pile) && !(pile in position.fans) ? slots.filter((slot) => !slot.down) : spread;
  const listed = (isRivals(pile) ? seen : seen.slice(0, -1)).map(({ card }) => cardName(words, card));
  const count = words.t(down.length ? "pile.faceDown" : "cards", { count: down.length || slots.length });
  return [pileName(words, position, pile), count, ...known, ...listed].join(words.t("comma"));
}

export class Targets {
  element = html("div", { class: "targets" });
  /** The one that Tab stops at. @type {Place} */
  #cursor = { pile: "stock", index: -1 };
  /** @type {Map<string, HTMLElement>} */
  #groups = new Map();
  /** @type {Map<EventTarget | null, Place>} */
  #places = new Map();

  constructor() {
    this.element.addEventListener("focusin", ({ target }) => this.#point(this.placeOf(target) ?? this.#cursor));
  }

  clear() {
    this.#groups.clear();
    this.#places.clear();
    this.element.replaceChildren();
  }

  /** @param {EventTarget | null} target */
  placeOf(target) {
    return this.#places.get(target);
  }

  /** @param {string} pile */
  placesIn(pile) {
    return [...this.#places.values()].filter((place) => place.pile === pile);
  }

  /** Focuses a card, or the top of its pile if it is not there. @param {Place} place */
  focus(place = this.#cursor) {
    this.#point(place)?.focus({ preventScroll: true });
  }

  /** @type {(words: Words, position: Position, at: Arrangement) => void} */
  show(words, position, at) {
    const hadFocus = this.element.matches(":focus-within");
    this.#places.clear();
    for (const pile of Object.keys(at.spots)) {
      const group = this.#groups.get(pile) ?? this.element.appendChild(html("div", { "data-pile": pile }));
      this.#groups.set(pile, group);
      if (pile !== "stock")
        assign(group, { role: isRivals(pile) ? "img" : "group", "aria-label": summary(words, position, pile) });
      if (!isRivals(pile)) this.#showButtons(words, group, pile, position, at);
    }
    if (hadFocus) this.focus();
    else this.#point(this.#cursor);
  }

  /** Buttons are reused, so that a press or the focus survives a reply from the server. */
  #showButtons(
    /** @type {Words} */ words,
    /** @type {HTMLElement} */ group,
    /** @type {string} */ pile,
    /** @type {Position} */ position,
    /** @type {Arrangement} */ at,
  ) {
    const indices = reachable(position, pile);
    while (group.children.length > indices.length) group.lastElementChild?.remove();
    while (group.children.length < indices.length) group.append(html("button", { type: "button" }));
    group.querySelectorAll("button").forEach((button, n) => {
      const [index, slots, boxes] = [indices[n], position.piles[pile], at.cards[pile]];
      const box = boxes.at(index) ?? at.spots[pile];
      const next = index < 0 ? undefined : boxes.at(index + 1);
      setBox(button, next ? { ...box, height: next.y - box.y } : box);
      const card = index < 0 ? null : slots[index].card;
      const name = slots.length
        ? cardName(words, card)
        : words.t("pile.empty", { pile: pileName(words, position, pile) });
      assign(button, { "aria-label": pile === "stock" ? stockName(words, position) : name, "data-card": card });
      this.#places.set(button, { pile, index });
    });
  }

  /** @param {Place} wanted */
  #point({ pile, index }) {
    const places = this.placesIn(this.#groups.has(pile) ? pile : "stock");
    this.#cursor = places.find((place) => place.index === index) ?? places.at(-1) ?? this.#cursor;
    let pointed;
    for (const button of this.element.querySelectorAll("button")) {
      const isCursor = this.#places.get(button) === this.#cursor;
      assign(button, { tabindex: isCursor ? 0 : -1 });
      if (isCursor) pointed = button;
    }
    return pointed;
  }
}
