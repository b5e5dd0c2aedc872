/** Today's challenge and a friend's, each with its leaderboard. */

import { copyField } from "../board/copying.js";
import { fill, html } from "../board/dom.js";
import { linkTo } from "../board/service.js";
import { client, words } from "./service.js";
import { find, onPress, reporting } from "./sections.js";
import { address, board, choose, start } from "./stage.js";

/** @import { Schemas } from "../board/types.js" */

const SERIES = "daily";
const PLACES_SHOWN = 10;

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(entry: Schemas["Entry"] | Schemas["MyEntry"], me?: string) => HTMLElement} */
const row = ({ rank, player, cards, moves, elapsed_ms }, me) =>
  html(
    "tr",
    { class: player.id === me && "me" },
    html("td", {}, `${rank ?? "–"}`),
    // `bdi` keeps a right-to-left name from reordering its row.
    html("th", { scope: "row" }, html("bdi", {}, player.name)),
    ...[`${cards}`, `${moves}`, words.clock(elapsed_ms)].map((figure) => html("td", {}, figure)),
  );

/** @type {(id: string) => Promise<(HTMLElement | false | undefined | null)[]>} */
async function standings(id) {
  /** @type {Schemas["Leaderboard"]} */
  const { entries, me, total } = await client.api.getLeaderboard({ challenge_id: id, limit: PLACES_SHOWN });
  const rows = me && !entries.some(({ player }) => player.id === me.player.id) ? [...entries, me] : entries;
  if (!rows.length) return [html("p", { class: "about" }, "No results yet. Be the first.")];
  const heads = ["#", "Player", "Cards", "Moves", "Time"].map((name) => html("th", { scope: "col" }, name));
  const table = html(
    "table",
    { "aria-label": "Leaderboard" },
    html("thead", {}, html("tr", {}, ...heads)),
    html("tbody", {}, ...rows.map((entry) => row(entry, me?.player.id))),
  );
  const place = me?.rank ? `You are number ${me.rank} of ${counted(total, "player")}.` : "Your result is not ranked.";
  return [table, me && html("p", { class: "about" }, place), me && copyField(words, "Your result, to share", me.share)];
}

/** @type {(section: HTMLElement, refresh: () => Promise<void>) => () => void} */
function keepFresh(section, refresh) {
  // In turn, so that an older answer never lands on a newer one.
  let done = Promise.resolve();
  const again = () => void (done = done.then(() => reporting(section, refresh)));
  board.addEventListener("klondike-end", again);
  document.addEventListener("visibilitychange", () => document.hidden || again());
  again();
  return again;
}

/** @param {HTMLElement} section */
export function offerDaily(section) {
  onPress(find(section, "button", HTMLButtonElement), () => start({ series: SERIES }));
  keepFresh(section, async () => {
    /** @type {Schemas["Challenge"]} */
    const today = await client.api.getToday({ name: SERIES }, { tries: 12 });
    /** @type {Schemas["Player"] | null} */
    const player = (await client.guest()) && (await client.api.getMe());
    const { current_streak = 0, longest_streak = 0 } = player?.stats.series[SERIES] ?? {};
    /** @type {(label: string, days: number) => HTMLElement} */
    const figure = (label, days) => html("p", {}, `${label} `, html("strong", {}, counted(days, "day")));
    fill(find(section, ".streak", HTMLElement), figure("Streak", current_streak), figure("Longest", longest_streak));
    fill(find(section, ".standings", HTMLElement), ...(await standings(today.id)));
  });
}

/** @param {HTMLElement} section */
export function offerFriendChallenge(section) {
  const name = find(section, "[name=name]", HTMLInputElement);
  const showName = async () => (name.placeholder = (await client.guest())?.name ?? "Guest");
  void showName();
  board.addEventListener("klondike-start", showName);
  name.addEventListener(
    "change",
    async () => (await client.guest()) && reporting(section, () => client.playAsGuest(name.value)),
  );

  onPress(find(section, ".row button", HTMLButtonElement), async () => {
    await client.playAsGuest(name.value);
    const body = { variant: find(document, "[name=variant]", HTMLSelectElement).value || undefined, winnable: true };
    const { id } = await client.api.createChallenge({ body: /** @type {Schemas["NewChallenge"]} */ (body) });
    choose({ challenge: id });
  });

  const refresh = keepFresh(section, async () => {
    const id = board.getAttribute("challenge");
    const link = id && copyField(words, "Challenge link", linkTo({ challenge: id }));
    fill(find(section, ".link", HTMLElement), link || null);
    fill(find(section, ".standings", HTMLElement), ...(id ? await standings(id) : []));
  });
  address.addEventListener("change", refresh);
}
