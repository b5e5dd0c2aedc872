/** Where every pile and card lies on a table of a given size. */

import { RIVAL, TABLEAU } from "./position.js";

/** @import { Box, Position, Spot } from "./types.js" */

const ASPECT = 1.4;
const WIDEST_CARD = 132;
/** In columns: what sets a match's stock and waste apart from the tableau beside them. */
const APART = 0.3;

/** Below this width a card has the bold face, whose rank needs more room. @param {Box} box */
const isSmall = (box) => box.width < 68;

/**
 * The height of a small card's rank, in hundredths of its width: as large as shows above the card that lies on it.
 * @type {(box: Box, next?: Box) => number} 0 for a card that is large enough for the traditional face
 */
export function rankSize(box, next) {
  if (!isSmall(box)) return 0;
  const showing = next && next.y > box.y ? (100 * (next.y - box.y)) / box.width : Infinity;
  return showing >= 46 ? 33 : ([29, 25, 21, 18].find((size) => size + 7 <= showing) ?? 15);
}

/**
 * Equal columns, centred in `area`, of cards as large as let `cardsHigh` of them fit its height.
 * @param {Box} area
 * @param {number} columns
 * @param {number} cardsHigh
 */
function grid(area, columns, cardsHigh) {
  const tightest = area.width < 600 ? 0.075 : 0.14;
  const fitting = Math.min(area.width / (columns + (columns + 1) * tightest), area.height / cardsHigh / ASPECT);
  const width = Math.max(1, Math.floor(Math.min(fitting, WIDEST_CARD)));
  const height = Math.round(width * ASPECT);
  const gap = Math.min((area.width - columns * width) / (columns + 1), width * 0.3);
  const left = area.x + (area.width - columns * width - (columns - 1) * gap) / 2;
  const margin = Math.max(6, Math.round(width * 0.13));

  /** @type {(column: number, y: number) => Spot} */
  const spot = (column, y) => ({ x: Math.round(left + column * (width + gap)), y, width, height, reach: 0 });
  /** @type {(column: number, y: number) => Spot} */
  const hanging = (column, y) => ({
    ...spot(column, y),
    spread: "down",
    reach: Math.max(0, area.y + area.height - y - height - 4),
  });
  return { spot, hanging, width, top: area.y + margin, row: height + margin + 2 };
}

/** A phone on its side has no height for two rows, so the stock and foundations flank the tableau. @param {Box} area */
const isLow = (area) => area.height < 400 && area.width > area.height * 1.3;

/** @type {(area: Box, foundations: number, leftHanded: boolean) => Record<string, Spot>} */
function flanked(area, foundations, leftHanded) {
  const { spot, hanging, top, row } = grid(area, 10, foundations > 4 ? 4.7 : 3.9);
  const [stock, tableau, home] = leftHanded ? [9, 2, 0] : [0, 1, 8];
  /** @type {Record<string, Spot>} */
  const spots = { stock: spot(stock, top), waste: hanging(stock, top + row) };
  for (let n = 0; n < foundations; n++) spots[`f${n + 1}`] = spot(home + (n % 2), top + row * (n >> 1));
  TABLEAU.forEach((pile, n) => (spots[pile] = hanging(tableau + n, top)));
  return spots;
}

/** @type {(area: Box, leftHanded: boolean, draw: number) => Record<string, Spot>} */
function solo(area, leftHanded, draw) {
  if (isLow(area)) return flanked(area, 4, leftHanded);
  const { spot, hanging, width, top, row } = grid(area, 7, 4.3);
  const [stock, waste, home] = leftHanded ? [6, draw > 1 ? 4.15 : 5, 0] : [0, 1, 3];
  /** @type {Record<string, Spot>} */
  const spots = { stock: spot(stock, top), waste: { ...spot(waste, top), spread: "right", reach: width * 0.9 } };
  for (const n of [0, 1, 2, 3]) spots[`f${n + 1}`] = spot(home + n, top);
  TABLEAU.forEach((pile, n) => (spots[pile] = hanging(n, top + row)));
  return spots;
}

/**
 * The player's side of a match, under the shared foundations.
 * @type {(area: Box, leftHanded: boolean) => Record<string, Spot>}
 */
function nearSide(area, leftHanded) {
  const { spot, hanging, top, row } = grid(area, 8 + APART, 4.3);
  const [stock, tableau] = leftHanded ? [7 + APART, 0] : [0, 1 + APART];
  /** @type {Record<string, Spot>} */
  const spots = { stock: spot(stock, top + row), waste: hanging(stock, top + 2 * row) };
  for (let n = 0; n < 8; n++) spots[`f${n + 1}`] = spot(n + APART / 2, top);
  TABLEAU.forEach((pile, n) => (spots[pile] = hanging(tableau + n, top + row)));
  return spots;
}

/** The other seat is drawn smaller: beside the player on a wide table, and across from them on a tall one. */
function double(/** @type {Box} */ area, /** @type {boolean} */ leftHanded) {
  const wide = area.width > area.height * 1.15;
  const [split, band] = [Math.round(area.width * (isLow(area) ? 0.75 : 0.68)), Math.round(area.height * 0.27)];
  const near = wide ? { ...area, width: split } : { ...area, y: band, height: area.height - band };
  const spots = isLow(area) ? flanked(near, 8, leftHanded) : nearSide(near, leftHanded);

  const corner = wide
    ? { x: split, y: 8, width: area.width - split - 10, height: area.height - 18 }
    : { x: 4, y: 4, width: area.width - 8, height: band - 4 };
  const inside = { x: corner.x + 4, y: corner.y + 20, width: corner.width - 8, height: corner.height - 20 };
  const far = wide ? grid(inside, 7, 4.3) : grid(inside, 10, 2.3);
  spots[`${RIVAL}stock`] = far.spot(0, far.top);
  spots[`${RIVAL}waste`] = { ...far.spot(1, far.top), spread: "right", reach: far.width * 0.9 };
  TABLEAU.forEach((pile, n) => {
    spots[RIVAL + pile] = wide ? far.hanging(n, far.top + far.row) : far.hanging(n + 3, far.top);
  });
  return { spots, corner };
}

/**
 * How far each card lies from its pile's first. A long pile closes up, face-down cards first, to stay on the table.
 * @type {(position: Position, pile: string, spot: Spot) => number[]}
 */
function offsets({ piles, fans }, pile, spot) {
  const slots = piles[pile];
  if (!spot.spread) return slots.map(() => 0);
  const [bold, plain] = spot.spread === "down" ? [0.52, 0.25] : [0.45, 0.22];
  const legible = spot.width * (isSmall(spot) ? bold : plain);
  // Where there is room, cards lie further apart and are easier to hit.
  const open = spot.spread === "down" ? Math.min(legible * 1.45, Math.max(legible, spot.reach / 11)) : legible;
  if (pile in fans) {
    const step = Math.min(open, spot.reach / 2);
    return slots.map((_, index) => Math.max(0, index - Math.max(0, slots.length - fans[pile])) * step);
  }
  const hidden = slots.slice(0, -1).filter(({ card }) => !card).length;
  const shown = Math.max(0, slots.length - 1 - hidden);
  const roomy = Math.min(Math.max(spot.width * 0.14, spot.reach / 48), (spot.reach - shown * legible) / (hidden || 1));
  const closed = Math.max(roomy, Math.min(spot.width * 0.045, spot.reach / 24));
  const step = Math.min(open, (spot.reach - hidden * closed) / (shown || 1));
  return slots.map((_, index) => Math.min(index, hidden) * closed + Math.max(0, index - hidden) * step);
}

/**
 * @param {Position} position
 * @param {number} width
 * @param {number} height
 * @param {boolean} leftHanded puts the stock on the other side. The piles keep their order, as their keys do.
 */
export function arrange(position, width, height, leftHanded = false) {
  const area = { x: 0, y: 0, width, height };
  const { spots, corner } = position.double
    ? double(area, leftHanded)
    : { spots: solo(area, leftHanded, position.rules.draw), corner: null };
  /** @type {Record<string, Box[]>} */
  const cards = {};
  for (const [pile, spot] of Object.entries(spots)) {
    const axis = spot.spread === "right" ? "x" : "y";
    cards[pile] = offsets(position, pile, spot).map((offset) => ({ ...spot, [axis]: spot[axis] + Math.round(offset) }));
  }
  return { spots, cards, corner, width, height };
}

/** @typedef {ReturnType<typeof arrange>} Arrangement */

/** The piles that a dragged card lies over, the most covered first. @type {(at: Arrangement, box: Box) => string[]} */
export function pilesUnder({ spots }, box) {
  /** @type {(a: number, aSize: number, b: number, bSize: number) => number} */
  const shared = (a, aSize, b, bSize) => Math.max(0, Math.min(a + aSize, b + bSize) - Math.max(a, b));
  /** @param {string} pile */
  const cover = (pile) => {
    const { x, y, width, height, reach } = spots[pile];
    return shared(x, width, box.x, box.width) * shared(y, height + reach, box.y, box.height);
  };
  const targets = Object.keys(spots).filter((pile) => /^[tf]\d$/.test(pile) && cover(pile) > 0);
  return targets.sort((a, b) => cover(b) - cover(a));
}
