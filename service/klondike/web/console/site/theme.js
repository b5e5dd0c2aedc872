/** The site's colours and pictures on a live board. */

import { html } from "../dom.js";
import { fieldGrid, textField } from "../parts/fields.js";
import { form } from "../parts/forms.js";
import { newBoard } from "../parts/game.js";
import { card, columns, stack, toast } from "../parts/layout.js";
import { api } from "../service.js";
import { siteScreen } from "./frame.js";
import { logoAddress, logoUpload } from "./logo.js";
import { linesToPaste } from "./paste.js";

/** @import { Schemas } from "../../client/index.js" */

/** Each with its label, the board's property, and its explanation. @type {[keyof Schemas["Theme"], string, string, string][]} */
const PARTS = [
  ["felt", "Table", "--klondike-felt", "Keep it dark: light text goes on it."],
  ["accent", "Accent", "--klondike-accent", "Buttons and hints. Keep it light: dark text goes on it."],
  ["card_back", "Card backs", "--klondike-card-back", "Used where there is no picture."],
  ["logo_url", "Logo's address", "--klondike-logo", "In place of an upload: the https address of a picture."],
  ["card_back_url", "Picture for card backs", "--klondike-card-back-image", "The https address of a picture."],
];
const COLOUR = /^#([0-9a-f]{3}){1,2}$/i;

/** @param {import("../parts/fields.js").Field<string>} field @param {string} label */
function addPicker({ control, read }, label) {
  const picker = html("input", { type: "color", "aria-label": `Pick a colour: ${label}` });
  const follow = () =>
    (picker.value = COLOUR.test(read()) ? read().replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3") : "#808080");
  picker.addEventListener("input", () => (control.value = picker.value));
  control.addEventListener("input", follow);
  control.after(picker);
  follow();
}

/** @type {(site: Schemas["Site"], board: HTMLElement) => HTMLElement} */
function editors({ theme: saved, logo_path }, board) {
  const fields = PARTS.map(([name, label, , help]) => {
    const isPicture = name.endsWith("_url");
    const placeholder = isPicture ? "None" : "The usual";
    const field = textField({ name: `theme.${name}`, label, help, placeholder, value: saved[name] });
    if (!isPicture) addPicker(field, label);
    return field;
  });

  /** A picture is fetched only once its address is finished. @param {boolean} picturesToo */
  function preview(picturesToo) {
    PARTS.forEach(([name, , property], place) => {
      const value = fields[place].read();
      if (!name.endsWith("_url")) board.style.setProperty(property, COLOUR.test(value) ? value : null);
      else if (picturesToo) {
        const address = value.startsWith("https://") ? value : name === "logo_url" && logoAddress(logo_path);
        board.style.setProperty(property, address ? `url("${CSS.escape(address)}")` : null);
      }
    });
  }

  async function save() {
    const given = PARTS.map(([name], place) => [name, fields[place].read() || undefined]);
    await api.changeSite({ body: { theme: Object.fromEntries(given) } });
    toast("Saved. Boards have the new theme from their next load.");
  }

  const element = form({ verb: "Save the theme", save }, fieldGrid(fields.map((field) => field.element)));
  element.addEventListener("input", () => preview(false));
  element.addEventListener("change", () => preview(true));
  preview(true);
  const upload = logoUpload(logo_path, (path) => {
    logo_path = path;
    if (path) fields[PARTS.findIndex(([name]) => name === "logo_url")].control.value = "";
    preview(true);
  });
  return stack(card("Colours and pictures", element), card("Logo", upload));
}

export const theme = siteScreen("theme", async (site) => {
  const [board, { series }] = await Promise.all([newBoard(), api.listSeries()]);
  board.className = "preview";
  board.setAttribute("seed", "theme");
  return [
    columns(editors(site, board), card("As players will see it", board)),
    card("Put the game on your site", linesToPaste(series)),
  ];
});
