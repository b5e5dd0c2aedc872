/** After a win, the player's cards leave their piles and wheel around the result, under confetti. */

import { html, prefersStillness } from "./dom.js";

/** @import { Table } from "./table.js" */

const COLOURS = ["#f6c445", "#ef5b5b", "#fffdf6", "#5bc0eb", "#9be564"];
const STEPS = 48;
const LAUNCH_MS = 650;

/**
 * Runs for some seconds and comes to rest. `signal` puts the cards back.
 * @type {(table: Table, signal: AbortSignal) => void}
 */
export function celebrate(table, signal) {
  const at = table.arrangement;
  if (!at || prefersStillness()) return;
  const piles = Object.keys(at.spots);
  const cards = piles
    .flatMap((pile) => table.sprites.from({ pile, index: 0 }).toReversed())
    .filter(({ slot }) => !slot.rival);
  const card = at.spots.stock;
  const across = Math.min(at.width - card.height, at.height * 1.45) / 2;
  const down = Math.min(at.height - card.height - 16, at.width * 1.3) / 2;

  /** @param {number} turns */
  const onWheel = (turns) => {
    const [sin, cos] = [Math.sin(turns * 2 * Math.PI), Math.cos(turns * 2 * Math.PI)];
    const [x, y] = [(at.width - card.width) / 2 + across * sin, (at.height - card.height) / 2 - down * cos];
    const centred = `translate(50%, 50%) rotate(${turns}turn) scale(.85) translate(-50%, -50%)`;
    return { transform: `translate(${x}px, ${y}px) ${centred}` };
  };

  const animations = cards.flatMap(({ element }, n) => {
    const start = -n / cards.length;
    const path = Array.from({ length: STEPS + 1 }, (_, step) => onWheel(start + step / STEPS));
    const delay = 250 + (n % 13) * 70 + Math.floor(n / 13) * 18;
    const zIndex = 200 - n;
    return [
      element.animate([{ ...path[0], zIndex }], {
        delay,
        duration: LAUNCH_MS,
        easing: "ease-in-out",
        fill: "forwards",
      }),
      element.animate(path, { delay: 1850, duration: 9000, easing: "ease-in-out", fill: "forwards" }),
    ];
  });

  const confetti = html("div", { class: "confetti", "aria-hidden": "true" });
  for (let n = 0; n < 70; n++) {
    const piece = confetti.appendChild(html("i"));
    Object.assign(piece.style, { left: `${Math.random() * 100}%`, background: COLOURS[n % COLOURS.length] });
    const landing = `translate(${(Math.random() - 0.5) * 160}px, ${at.height + 40}px) rotate3d(1, ${Math.random()}, .4, 1500deg)`;
    piece.animate(
      { transform: ["translate(0, 0) rotate3d(1, 1, .4, 0deg)", landing] },
      { delay: Math.random() * 2200, duration: 2200 + Math.random() * 1800 },
    );
  }
  table.element.append(confetti);
  table.element.classList.add("celebrating");

  // The wheel fits only the size that it was made for.
  const resizing = new ResizeObserver(() => table.element.clientWidth !== at.width && stop());
  const stop = () => {
    resizing.disconnect();
    for (const animation of animations) animation.cancel();
    confetti.remove();
    table.element.classList.remove("celebrating");
  };
  resizing.observe(table.element);
  signal.addEventListener("abort", stop);
}
