/** The lines that put a board on a page. */

import { may } from "../access.js";
import { fill, html } from "../dom.js";
import { link } from "../navigation.js";
import { choiceField } from "../parts/fields.js";
import { copyable, note, stack } from "../parts/layout.js";
import { BASE } from "../service.js";

/** @param {import("../../client/index.js").Schemas["Series"][]} all */
export function linesToPaste(all) {
  const names = all.filter((one) => !one.retired).map((one) => one.name);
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
  return stack(
    note("Paste these into your page's HTML. In a site builder, use its block for HTML or embedded code."),
    choice.element,
    lines,
    note(
      "If the game does not appear, ",
      may("manage") ? ["add your page's website under ", link("Site", "site")] : "ask an owner to allow your website",
      ".",
    ),
  );
}
