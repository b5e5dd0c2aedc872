/** The site's colours and pictures on a live board, and the lines that put a board on a page. */

import { fill, html } from "../dom.js";
import { choiceField, fieldGrid, textField } from "../parts/fields.js";
import { form } from "../parts/forms.js";
import { newBoard } from "../parts/game.js";
import { card, columns, copyable, note, toast } from "../parts/layout.js";
import { api, BASE } from "../service.js";
import { siteScreen } from "./frame.js";

/** @import { Schemas } from "../../client/index.js" */

/** Each with its label, the board's property, and its explanation. @type {[keyof Schemas["Theme"], string, string, string][]} */
const PARTS = [
  ["felt", "Table", "--klondike-felt", "Keep it dark: light text goes on it."],
  ["accent", "Accent", "--klondike-accent", "Buttons and hints. Keep it light: dark text goes on it."],
  ["card_back", "Card backs", "--klondike-card-back", "Used where there is no picture."],
  ["logo_url", "Logo", "--klondike-logo", "The https address of a picture for the table."],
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

/** @type {(saved: Schemas["Theme"], board: HTMLElement) => HTMLElement} */
function themeForm(saved, board) {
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
      else if (picturesToo)
        board.style.setProperty(property, value.startsWith("https://") ? `url("${CSS.escape(value)}")` : null);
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
  return element;
}

/** @param {string[]} names of the series */
function linesToPaste(names) {
  const lines = html("div", { class: "stack" });
  /** @param {string} series */
  function draw(series) {
    const [attribute, query] = series ? [` series="${series}"`, `?series=${series}`] : ["", ""];
    const script = `<script type="module" src="${BASE}embed.js"></script>`;
    const frame = `<iframe src="${BASE}play${query}" width="760" height="600" title="Solitaire"></iframe>`;
    fill(
      lines,
      copyable("The game", `${script}\n<klondike-game${attribute}></klondike-game>`),
      series &&
        copyable("Its leaderboard, on the same page", `<klondike-leaderboard${attribute}></klondike-leaderboard>`),
      copyable("The game, where scripts are not allowed", frame),
    );
  }
  const choice = choiceField({
    name: "series",
    label: "What to show",
    choices: [
      ...names.map((name) => /** @type {[string, string]} */ ([name, `Today's challenge of ${name}`])),
      ["", "A plain game"],
    ],
    change: draw,
  });
  draw(choice.read());
  return card(
    "The lines to paste",
    choice.element,
    lines,
    note("The page's website must be among the origins, under General."),
  );
}

export const theme = siteScreen("theme", async (site) => {
  const [board, { series }] = await Promise.all([newBoard(), api.listSeries()]);
  board.className = "preview";
  board.setAttribute("seed", "theme");
  return [
    columns(card("Colours and pictures", themeForm(site.theme, board)), card("As players will see it", board)),
    linesToPaste(series.filter((one) => !one.retired).map((one) => one.name)),
  ];
});
