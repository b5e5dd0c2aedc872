/** For the owner of a site: the lines that embed the board. */

import { html } from "../../board/dom.js";
import { SERVICE } from "../../board/service.js";
import { about, section } from "../sections.js";
import { t } from "../service.js";

export function embedSection() {
  const code = (/** @type {string} */ text) => html("pre", { dir: "ltr" }, html("code", {}, text));
  const script = `<script type="module" src="${new URL("embed.js", SERVICE)}"></script>`;
  return section(
    t("embed.title"),
    code(`${script}\n<klondike-game variant="vegas"></klondike-game>`),
    about(t("embed.frame")),
    code(new URL("play?variant=vegas", SERVICE).href),
    html("a", { href: "docs" }, t("embed.api")),
  );
}
