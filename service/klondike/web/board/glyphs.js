/** Suits, ranks and icons as paths, so that they look the same whatever fonts a device has. */

import { svg } from "./dom.js";

/** Each is about 20 units across, centred on the origin. @type {Record<string, string>} */
const SUITS = {
  C: `M0-10a4.7 4.7 0 0 1 3.3 8A4.7 4.7 0 1 1 .9 4C1 6.8 1.8 8.7 3.5 10h-7C-1.8 8.7-1 6.8-.9 4
      A4.7 4.7 0 1 1-3.3-2A4.7 4.7 0 0 1 0-10Z`,
  D: "M0-10.5Q3.6-4.7 8.3 0Q3.6 4.7 0 10.5Q-3.6 4.7-8.3 0Q-3.6-4.7 0-10.5Z",
  H: `M0 10C-2.5 5.5-9.5 1.5-9.5-4.2C-9.5-7.2-7.3-9.3-4.8-9.3C-2.4-9.3-.6-7.7 0-5.2
      C.6-7.7 2.4-9.3 4.8-9.3C7.3-9.3 9.5-7.2 9.5-4.2C9.5 1.5 2.5 5.5 0 10Z`,
  S: `M0-10.5C2.5-6 9-2.5 9 2.5C9 5.2 7 6.8 4.8 6.8C3.1 6.8 1.6 5.9.8 4.5C1 7 1.8 8.8 3.4 10
      H-3.4C-1.8 8.8-1 7-.8 4.5C-1.6 5.9-3.1 6.8-4.8 6.8C-7 6.8-9 5.2-9 2.5C-9-2.5-2.5-6 0-10.5Z`,
};

/** Pen strokes, 14 units wide and 20 high. @type {Record<string, string>} */
const RANKS = {
  A: "M0 20L7 0L14 20M2.6 14H11.4",
  2: "M1.2 5.2C1.2 2 3.6 0 7 0S12.8 2 12.8 5.3C12.8 10.5 3 14 1 20H13.2",
  3: "M1.5 3.5C2.5 1.2 4.5 0 7 0C10.2 0 12.2 2 12.2 4.7S10 9.4 6 9.4C10.5 9.4 13 11.4 13 14.6S10.5 20 7 20C4 20 1.8 18.6 1 16.2",
  4: "M10.3 20V0L.3 14.3H14",
  5: "M12 0H3L1.8 9.3C3.2 8 5 7.4 7 7.4C10.6 7.4 13 10 13 13.6S10.4 20 6.8 20C4 20 2 18.8 1 16.5",
  6: "M11.8 1.8Q10.2 0 7.6 0C3.2 0 1 4.2 1 11C1 17 3.2 20 7.1 20A5.9 6 0 1 0 1.2 14",
  7: "M1 0H13C8.5 6 6 12.5 5.3 20",
  8: "M7 9.2A5.2 4.6 0 0 1 7 0A5.2 4.6 0 0 1 7 9.2A6 5.4 0 0 0 7 20A6 5.4 0 0 0 7 9.2",
  9: "M2.2 18.2Q3.8 20 6.4 20C10.8 20 13 15.8 13 9C13 3 10.8 0 6.9 0A5.9 6 0 1 0 12.8 6",
  T: "M-1 2.3L1.5 0V20M12 0C8.5 0 7.2 4 7.2 10S8.5 20 12 20S16.8 16 16.8 10S15.5 0 12 0Z",
  J: "M6.5 0H12V14C12 18 9.8 20 6.7 20S1.5 18.2 1.3 15",
  Q: "M7 0C2.5 0 0 4 0 10S2.5 20 7 20S14 16 14 10S11.5 0 7 0ZM8 14L14.5 21.5",
  K: "M1.5 0V20M13 0L1.5 12.5M5.8 8.5L13.7 20",
};

/** Pen strokes on a 24-unit square. */
const ICONS = {
  new: "M12 5v14M5 12h14",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  hint: "M9.5 21h5M9 17c0-3-3.5-4-3.5-8a6.5 6.3 0 0 1 13 0c0 4-3.5 5-3.5 8Z",
  finish: "M4 6l7 6-7 6ZM13 6l7 6-7 6Z",
  resign: "M6 21V4h12l-3 4.5 3 4.5H6",
  pass: "M4 12h15M13 6l6 6-6 6",
  help: "M8.3 8.5A3.8 3.7 0 1 1 14 11.6c-1.3.8-2 1.5-2 3M12 19v.1",
  recycle: "M19.5 12A7.5 7.5 0 1 1 17 6.4M17.8 2.5v4.5h-4.5",
  spent: "M7 7l10 10M17 7L7 17",
  first: "M6 6v12M18 6l-7 6 7 6",
  back: "M15 6l-7 6 7 6",
  forward: "M9 6l7 6-7 6",
  play: "M8 5l11 7-11 7Z",
  pause: "M8 5v14M16 5v14",
  more: "M4 7h16M4 12h16M4 17h16",
  result: "M7 4h10v5a5 5 0 0 1-10 0ZM12 14v6M8 20h8M7 6H4c0 3 1 5 3.5 5M17 6h3c0 3-1 5-3.5 5",
};

/** @typedef {keyof typeof ICONS} IconName */

const PEN = { fill: "none", stroke: "currentColor", "stroke-linecap": "round", "stroke-linejoin": "round" };

/** @type {(suit: string, x: number, y: number, size: number, upsideDown?: boolean) => SVGElement} */
export const pip = (suit, x, y, size, upsideDown = false) =>
  svg("path", {
    d: SUITS[suit],
    fill: "currentColor",
    stroke: "none",
    transform: `translate(${x} ${y}) scale(${size / 20}) rotate(${upsideDown ? 180 : 0})`,
  });

/** Centred on `x`, with its top at `y`. @type {(rank: string, x: number, y: number, height: number) => SVGElement} */
export const rankMark = (rank, x, y, height) =>
  svg("path", {
    ...PEN,
    d: RANKS[rank],
    "stroke-width": 3.5,
    transform: `translate(${x} ${y}) scale(${height / 20}) translate(-7 0)`,
  });

/** @param {IconName} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", "data-icon": name, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { ...PEN, d: ICONS[name], "stroke-width": 2 }),
  );
