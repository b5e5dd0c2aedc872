/** Starts the console: takes the key, draws the menu, and shows the screen that the address names. */

import { actAs, mayOpen, ROLES, signedIn } from "./access.js";
import { fill, html } from "./dom.js";
import { addressOf, here, redraw } from "./navigation.js";
import { ask } from "./parts/dialogs.js";
import { explain } from "./parts/errors.js";
import { hasUnsavedWork } from "./parts/forms.js";
import { button, named } from "./parts/layout.js";
import { SECTIONS } from "./sections.js";
import { api, BASE, forgetKey, whenKeyIsRefused } from "./service.js";
import { askForAnotherKey, enter, takeKeyFromAddress } from "./sign-in.js";

/** @import { Screen, View } from "./navigation.js" */

const header = /** @type {HTMLElement} */ (document.querySelector("header"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const brand = html("span");
const menu = SECTIONS.map(({ label, screens }) => html("a", { href: addressOf(Object.keys(screens)[0]) }, label));
const who = html("p", { class: "who quiet" });
let shownAddress = "";
let turn = 0;

/** @type {Screen} */
const missing = async () => ({ title: "There is no such screen", body: html("p", {}, "Choose one from the menu.") });

/** @type {Screen} */
const withheld = async () => ({
  title: "This screen is not part of your role",
  body: html("p", {}, "Choose one from the menu, or ask one of the site's owners for another role."),
});

function showMember() {
  const { name, role } = signedIn();
  fill(who, named(name), ` · ${ROLES[role][0]}`);
  menu.forEach((item, place) => (item.hidden = !mayOpen(Object.keys(SECTIONS[place].screens)[0])));
}

/** The role is read each time, since an owner may have changed it. @type {(screen: string, wanted?: Screen) => Promise<Screen>} */
async function permitted(screen, wanted) {
  actAs(await api.getOwnMember());
  showMember();
  return !wanted ? missing : mayOpen(screen) ? wanted : withheld;
}

/** @type {(error: unknown) => View} */
const failure = (error) => ({
  title: "This cannot be shown",
  body: [html("p", { role: "alert" }, explain(error)), html("p", {}, button("Try again", redraw))],
});

async function draw() {
  const [mine, { screen, query }, moved] = [++turn, here(), shownAddress !== location.hash];
  const section = SECTIONS.find(({ screens }) => Object.hasOwn(screens, screen));
  shownAddress = location.hash;
  menu.forEach((item, place) => item.setAttribute("aria-current", SECTIONS[place] === section ? "page" : "false"));
  main.setAttribute("aria-busy", "true");
  const view = await permitted(screen, section?.screens[screen])
    .then((show) => show(query))
    .catch(failure);
  if (mine !== turn) return;

  const focusedKey = main.querySelector(":focus")?.getAttribute("data-key");
  const heading = html("h1", { tabindex: -1 }, html("bdi", {}, view.title));
  fill(
    main,
    view.trail && html("nav", { class: "trail", "aria-label": "Breadcrumb" }, ...view.trail),
    html("div", { class: "heading" }, heading, html("div", { class: "row" }, view.actions)),
    view.lead && html("p", { class: "lead" }, view.lead),
    view.body,
  );
  main.removeAttribute("aria-busy");
  document.title = `${view.title} · ${brand.textContent} console`;
  // A filter or a tab keeps the keyboard, so that the next one is a key away.
  const again = focusedKey && main.querySelector(`[data-key="${CSS.escape(focusedKey)}"]`);
  (again instanceof HTMLElement ? again : heading).focus({ preventScroll: true });
  if (moved && !again) scrollTo(0, 0);
}

async function mayLeave() {
  const question = { title: "Leave without saving?", verb: "Leave", text: "What you typed here will be lost." };
  return !hasUnsavedWork() || (await ask(question));
}

async function followAddress() {
  if (takeKeyFromAddress()) return location.reload();
  if (await mayLeave()) await draw();
  else history.pushState(null, "", shownAddress || "#/");
}

async function signOut() {
  if (!(await mayLeave())) return;
  forgetKey();
  fill(main);
  location.reload();
}

/** @param {{title: string | null}} site */
function nameSite(site) {
  brand.textContent = site.title ?? /\/sites\/([^/]+)\/$/.exec(BASE)?.[1] ?? "Klondike";
}

takeKeyFromAddress();
addEventListener("hashchange", () => header.hidden && takeKeyFromAddress() && location.reload());
await enter(main);
nameSite(await api.getTheme({}, { tries: Infinity }));
showMember();
fill(
  header,
  html("button", { type: "button", class: "skip", click: () => main.querySelector("h1")?.focus() }, "Skip the menu"),
  html("p", { class: "brand" }, html("img", { src: "console/icon.svg", alt: "", width: 26, height: 26 }), brand),
  html("nav", { "aria-label": "Sections" }, menu),
  html("div", { class: "foot" }, who, html("a", { href: "./" }, "Players' page"), button("Sign out", signOut)),
);
header.hidden = false;
whenKeyIsRefused(askForAnotherKey);
addEventListener("hashchange", followAddress);
addEventListener("console-redraw", draw);
addEventListener("console-site", (event) => nameSite(/** @type {CustomEvent} */ (event).detail));
addEventListener("beforeunload", (event) => hasUnsavedWork() && event.preventDefault());
await draw();
