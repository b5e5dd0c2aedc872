/** Tapping and dragging, by mouse, pen or finger. */

import { pilesUnder } from "./geometry.js";

/** @import { Table } from "./table.js" */
/** @import { Card, Place, Wish } from "./types.js" */

/**
 * @typedef {object} Hands what the pointer and the keyboard act on
 * @property {() => boolean} mayPlay
 * @property {(wish: Wish) => void} ask
 * @property {(card: Card) => string[]} destinations
 * @property {(key: string, card?: Card) => void} say
 */

const DRAG_FROM_PX = 6;
/** A finger that slipped less than this meant to tap. */
const SLIP_PX = 12;
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;
const IN_HAND = 300;

/**
 * Taps are taken from the pointer's own events, since a browser sends no click for one that follows a flick.
 * @type {(table: Table, hands: Hands, signal: AbortSignal) => void}
 */
export function watchPointer(table, hands, signal) {
  const surface = table.targets.element;
  /** @type {PointerEvent | null} */
  let lastCardTap = null;
  let pressed = false;

  /** @type {(place: Place, card?: Card | null) => void} */
  const tap = (place, card = table.cardAt(place)) => {
    if (!hands.mayPlay()) return;
    if (place.pile === "stock") hands.ask({ type: "stock" });
    else if (card) hands.ask({ type: "card", card });
  };

  /** A double tap is one request. Its second half would play the card that the first uncovered. */
  const isEcho = (/** @type {PointerEvent} */ { timeStamp, clientX, clientY }) =>
    lastCardTap !== null &&
    timeStamp - lastCardTap.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(clientX - lastCardTap.clientX, clientY - lastCardTap.clientY) < DOUBLE_TAP_PX;

  surface.addEventListener(
    "pointerdown",
    (press) => {
      const place = table.targets.placeOf(press.target);
      if (!place || !press.isPrimary || press.button !== 0 || !hands.mayPlay()) return;
      const card = table.cardAt(place);
      pressed = true;
      drag(table, hands, place, press, (release) => {
        if (place.pile !== "stock" && isEcho(press)) return;
        lastCardTap = place.pile === "stock" ? null : release;
        tap(place, card);
      });
    },
    { signal },
  );

  // What is left for a click is Enter, and assistive technology that sends no pointer events.
  surface.addEventListener(
    "click",
    ({ target, detail }) => {
      const place = table.targets.placeOf(target);
      if (place && !(pressed && detail)) tap(place);
      pressed = false;
    },
    { signal },
  );
}

/**
 * Follows one press to its end.
 * @type {(table: Table, hands: Hands, place: Place, press: PointerEvent, onTap: (release: PointerEvent) => void) => void}
 */
function drag(table, hands, place, press, onTap) {
  const [card, run] = [table.cardAt(place), table.sprites.from(place)];
  const boxes = table.arrangement?.cards[place.pile].slice(place.index) ?? [];
  // The host page may have scaled the board.
  const zoom = table.element.getBoundingClientRect().width / table.element.offsetWidth;
  const pressed = new AbortController();
  let [dx, dy, lifted] = [0, 0, false];

  /** @param {boolean} held */
  const hold = (held) => {
    run.forEach((sprite, n) => {
      sprite.held = sprite.element.classList.toggle("held", held);
      if (held) sprite.element.style.zIndex = `${IN_HAND + n}`;
      else sprite.fly(place.index + n);
    });
  };

  /** @param {PointerEvent} event */
  const move = (event) => {
    [dx, dy] = [(event.clientX - press.clientX) / zoom, (event.clientY - press.clientY) / zoom];
    if (!card || (!lifted && Math.hypot(dx, dy) < DRAG_FROM_PX)) return;
    if (!lifted) {
      lifted = true;
      hold(true);
      table.targets.element.setPointerCapture(event.pointerId);
    }
    run.forEach((sprite, n) => sprite.moveTo(boxes[n].x + dx, boxes[n].y + dy));
  };

  /** @param {PointerEvent} event */
  const release = (event) => {
    pressed.abort();
    if (lifted) hold(false);
    const stillOver = !lifted && event.composedPath().some((node) => table.targets.placeOf(node)?.pile === place.pile);
    if (event.type === "pointerup" && (stillOver || Math.hypot(dx, dy) < SLIP_PX)) {
      onTap(event);
    } else if (event.type === "pointerup" && card && table.arrangement && hands.mayPlay()) {
      const under = pilesUnder(table.arrangement, { ...boxes[0], x: boxes[0].x + dx, y: boxes[0].y + dy });
      const onto = under.filter((pile) => pile !== place.pile);
      if (onto.length) hands.ask({ type: "card", card, onto });
    }
    if (lifted) table.show();
  };

  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    const handle = type === "pointermove" ? move : release;
    const options = { signal: pressed.signal, capture: true };
    addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), options);
  }
}
