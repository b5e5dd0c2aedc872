/** The felt: it shows a position at whatever size it has, and marks cards and piles. */

import { assign, fill, html, prefersStillness, setBox } from "./dom.js";
import { chip, emblem } from "./faces.js";
import { arrange } from "./geometry.js";
import { icon } from "./glyphs.js";
import { isFoundation, pileHolding, SUITS } from "./position.js";
import { Sprites } from "./sprites.js";
import { Targets } from "./targets.js";
import { cardName } from "./names.js";

/** @import { Words } from "../languages/words.js" */
/** @import { Arrangement } from "./geometry.js" */
/** @import { Card, Place, Position } from "./types.js" */

/** @param {Position} position */
const isSpent = ({ piles, recyclesLeft }) => recyclesLeft === 0 || piles.stock.length + piles.waste.length === 0;

/** @type {(position: Position, pile: string) => Node | null} */
function emptyMark(position, pile) {
  if (pile === "stock") return icon(isSpent(position) ? "spent" : "recycle");
  if (isFoundation(pile)) return emblem(position.double ? "A" : SUITS[Number(pile[1]) - 1]);
  return pile.startsWith("t") ? emblem("K") : null;
}

export class Table {
  sprites = new Sprites();
  targets = new Targets();
  #spots = html("div", { "aria-hidden": "true" });
  #marks = html("div", { class: "marks", "aria-hidden": "true" });
  /** The heading of the other seat's corner. */
  corner = html("div", { class: "corner", hidden: true });
  /** A thoughtful game's waste and stock, card by card. */
  talon = html("div", { class: "talon", role: "img", hidden: true });
  element = html(
    "div",
    { class: "table" },
    html("div", { class: "logo" }),
    this.corner,
    this.#spots,
    this.sprites.element,
    this.#marks,
    this.targets.element,
  );
  /** @type {Position | null} */
  position = null;
  /** @type {Arrangement | null} */
  arrangement = null;
  leftHanded = false;
  #spotsDrawn = "";
  #words;

  /** @param {Words} words */
  constructor(words) {
    this.#words = words;
    new ResizeObserver(() => this.#redrawAtOnce()).observe(this.element);
  }

  /**
   * Begins another game, or with null clears the table.
   * @type {(position: Position | null, dealt?: boolean) => void}
   */
  reset(position, dealt = false) {
    this.position = this.arrangement = null;
    this.#spotsDrawn = "";
    this.sprites.clear();
    this.targets.clear();
    this.#spots.replaceChildren();
    this.#marks.replaceChildren();
    this.corner.hidden = this.talon.hidden = true;
    if (position) this.show(position);
    if (dealt && this.arrangement) this.sprites.deal(this.arrangement);
  }

  show(position = this.position) {
    this.position = position;
    if (!position) return;
    this.#showTalon(position);
    const at = (this.arrangement = arrange(
      position,
      this.element.clientWidth,
      this.element.clientHeight,
      this.leftHanded,
    ));
    this.element.style.setProperty("--card-width", `${at.spots.stock.width}px`);
    this.element.style.setProperty("--card-height", `${at.spots.stock.height}px`);
    this.corner.hidden = !at.corner;
    if (at.corner) setBox(this.corner, at.corner);
    this.#showSpots(position, at);
    this.sprites.show(position, at);
    this.targets.show(this.#words, position, at);
  }

  /** The player's own card at a place, if it is known. @param {Place} place */
  cardAt({ pile, index }) {
    const slot = this.position?.piles[pile][index];
    return slot && !slot.rival ? slot.card : null;
  }

  /** @type {(card: Card) => Place | undefined} */
  placeOf(card) {
    const pile = this.position && pileHolding(this.position, card);
    if (!pile) return undefined;
    return { pile, index: this.position?.piles[pile].findIndex((slot) => slot.card === card) ?? -1 };
  }

  /**
   * Outlines the cards that would move and the piles that they would go to. With nothing given, clears the outlines.
   * @param {Place} [from]
   * @param {string[]} piles
   */
  mark(from, piles = []) {
    const at = this.arrangement;
    this.#marks.replaceChildren();
    if (!at) return;
    for (const place of [...(from ? [from] : []), ...piles.map((pile) => ({ pile, index: -1 }))]) {
      const boxes = at.cards[place.pile];
      const [first, last] = [boxes.at(place.index) ?? at.spots[place.pile], boxes.at(-1) ?? at.spots[place.pile]];
      const mark = this.#marks.appendChild(html("div", { class: place === from ? "mark" : "mark target" }));
      setBox(mark, { ...first, height: last.y + last.height - first.y });
    }
  }

  /** Says no. @param {Place} place */
  shake(place) {
    if (prefersStillness()) return;
    for (const { element } of this.sprites.from(place))
      element.animate({ translate: ["0", "-4px", "4px", "-3px", "0"] }, 260);
  }

  /** Floats a change of score up from a pile. @type {(pile: string, points: number) => void} */
  showPoints(pile, points) {
    const box = this.arrangement?.cards[pile]?.at(-1);
    if (!box || prefersStillness()) return;
    const label = html(
      "div",
      { class: "points", "aria-hidden": "true" },
      `${points > 0 ? "+" : ""}${this.#words.number(points)}`,
    );
    setBox(this.element.appendChild(label), box);
    label.animate({ opacity: [0, 1, 1, 0], translate: ["0 25%", "0 -20%"] }, 900).onfinish = () => label.remove();
  }

  #redrawAtOnce() {
    const { clientWidth, clientHeight } = this.element;
    if (this.arrangement?.width === clientWidth && this.arrangement.height === clientHeight) return;
    this.element.classList.add("resizing");
    this.mark();
    this.show();
    // Reading a size applies the new places while transitions are off.
    void this.element.offsetWidth;
    this.element.classList.remove("resizing");
  }

  /** @type {(position: Position, at: Arrangement) => void} */
  #showSpots(position, at) {
    const wanted = `${at.width} ${at.height} ${isSpent(position)} ${this.leftHanded}`;
    if (wanted === this.#spotsDrawn) return;
    this.#spotsDrawn = wanted;
    const spots = Object.entries(at.spots).map(([pile, box]) => {
      const spot = html("div", { class: "spot", hidden: pile.endsWith("waste") }, emptyMark(position, pile));
      setBox(spot, box);
      return spot;
    });
    fill(this.#spots, ...spots);
  }

  /** @param {Position} position */
  #showTalon({ piles, rules }) {
    this.talon.hidden = !rules.thoughtful;
    if (!rules.thoughtful) return;
    const [waste, stock] = [piles.waste, piles.stock.toReversed()].map((slots) =>
      slots.flatMap(({ card }) => card ?? []),
    );
    const words = this.#words;
    const cards = words.list(stock.map((card) => cardName(words, card)));
    assign(this.talon, { "aria-label": cards ? words.t("stock.order", { cards }) : words.t("refusal.stock_empty") });
    fill(this.talon, ...waste.map(chip), html("span"), ...stock.map(chip));
  }
}
