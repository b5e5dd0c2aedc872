/** Questions that must be answered before the page goes on. */

import { html } from "../board/dom.js";
import { t } from "./service.js";

/** Resolves to the place of the button that was pressed, or to -1 for Escape. @type {(text: string, labels: string[]) => Promise<number>} */
function choose(text, labels) {
  let chosen = -1;
  const buttons = labels.map((label, place) => {
    const click = () => {
      chosen = place;
      dialog.close();
    };
    return html("button", { type: "button", class: place === labels.length - 1 && "main", click }, label);
  });
  const dialog = html("dialog", { "aria-label": text }, html("p", {}, text), html("div", { class: "row" }, ...buttons));
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(chosen);
    }),
  );
}

/** @type {(question: string, yes: string) => Promise<boolean>} */
export const ask = async (question, yes) => (await choose(question, [t("page.cancel"), yes])) === 1;

/** @param {string} text */
export const tell = (text) => choose(text, [t("close")]);
