/** Buttons that save a table as a file. */

import { button, download, downloadCsv } from "./layout.js";

/** Of words alone, so that any title will do. @param {string} text */
const fileName = (text) => text.match(/[\p{L}\p{M}\p{N}_]+/gu)?.join("-") ?? "";

/**
 * @param {() => string | Promise<string>} name says what the file is. It is asked just before the file is read.
 * @param {(format: any) => Promise<string | Blob>} read
 */
export function downloadButtons(name, read) {
  /** @param {"xlsx" | "csv"} format */
  async function save(format) {
    const [stem, content] = [fileName(await name()), await read(format)];
    if (typeof content === "string") downloadCsv(stem, content);
    else download(`${stem}.xlsx`, content.type, content);
  }
  return [button("Download for Excel", () => save("xlsx")), button("Download CSV", () => save("csv"))];
}
