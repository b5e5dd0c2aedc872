/** The jack, queen and king from the waist up: 60 units wide and 60 high, standing on the origin. */

import { svg } from "./dom.js";

const [INK, GOLD, SKIN, WHITE, STEEL, RED] = ["#2a2438", "#eeb83f", "#fbe0c3", "#fffdf6", "#cdd7e2", "#c8283a"];

/** @typedef {{robe: string, lining: string, hair: string}} Livery */

/** @type {Record<string, Livery>} */
const LIVERIES = {
  C: { robe: "#1f6558", lining: "#27365c", hair: "#7a4a2b" },
  D: { robe: "#d5482f", lining: "#8c2338", hair: "#b9672d" },
  H: { robe: RED, lining: "#2c4a8c", hair: "#dd9f45" },
  S: { robe: "#2c4a8c", lining: "#232842", hair: "#565169" },
};

/** @type {(d: string, fill?: string) => SVGElement} */
const shape = (d, fill = "none") => svg("path", { d, fill });

/** @type {(cx: number, cy: number, r: number, fill: string, stroke?: string) => SVGElement} */
const dot = (cx, cy, r, fill, stroke) => svg("circle", { cx, cy, r, fill, stroke });

/** @type {(draw: () => SVGElement[]) => SVGElement[]} */
const bothSides = (draw) => [...draw(), svg("g", { transform: "scale(-1 1)" }, ...draw())];

/** @type {(livery: Livery) => SVGElement[]} */
const robes = ({ robe, lining }) => [
  shape("M-29 0C-29-13-24-19-8-23H8C24-19 29-13 29 0Z", robe),
  shape("M-10-22H10L7 0H-7Z", lining),
  ...bothSides(() => [
    shape("M9-22.7L14.5-21.2L11 0H6.5Z", GOLD),
    ...[-16, -10.5, -5].map((y) => dot(9.4 - y / 10 - 0.9, y, 0.8, lining, "none")),
    svg("path", { d: "M24-14.5Q19-9 19.5 0M27-9Q23.5-5 24 0", fill: "none", stroke: GOLD }),
  ]),
];

const head = () => [
  shape("M-3.6-28V-21Q0-17.5 3.6-21V-28Z", SKIN),
  shape("M-8.3-43V-35C-8.3-28.5-4.2-24.5 0-24.5S8.3-28.5 8.3-35V-43Z", SKIN),
  ...bothSides(() => [
    shape("M1.9-38.6Q4-39.9 6.2-38.5"),
    dot(3.9, -36.2, 1, INK, "none"),
    dot(5.2, -32.4, 1.7, "#f5b3a0", "none"),
  ]),
  shape("M.3-36L-1-32.2H.7"),
];

const lips = () => svg("path", { d: "M-2.3-29.3Q0-30.2 2.3-29.3Q0-26.6-2.3-29.3Z", fill: RED, stroke: "none" });

/** @type {Record<string, (livery: Livery) => SVGElement[]>} */
const FIGURES = {
  K: (livery) => [
    ...robes(livery),
    shape("M-9-43C-14-38-11-32-14.5-27Q-13-22-7-24H7Q13-22 14.5-27C11-32 14-38 9-43Z", livery.hair),
    shape("M-9-24.5L-20-20Q-16-11 0-10Q16-11 20-20L9-24.5Z", WHITE),
    ...bothSides(() => [shape("M14.5-19.5l.8 2.4h-1.6ZM9-16.5l.8 2.4h-1.6Z", INK)]),
    ...head(),
    shape("M-8.3-34Q-6-29.5 0-30.5Q6-29.5 8.3-34C9.5-24 5-18.5 0-15C-5-18.5-9.5-24-8.3-34Z", livery.hair),
    shape("M-2.3-28.2H2.3Q0-25-2.3-28.2Z", SKIN),
    ...bothSides(() => [shape("M0-31.2Q3-32 6.5-28.2Q2.5-27.5 0-29.2Z", livery.hair)]),
    shape("M-9-45Q-9-54 0-54T9-45Z", livery.robe),
    shape("M-9.5-44L-13-54L-5.5-48.5L0-56L5.5-48.5L13-54L9.5-44Z", GOLD),
    shape("M-9.8-45H9.8V-41.3H-9.8Z", GOLD),
    ...[dot(-13, -54, 1.4, WHITE), dot(0, -56, 1.5, WHITE), dot(13, -54, 1.4, WHITE)],
    ...[-6, 0, 6].map((x) => dot(x, -43.1, 1.1, livery.robe, "none")),
    shape("M20.8-18V-49L23-55L25.2-49V-18ZM23-48V-18", STEEL),
    shape("M17.5-19.5H28.5V-16.8H24.3V-6H21.7V-16.8H17.5Z", GOLD),
    dot(23, -11.5, 3.2, SKIN),
    dot(0, -5.2, 2.6, GOLD),
  ],
  Q: (livery) => [
    ...robes(livery),
    shape("M-8-45C-16-41-11-32-16-25C-19-19-13-14-8-18H8C13-14 19-19 16-25C11-32 16-41 8-45Z", livery.hair),
    shape("M-10.5-21.5Q-9-10 0-9Q9-10 10.5-21.5L3.6-23.5H-3.6Z", WHITE),
    shape("M-7.5-22.3Q-6-13.5 0-13Q6-13.5 7.5-22.3L3.6-23.5H-3.6Z", SKIN),
    ...head(),
    lips(),
    ...bothSides(() => [shape("M0-44Q3-39.5 8.6-38.5L9.5-44Z", livery.hair), dot(8.9, -30, 1.2, WHITE)]),
    dot(0, -17.3, 1.6, livery.robe),
    shape("M-9-43L-11.5-51Q-7-48-5.5-52.5Q-2.5-48.5 0-55Q2.5-48.5 5.5-52.5Q7-48 11.5-51L9-43Q0-45.5-9-43Z", GOLD),
    ...[dot(-11.5, -51.5, 1.2, WHITE), dot(0, -55.5, 1.4, WHITE), dot(11.5, -51.5, 1.2, WHITE)],
    dot(0, -47.5, 1.4, livery.robe, "none"),
    shape("M22-10Q21-22 23-32"),
    shape("M21.8-21Q23-27 28-26.5Q27-21.5 21.8-21Z", "#4f9a62"),
    ...[0, 1, 2, 3, 4].map((n) => dot(22.5 + 3.1 * Math.sin(n * 1.257), -35 - 3.1 * Math.cos(n * 1.257), 2.4, RED)),
    dot(22.5, -35, 1.8, GOLD),
    dot(22, -10.5, 2.9, SKIN),
    shape("M0-7l2 3-2 3-2-3Z", GOLD),
  ],
  J: (livery) => [
    ...robes(livery),
    shape("M-9-44C-13-39-11-34-12.5-30Q-11-25.5-6-27.5H6Q11-25.5 12.5-30C11-34 13-39 9-44Z", livery.hair),
    ...head(),
    lips(),
    ...bothSides(() => [shape("M0-19.5L4-25L11-22L6-15Z", WHITE)]),
    shape("M2-49C4-57 11-59 17-56.5C14-55.5 14.5-50 5-47Z", WHITE),
    shape("M-10-43C-18-46-12-53.5-2-53S14-48 10-43Z", livery.robe),
    shape("M-10-44.5Q0-47 10-44.5L9.5-40.8Q0-43-9.5-40.8Z", GOLD),
    dot(5, -47.5, 1.8, GOLD),
    ...[-13, -8.5, -4].map((y) => dot(0, y, 1.1, GOLD, "none")),
    shape("M22-42H24V0H22Z", GOLD),
    shape("M23-56Q28-46 24.2-42H21.8Q18-46 23-56ZM23-52V-42", STEEL),
    shape("M19.8-42H26.2V-39.8H19.8Z", livery.robe),
    dot(23, -12, 3.2, SKIN),
  ],
};

/** @param {string} rank */
export const isCourt = (rank) => rank in FIGURES;

/** @type {(rank: string, suit: string, transform: string) => SVGElement} */
export const figure = (rank, suit, transform) =>
  svg(
    "g",
    { transform, stroke: INK, "stroke-width": 0.6, "stroke-linejoin": "round", "stroke-linecap": "round" },
    ...FIGURES[rank](LIVERIES[suit]),
  );
