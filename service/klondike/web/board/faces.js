/** Card faces, 100 units by 140: the traditional design, and a bold one for small cards. */

import { figure, isCourt } from "./courts.js";
import { svg } from "./dom.js";
import { pip, rankMark } from "./glyphs.js";

/** @type {(...rows: number[]) => number[][]} */
const sides = (...rows) => rows.flatMap((y) => [33, 67].map((x) => [x, y]));

/** @type {(...rows: number[]) => number[][]} */
const middle = (...rows) => rows.map((y) => [50, y]);

/** @type {Record<string, number[][]>} */
const PIPS = {
  2: middle(33, 107),
  3: middle(33, 70, 107),
  4: sides(33, 107),
  5: [...sides(33, 107), ...middle(70)],
  6: sides(33, 70, 107),
  7: [...sides(33, 70, 107), ...middle(51.5)],
  8: [...sides(33, 70, 107), ...middle(51.5, 88.5)],
  9: [...sides(31, 57, 83, 109), ...middle(70)],
  T: [...sides(31, 57, 83, 109), ...middle(44, 96)],
};

/** @type {(rank: string, suit: string) => SVGElement[]} */
function centre(rank, suit) {
  if (isCourt(rank)) {
    const frame = { x: 21, y: 12, width: 58, height: 116, rx: 3 };
    return [
      svg("rect", { ...frame, fill: "#faf1d9", stroke: "#c9a24a", "stroke-width": 0.8 }),
      figure(rank, suit, "translate(50 70) scale(.97)"),
      figure(rank, suit, "translate(50 70) scale(-.97)"),
      svg("path", {
        d: "M22 68.5h56v3H22ZM50 65l5 5-5 5-5-5Z",
        fill: "#eeb83f",
        stroke: "#2a2438",
        "stroke-width": 0.5,
      }),
    ];
  }
  if (rank !== "A") return PIPS[rank].map(([x, y]) => pip(suit, x, y, PIPS[rank].length > 8 ? 18 : 20, y > 70));
  const ring = { cx: 50, cy: 70, fill: "none", stroke: "#c9a24a" };
  return [
    svg("circle", { ...ring, r: 30, "stroke-width": 0.8 }),
    svg("circle", { ...ring, r: 33, "stroke-width": 1.6, "stroke-dasharray": "0 4.32", "stroke-linecap": "round" }),
    pip(suit, 50, suit === "H" ? 72 : 69, 40),
  ];
}

/** The suit is beside the rank and under it, to show whichever way a pile is spread. */
function traditional(/** @type {string} */ rank, /** @type {string} */ suit) {
  const corners = () => [rankMark(rank, 11, 6.5, 14), pip(suit, 11, 30, 12), pip(suit, 89, 13, 13.5)];
  return [...centre(rank, suit), ...corners(), svg("g", { transform: "rotate(180 50 70)" }, ...corners())];
}

/** @type {(rank: string, suit: string, size: number) => SVGElement[]} */
const bold = (rank, suit, size) => [
  isCourt(rank) ? figure(rank, suit, "translate(54 139) scale(1.45)") : pip(suit, 59, 99, 62),
  rankMark(rank, rank === "T" ? 24 : 22, size < 33 ? 4.5 : 9, size),
  pip(suit, 76, (size < 33 ? 4.5 : 9) + size / 2, size + 2),
  pip(suit, 16, 61, 19),
];

/** @param {string} suit */
const ink = (suit) => `${"DH".includes(suit) ? "red" : "black"} suit-${suit}`;

/** With a `rankSize`, the bold design. @type {(card: string, rankSize: number) => SVGElement} */
export const face = ([rank, suit], rankSize) =>
  svg(
    "svg",
    { viewBox: "0 0 100 140", class: ink(suit) },
    ...(rankSize ? bold(rank, suit, rankSize) : traditional(rank, suit)),
  );

/** Only the rank and suit, for a list of cards. @param {string} card */
export const chip = ([rank, suit]) =>
  svg("svg", { viewBox: "0 0 24 44", class: ink(suit) }, rankMark(rank, 11.5, 4, 16), pip(suit, 12, 32.5, 16));

/** What an empty pile is waiting for. @param {string} mark a suit or a rank */
export const emblem = (mark) =>
  svg("svg", { viewBox: "0 0 100 140" }, "CDHS".includes(mark) ? pip(mark, 50, 70, 46) : rankMark(mark, 50, 52, 36));
