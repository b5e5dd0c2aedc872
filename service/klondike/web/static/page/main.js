/** The front page: one board, and a section for each way to play. */

import { SERVICE } from "../board/service.js";
import { offerDaily, offerFriendChallenge } from "./challenges.js";
import { offerReplays } from "./replays.js";
import { find, onPress } from "./sections.js";
import { offerVariants } from "./solo.js";
import { showBoard, start } from "./stage.js";

showBoard();
offerVariants(find(document, "#solo", HTMLElement));
offerDaily(find(document, "#daily", HTMLElement));
offerFriendChallenge(find(document, "#friend", HTMLElement));
offerReplays(find(document, "#replays", HTMLElement));

onPress(find(document, "#double button", HTMLButtonElement), () => {
  start({ "match-mode": find(document, "#double select", HTMLSelectElement).value }, true);
});

find(document, "#embed code", HTMLElement).textContent =
  `<script type="module" src="${new URL("embed.js", SERVICE)}"></script>\n` +
  '<klondike-game variant="vegas"></klondike-game>';

// The address's fragment names the game on the table, so these links must leave it alone.
for (const link of document.querySelectorAll("nav a[href^='#']")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    const section = find(document, link.getAttribute("href") ?? "", HTMLElement);
    section.tabIndex = -1;
    section.focus({ preventScroll: true });
    section.scrollIntoView();
  });
}
