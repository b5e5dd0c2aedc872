/** Playing the table by keyboard. Enter needs no code here: it clicks the focused card. */

import { isFoundation, isRivals, TABLEAU } from "./position.js";

/** @import { Hands } from "./pointer.js" */
/** @import { Table } from "./table.js" */
/** @import { Card, Place } from "./types.js" */

/** @type {(table: Table, place: Place, key: string) => Place | undefined} */
function neighbour({ arrangement, targets }, { pile, index }, key) {
  if (!arrangement) return undefined;
  const { spots } = arrangement;
  const piles = Object.keys(spots)
    .filter((name) => !isRivals(name))
    .sort((a, b) => spots[a].y - spots[b].y || spots[a].x - spots[b].x);
  const step = key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1;
  if (key === "ArrowLeft" || key === "ArrowRight") {
    return { pile: piles[(piles.indexOf(pile) + step + piles.length) % piles.length], index: -1 };
  }
  const within = targets.placesIn(pile).find((place) => index >= 0 && place.index === index + step);
  const distance = (/** @type {string} */ name) => Math.abs(spots[name].x - spots[pile].x);
  const [beyond] = piles
    .filter((name) => (spots[name].y - spots[pile].y) * step > 0)
    .sort((a, b) => distance(a) - distance(b));
  return within ?? (beyond ? { pile: beyond, index: -1 } : undefined);
}

/** @type {(table: Table, hands: Hands, signal: AbortSignal) => void} */
export function watchKeyboard(table, hands, signal) {
  /** @type {Card | null} */
  let picked = null;

  const letGo = () => {
    if (picked) table.mark();
    picked = null;
  };

  /** @type {(card: Card, onto: string[]) => void} */
  const put = (card, onto) => {
    letGo();
    hands.ask({ type: "card", card, onto });
  };

  /** @type {(key: string, place: Place) => boolean} whether the key was used */
  const press = (key, place) => {
    const card = picked ?? table.cardAt(place);
    if (key.startsWith("Arrow")) {
      table.targets.focus(neighbour(table, place, key));
    } else if (!hands.mayPlay()) {
      return false;
    } else if (picked && (key === "Escape" || key === " " || key === "Enter")) {
      if (key !== "Escape" && place.pile !== table.placeOf(picked)?.pile && /^[tf]/.test(place.pile))
        put(picked, [place.pile]);
      else hands.say("putBack");
      letGo();
    } else if (key === " " && card) {
      picked = card;
      table.mark(place, hands.destinations(card));
      hands.say("pickedUp", card);
    } else if (card && TABLEAU.includes(`t${key}`)) {
      put(card, [`t${key}`]);
    } else if (card && key.toLowerCase() === "f") {
      put(card, Object.keys(table.position?.piles ?? {}).filter(isFoundation));
    } else {
      if (key.length === 1) letGo();
      return false;
    }
    return true;
  };

  const surface = table.targets.element;
  surface.addEventListener(
    "keydown",
    (event) => {
      const place = table.targets.placeOf(event.target);
      if (place && !event.ctrlKey && !event.metaKey && !event.altKey && press(event.key, place)) event.preventDefault();
    },
    { signal },
  );
  // Some browsers click a button when Space comes up, even if its going down was prevented.
  surface.addEventListener(
    "keyup",
    (event) => {
      if (event.key === " " && table.targets.placeOf(event.target)?.pile !== "stock") event.preventDefault();
    },
    { signal },
  );
  surface.addEventListener("pointerdown", letGo, { signal });
}
