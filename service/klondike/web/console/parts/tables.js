/** Tables, and those that fetch their rows a page at a time. */

import { fill, html } from "../dom.js";
import { count } from "../format.js";
import { button, note } from "./layout.js";

/** @import { Child } from "../dom.js" */

/**
 * @template Row
 * @typedef {[heading: string, cell: (row: Row) => Child, kind?: "number" | "tight"]} Column
 */

/** @type {<Row>(row: Row, columns: Column<Row>[]) => HTMLElement} */
const rowOf = (row, columns) =>
  html(
    "tr",
    { tabindex: -1 },
    columns.map(([, cell, kind]) => html("td", { class: kind }, cell(row))),
  );

/** @type {<Row>(label: string, rows: Row[], columns: Column<Row>[]) => HTMLElement} */
export function table(label, rows, columns) {
  const headings = columns.map(([heading, , kind]) => html("th", { scope: "col", class: kind }, heading));
  const body = html(
    "tbody",
    {},
    rows.map((row) => rowOf(row, columns)),
  );
  const element = html("table", { "aria-label": label }, html("thead", {}, html("tr", {}, headings)), body);
  return html("div", { class: "scroller", role: "group", "aria-label": label, tabindex: 0 }, element);
}

/**
 * A table that says how much it shows, and offers the rest.
 * @template Row
 * @param {object} list
 * @param {string} list.label
 * @param {Child} list.empty
 * @param {(offset: number) => Promise<{rows: Row[], more: boolean, total?: number}>} list.page
 * @param {(row: Row) => string} list.idOf so that a row that moves between two pages is shown once
 * @param {Column<Row>[]} list.columns
 */
export async function pagedTable({ label, empty, page, idOf, columns }) {
  const [element, foot, seen] = [table(label, [], columns), html("div", { class: "row more" }), new Set()];
  let offset = 0;
  async function extend() {
    const { rows, more, total } = await page(offset);
    offset += rows.length;
    const added = rows.filter((row) => !seen.has(idOf(row)) && seen.add(idOf(row))).map((row) => rowOf(row, columns));
    element.querySelector("tbody")?.append(...added);
    const shown = count(seen.size);
    const partly = total === undefined ? `Showing the first ${shown}.` : `Showing ${shown} of ${count(total)}.`;
    const showMore = async () => (await extend())?.focus();
    fill(foot, note(more ? partly : `${shown} in all.`), more && button("Show more", showMore));
    return added.at(0);
  }
  await extend();
  return seen.size ? html("div", {}, element, foot) : html("p", { class: "empty" }, empty);
}
