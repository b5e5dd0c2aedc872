/** The menu and the help: what is wanted too seldom to have a tool. */

import { isMatch } from "../client/index.js";
import { signatureOf } from "./choice.js";
import { copyField } from "./copying.js";
import { gameTitle, matchTitle } from "./describe.js";
import { html } from "./dom.js";
import { figureOf } from "./frame.js";
import { isOnATable, myGames } from "./games.js";
import { linkTo } from "./service.js";
import { challengeOf } from "./titles.js";

/** @import { Button } from "./frame.js" */
/** @import { AnyControls, Host, Listed } from "./types.js" */

const KEYS = ["arrows", "enter", "space", "piles", "letters"];
/** Drawn by extras.css. The first is the site's own. */
const BACKS = ["", "violet", "amber", "teal", "slate"];

/** @param {AnyControls} controls */
export function showHelp(controls) {
  const { t, words } = controls.host;
  const { state } = controls.play.session;
  const topics = isMatch(state) ? ["build", "shared", state.mode, "stuck", "idle", "tap"] : ["build", "tap"];
  controls.interrupt(() => {
    const time = isMatch(state) ? words.duration(state.idle_seconds) : "";
    const rules = topics.map((topic) => html("li", {}, t(`help.${topic}`, { time, pass: t("match.pass") })));
    const keys = KEYS.map((key) => figureOf([t(`key.${key}`), t(`key.${key}.use`)]));
    return {
      title: t("help.title"),
      body: [html("ul", { class: "terms" }, ...rules), html("dl", { class: "keys" }, ...keys)],
    };
  });
}

/**
 * The unfinished games that this board could have dealt. A site's other boards keep theirs.
 * @param {AnyControls} controls
 */
async function otherGames({ host, play }) {
  const { deal } = play.seat;
  if (!deal) return [];
  const anyKind = host.attribute("game") || host.attribute("match");
  const games = await myGames(host.client);
  return games.filter(
    ({ id, over, note }) => !over && !isOnATable(id) && (anyKind || signatureOf(note.deal ?? {}) === signatureOf(deal)),
  );
}

/** @type {(controls: AnyControls, games: Listed[]) => Promise<void>} */
async function showGames(controls, games) {
  const { t, words, open, client } = controls.host;
  const challenges = await Promise.all(
    games.map(({ note }) => (note.challenge ? challengeOf(client, note.challenge).catch(() => null) : null)),
  );
  /** @type {(listed: Listed, n: number) => HTMLElement} */
  const row = ({ kind, note, address }, n) => {
    const { mode, variant = "classic", challenge = null, deadline = "" } = note;
    const title =
      kind === "match"
        ? matchTitle(words, mode)
        : gameTitle(words, { variant, challenge_id: challenge, deadline }, challenges[n]);
    const click = async () => (await controls.mayLeave()) && open(address);
    return html(
      "button",
      { type: "button", click },
      title,
      note.playedAt > 0 && html("small", {}, words.instant(note.playedAt)),
    );
  };
  controls.interrupt(() => ({ title: t("menu.games"), body: [html("div", { class: "menu" }, ...games.map(row))] }));
}

/** @param {Host} host */
function switches({ t, appearance }) {
  /** @type {(label: string, checked: boolean, choose: (on: boolean) => Promise<void>) => HTMLElement} */
  const checkbox = (label, checked, choose) => {
    const box = html("input", { type: "checkbox", checked, change: () => void choose(box.checked) });
    return html("label", {}, box, label);
  };
  return [
    checkbox(t("option.sounds"), !appearance.has("muted"), async (on) => {
      await appearance.choose({ muted: !on });
      appearance.sound({ type: "draw" });
    }),
    .../** @type {const} */ (["four-colour", "left-handed"]).map((option) =>
      checkbox(t(`option.${option}`), appearance.has(option), (on) => appearance.choose({ [option]: on })),
    ),
  ];
}

/** @param {Host} host */
function backChoice({ t, appearance }) {
  const swatches = BACKS.map((back) => {
    const [checked, change] = [back === appearance.back, () => void appearance.choose({ back })];
    return html(
      "label",
      { "data-back": back || null },
      html("span", {}, html("span", { class: "back" }, html("i"))),
      html("input", { type: "radio", name: "back", "aria-label": t(`back.${back || "usual"}`), checked, change }),
    );
  });
  return html("fieldset", { class: "backs" }, html("legend", {}, t("option.back")), html("div", {}, ...swatches));
}

/** @param {AnyControls} controls */
export async function showMenu(controls) {
  const { host, play } = controls;
  const { t, words } = host;
  const { kind, id } = play.session;
  const games = await otherGames(controls);
  controls.interrupt(() => {
    /** @type {Button[]} */
    const items = [
      ...controls.extras(),
      games.length > 0 && [t("menu.games"), () => void showGames(controls, games)],
      [t("help.title"), () => showHelp(controls)],
    ];
    const buttons = items
      .map((item) => controls.closing(item))
      .map((item) => item && html("button", { type: "button", click: item[1] }, item[0]));
    const link = play.watchToken && linkTo({ [kind]: id, "watch-token": play.watchToken });
    return {
      title: t("more"),
      body: [
        html("div", { class: "menu" }, ...buttons, ...switches(host)),
        backChoice(host),
        link && copyField(words, t("menu.watchLink"), link),
      ],
    };
  });
}
