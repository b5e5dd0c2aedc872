/** The front page: one board, and a menu with a view for each way to play. */

import { assign, fill, html } from "../board/dom.js";
import { publicly, SERVICE } from "../board/service.js";
import { LANGUAGES } from "../languages/words.js";
import { adoptSharedLink, fragmentOf, isEmpty, MENU, part, readAddress, TABLE } from "./address.js";
import { browserLanguage } from "./language.js";
import { admitPlayer, hasExpired } from "./player.js";
import { about, field, live, reporting, select } from "./sections.js";
import { announce, client, t, words } from "./service.js";
import { board, currentMenu, followAddress, play, review, showMenu, stage } from "./stage.js";
import { challengeView } from "./views/challenge.js";
import { dailyView } from "./views/daily.js";
import { embedSection } from "./views/embed.js";
import { friendsView } from "./views/friends.js";
import { gamesView } from "./views/games.js";
import { groupView } from "./views/group.js";
import { playView } from "./views/play.js";
import { ladderView } from "./views/races.js";
import { tournamentView } from "./views/tournament.js";

/** @import { Child } from "../board/dom.js" */
/** @import { Address } from "./address.js" */

const TABS = ["play", "daily", "friends", "games"];
const REFRESH_MS = 30_000;
const RETRY_MS = 3000;

const [nav, menu, settings] = ["nav", "#menu", "#settings"].map(
  (selector) => /** @type {HTMLElement} */ (document.querySelector(selector)),
);
let view = new AbortController();
let shownView = "";
let shownReplay = "";
/** @type {string | null} */
let siteTitle = null;

/** @type {(address: Address, signal: AbortSignal) => [tab: string, content: Child[]]} */
function viewOf({ view: name, daily, results, tournament, group, join, standings }, signal) {
  if (group) return ["friends", groupView(signal, group, join)];
  if (standings) return ["friends", ladderView(signal, standings)];
  if (tournament) return ["daily", tournamentView(signal, tournament)];
  if (results) return ["", challengeView(signal, results)];
  if (daily || name === "daily") return ["daily", dailyView(signal, daily || "daily")];
  if (name === "embed") return ["", [embedSection()]];
  if (name === "friends") return [name, friendsView(signal)];
  return name === "games" ? [name, gamesView(signal)] : ["play", playView(signal)];
}

/** @param {AbortSignal} signal */
const expiryNote = (signal) =>
  live(
    signal,
    async () => hasExpired(),
    (isDue) => [isDue && html("p", { role: "status", class: "expired" }, t("player.expired"))],
  );

function drawMenu() {
  view.abort();
  view = new AbortController();
  shownView = fragmentOf(currentMenu());
  const [current, content] = viewOf(currentMenu(), view.signal);
  fill(menu, expiryNote(view.signal), ...content);
  for (const [n, link] of [...nav.children].entries()) assign(link, { "aria-current": TABS[n] === current && "page" });
}

function followMenu() {
  if (fragmentOf(currentMenu()) !== shownView) drawMenu();
  const { results, replay = "" } = readAddress();
  if (results && replay && replay !== shownReplay) {
    const entry = { challenge_id: results, player_id: replay };
    void reporting(menu, async () => review(await publicly((options) => client.api.getEntryRecord(entry, options))));
  }
  shownReplay = replay;
}

function goToMenu() {
  menu.focus({ preventScroll: true });
  menu.scrollIntoView();
}

/** Links within the page keep the part of the address that they do not name. @param {MouseEvent} event */
function followLink(event) {
  const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
  if (!link?.hash || link.origin + link.pathname !== SERVICE.href) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const [game, named] = [TABLE, MENU].map((names) => part(readAddress(link.hash), names));
  if (!isEmpty(game)) return void play(game, isEmpty(named) ? undefined : named);
  shownReplay = "";
  showMenu(named);
  if (named.view === "play" && board.getBoundingClientRect().top < 0) scrollTo({ top: 0 });
  else if (!named.replay) goToMenu();
}

function drawSettings() {
  const languages = select(
    "language",
    LANGUAGES.map((tag) => [tag, new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag]),
  );
  for (const option of languages.options) option.lang = option.value;
  languages.value = words.lang.split("-")[0];
  languages.addEventListener("change", () =>
    reporting(settings, async () => {
      const tag = languages.value;
      await speak(navigator.languages.find((own) => own.split("-")[0] === tag) ?? tag);
      await client.store.set("language", words.lang);
      drawMenu();
      settings.querySelector("select")?.focus();
    }),
  );
  fill(
    settings,
    field(t("page.language"), languages),
    languages.value !== "en" && about(t("page.translated")),
    html("a", { href: fragmentOf({ view: "embed" }) }, t("embed.title")),
  );
}

/** @param {string} tag */
async function speak(tag) {
  await words.use(tag);
  assign(document.documentElement, { lang: words.lang, dir: words.dir });
  document.title = siteTitle ?? t("board.title");
  fill(nav, ...TABS.map((name) => html("a", { href: fragmentOf({ view: name }) }, t(`tab.${name}`))));
  drawSettings();
}

async function showSite() {
  const { title, theme, logo_path } = await client.api.getTheme({}, { token: null, tries: Infinity });
  if (title) document.title = siteTitle = title;
  if (title) document.querySelector("h1 span")?.replaceChildren(title);
  const logo = theme.logo_url ?? (logo_path && client.base + logo_path.slice(1));
  if (logo) document.querySelector("h1 img")?.setAttribute("src", logo);
}

async function firstLanguage() {
  const asked = readAddress().lang ?? new URLSearchParams(location.search).get("lang");
  const tag = asked ?? (await client.store.get("language")) ?? browserLanguage();
  try {
    return Intl.getCanonicalLocales(tag.replaceAll("_", "-"))[0];
  } catch {
    return browserLanguage();
  }
}

/** @param {boolean} anew */
async function arrive(anew) {
  const address = readAddress();
  const signsIn = anew || "player-token" in address;
  if (signsIn) await admitPlayer();
  if (signsIn) shownView = "";
  await followAddress(signsIn);
  // On a phone the menu lies below the board, where a link to a view would show nothing of it.
  if (isEmpty(part(address, TABLE)) && !isEmpty(part(address, MENU)) && !address.replay) goToMenu();
}

adoptSharedLink();
for (const tag = await firstLanguage(); !nav.children.length;)
  await speak(tag).catch(() => new Promise((resolve) => setTimeout(resolve, RETRY_MS)));
showSite().catch(() => {});
stage.addEventListener("change", followMenu);
await arrive(true);
addEventListener("hashchange", () => void arrive(false));
addEventListener("click", followLink);

const refresh = () => document.hidden || announce();
setInterval(refresh, REFRESH_MS);
document.addEventListener("visibilitychange", refresh);
addEventListener("online", refresh);
