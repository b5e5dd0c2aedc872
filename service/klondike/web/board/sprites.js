/** The cards that are seen. Each keeps its element from pile to pile, so CSS transitions carry it there. */

import { assign, html, prefersStillness } from "./dom.js";
import { face } from "./faces.js";
import { rankSize } from "./geometry.js";

/** @import { Arrangement } from "./geometry.js" */
/** @import { Place, Position, Slot } from "./types.js" */

const FLIGHT_MS = 260;
const DEAL_STEP_MS = 22;
const ALOFT = 100;

class Sprite {
  #face = html("div", { class: "face" });
  #drawn = "";
  element = html("div", { class: "card" }, html("div", { class: "back" }, html("i")), this.#face);
  /** @type {Slot} */
  slot = { card: null, down: true, rival: false };
  pile = "";
  /** In the player's hand, and so not placed by the layout. */
  held = false;

  /** @type {(slot: Slot, size: number, buried: boolean) => void} */
  show(slot, size, buried) {
    this.slot = slot;
    const wanted = `${slot.card} ${size}`;
    if (slot.card && wanted !== this.#drawn) {
      this.#face.replaceChildren(face(slot.card, size));
      this.#drawn = wanted;
    }
    assign(this.element, { "data-face": slot.card });
    const states = { up: slot.card !== null, covered: slot.down, rival: slot.rival, buried };
    for (const [name, on] of Object.entries(states)) this.element.classList.toggle(name, on);
  }

  /** @type {(x: number, y: number, scale?: number) => void} */
  moveTo(x, y, scale = 1) {
    this.element.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }

  /** Keeps it above the cards that it passes. @type {(index: number, delay?: number) => void} */
  fly(index, delay = 0) {
    if (!prefersStillness()) this.element.animate({ zIndex: [ALOFT + index, ALOFT + index] }, FLIGHT_MS + delay);
  }
}

export class Sprites {
  element = html("div", { class: "cards", "aria-hidden": "true" });
  /** @type {Record<string, Sprite[]>} */
  #piles = {};

  clear() {
    this.#piles = {};
    this.element.replaceChildren();
  }

  /** @type {(position: Position, at: Arrangement) => void} */
  show(position, at) {
    this.#piles = this.#assign(position);
    for (const [pile, sprites] of Object.entries(this.#piles)) {
      const boxes = at.cards[pile];
      sprites.forEach((sprite, index) => {
        const [box, above] = [boxes[index], boxes.at(index + 2)];
        sprite.show(
          position.piles[pile][index],
          rankSize(box, boxes.at(index + 1)),
          above?.x === box.x && above.y === box.y,
        );
        if (sprite.pile && sprite.pile !== pile) sprite.fly(index);
        sprite.pile = pile;
        if (sprite.held) return;
        sprite.element.style.zIndex = `${index + 1}`;
        sprite.moveTo(box.x, box.y, box.width / at.spots.stock.width);
      });
    }
  }

  /** The card at a place and those on top of it. @param {Place} place */
  from({ pile, index }) {
    return index < 0 ? [] : (this.#piles[pile]?.slice(index) ?? []);
  }

  /** Sends the tableau out from the stock, row by row. @param {Arrangement} at */
  deal(at) {
    if (prefersStillness()) return;
    let delay = 0;
    const { x, y } = at.spots.stock;
    for (let row = 0; row < 7; row++) {
      for (let column = row + 1; column <= 7; column++) {
        const element = this.#piles[`t${column}`].at(row)?.element;
        /** @type {KeyframeAnimationOptions} */
        const timing = { duration: FLIGHT_MS, delay: (delay += DEAL_STEP_MS), easing: "ease-out", fill: "backwards" };
        element?.animate([{ transform: `translate(${x}px, ${y}px) scale(1)`, offset: 0 }], timing);
        const turning = { ...timing, duration: 90, delay: delay + FLIGHT_MS };
        if (row + 1 < column) continue;
        element?.firstElementChild?.animate([{ scale: "1 1", offset: 0 }], turning);
        element?.lastElementChild?.animate([{ scale: "0 1", offset: 0 }], { ...turning, delay: turning.delay + 90 });
      }
    }
  }

  /**
   * Gives each slot a sprite: the one already there, else the one that shows its card, else one that has left a pile.
   * @param {Position} position
   */
  #assign({ piles }) {
    /** @type {Sprite[]} */
    const loose = [];
    /** @type {Record<string, Sprite[]>} */
    const next = {};
    for (const [pile, slots] of Object.entries(piles)) {
      const old = this.#piles[pile] ?? [];
      const changed = old.findIndex(({ slot }, index) => {
        const now = slots.at(index);
        return !now || now.rival !== slot.rival || (now.card && slot.card && now.card !== slot.card);
      });
      next[pile] = changed < 0 ? [...old] : old.slice(0, changed);
      loose.push(...old.slice(next[pile].length).reverse());
    }
    /** @type {((wanted: Slot, had: Slot) => boolean)[]} */
    const preferences = [(wanted, had) => wanted.card !== null && wanted.card === had.card, () => true];
    for (const suits of preferences) {
      for (const [pile, slots] of Object.entries(piles)) {
        slots.forEach((wanted, index) => {
          if (next[pile][index]) return;
          const found = loose.findIndex(({ slot }) => slot.rival === wanted.rival && suits(wanted, slot));
          if (found >= 0) [next[pile][index]] = loose.splice(found, 1);
        });
      }
    }
    for (const sprite of loose) sprite.element.remove();
    for (const [pile, slots] of Object.entries(piles)) slots.forEach((_, index) => (next[pile][index] ??= this.#add()));
    return next;
  }

  #add() {
    const sprite = new Sprite();
    this.element.append(sprite.element);
    return sprite;
  }
}
