/** The plot of a review's chances, with a cursor that follows the replay. The slider under it serves the keyboard. */

import { html, svg } from "./dom.js";

/** @typedef {{step: number, kind: string}} Dot */

const SNAP_PX = 12;

export class Plot {
  element;
  #cursor = html("b");
  #last;

  /**
   * @param {number[]} chances one for each step, from 0 to 1
   * @param {Dot[]} dots
   * @param {(step: number) => void} seek
   */
  constructor(chances, dots, seek) {
    const last = (this.#last = Math.max(1, chances.length - 1));
    const points = chances.map((chance, step) => `${step},${1 - chance}`).join(" ");
    const curve = svg(
      "svg",
      { viewBox: `0 0 ${last} 1`, preserveAspectRatio: "none" },
      svg("polygon", { points: `0,1 ${points} ${chances.length - 1},1` }),
      svg("line", { x1: 0, x2: last, y1: 0.5, y2: 0.5 }),
      svg("polyline", { points }),
    );
    const marks = dots.map(({ step, kind }) => {
      const mark = html("i", { class: kind });
      mark.style.setProperty("--along", `${step / last}`);
      mark.style.setProperty("--up", `${chances[step]}`);
      return mark;
    });
    this.element = html("div", { class: "plot", "aria-hidden": "true" }, curve, this.#cursor, ...marks);

    /** A finger cannot hit one step among hundreds, so a press near a dot goes to it. */
    const seekAt = (/** @type {PointerEvent} */ { clientX }, /** @type {number} */ snapPx) => {
      const { left, right, width } = this.element.getBoundingClientRect();
      const at = (last * (this.element.closest("[dir=rtl]") ? right - clientX : clientX - left)) / width;
      const [nearest] = dots.map(({ step }) => step).sort((a, b) => Math.abs(a - at) - Math.abs(b - at));
      seek((Math.abs(nearest - at) * width) / last < snapPx ? nearest : Math.max(0, Math.round(at)));
    };
    this.element.addEventListener("pointerdown", (event) => {
      this.element.setPointerCapture(event.pointerId);
      seekAt(event, SNAP_PX);
    });
    this.element.addEventListener("pointermove", (event) => {
      if (this.element.hasPointerCapture(event.pointerId)) seekAt(event, SNAP_PX / 2);
    });
  }

  /** @param {number} step */
  point(step) {
    this.#cursor.style.setProperty("--along", `${step / this.#last}`);
  }
}
