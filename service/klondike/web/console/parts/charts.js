/** Line charts in SVG. Each screen also gives a chart's numbers as a table. */

import { html, svg } from "../dom.js";

/** @typedef {{name: string, points: [x: number, y: number][], dots?: boolean, steps?: boolean}} Line */

const MARGIN = { left: 52, right: 26, top: 12, bottom: 28 };

/** Round values from 0 to at least `most`. @param {number} most */
function ticksUpTo(most) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / 4 || 1)));
  const step = power * ([1, 2, 5].find((factor) => factor * power * 5 >= most) ?? 10);
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, place) => place * step);
}

/**
 * @param {object} chart
 * @param {string} chart.label
 * @param {Line[]} chart.lines
 * @param {number} chart.xMost
 * @param {[x: number, text: string][]} chart.xTicks
 * @param {(y: number) => string} chart.yText
 * @param {[width: number, height: number]} chart.size
 * @param {(x: number) => void} [chart.point] called as the pointer moves over it
 * @param {(x: number) => void} [chart.pick] called on a click
 */
export function lineChart({ label, lines, xMost, xTicks, yText, size: [width, height], point, pick }) {
  const [left, right, top, bottom] = [MARGIN.left, width - MARGIN.right, MARGIN.top, height - MARGIN.bottom];
  const yTicks = ticksUpTo(Math.max(0, ...lines.flatMap(({ points }) => points.map(([, y]) => y))));
  const across = (/** @type {number} */ x) => left + ((right - left) * x) / (xMost || 1);
  const up = (/** @type {number} */ y) => bottom - ((bottom - top) * y) / yTicks[yTicks.length - 1];

  const drawn = lines.map(({ points, dots, steps }, place) => {
    const path = points.map(
      ([x, y], n) => `${!n ? "M" : steps ? "H" : "L"}${across(x)}${n && steps ? "V" : " "}${up(y)}`,
    );
    const marks = dots ? points.map(([x, y]) => svg("circle", { cx: across(x), cy: up(y), r: 2 })) : [];
    return svg("g", { class: `line line-${place}` }, svg("path", { d: path.join("") }), marks);
  });
  const cursor = svg("line", { class: "cursor", y1: top, y2: bottom, visibility: "hidden" });

  /** @type {(tell?: (x: number) => void) => ((event: PointerEvent) => void) | undefined} */
  const withX = (tell) =>
    tell &&
    ((event) => {
      const box = picture.getBoundingClientRect();
      const share = (((event.clientX - box.left) / box.width) * width - left) / (right - left);
      tell(Math.min(1, Math.max(0, share)) * xMost);
    });

  const picture = svg(
    "svg",
    {
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": label,
      pointermove: withX(point),
      click: withX(pick ?? point),
    },
    yTicks.map((y) => [
      svg("line", { class: "rule", x1: left, x2: right, y1: up(y), y2: up(y) }),
      svg("text", { x: left - 8, y: up(y) + 4, "text-anchor": "end" }, yText(y)),
    ]),
    xTicks.map(([x, text]) => svg("text", { x: across(x), y: height - 8, "text-anchor": "middle" }, text)),
    cursor,
    drawn,
  );
  const keys = lines.map(({ name }, place) => {
    const sample = svg("g", { class: `line line-${place}` }, svg("path", { d: "M0 4H24" }));
    return html("span", {}, svg("svg", { width: 24, height: 8, "aria-hidden": "true" }, sample), name);
  });
  return {
    element: html("figure", { class: "chart" }, picture, html("figcaption", {}, keys)),
    /** Puts the cursor there. @param {number} x */
    mark(x) {
      for (const end of ["x1", "x2"]) cursor.setAttribute(end, String(across(x)));
      cursor.removeAttribute("visibility");
    },
  };
}
