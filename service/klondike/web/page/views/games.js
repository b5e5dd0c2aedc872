/** My games: what this browser has played, together with what the service lists for the player. */

import { copyField } from "../../board/copying.js";
import { describe, describeChallenge, rankOf } from "../../board/describe.js";
import { html } from "../../board/dom.js";
import { myGames } from "../../board/games.js";
import { isolated, playerName } from "../../board/names.js";
import { linkTo } from "../../board/service.js";
import { withChallenges } from "../../board/titles.js";
import { failedAs, isMatch, isOver } from "../../client/index.js";
import { ensurePlayer, hasExpired, hasPlayer, playerToken, readPlayer, signOut } from "../player.js";
import { about, button, figures, firstOf, live, longList, prompt, section } from "../sections.js";
import { announce, client, t, words } from "../service.js";
import { nameField } from "./name.js";
import { variantStatsSection } from "./stats.js";

/** @import { Listed } from "../../board/types.js" */
/** @import { Link } from "../sections.js" */
/** @import { Schemas, State } from "../../client/index.js" */

/** A finished game never changes, so it is read once. @type {Map<string, State>} */
const finished = new Map();

/** The state of one that only this browser knows of, or null if it has gone. @type {(listed: Listed) => Promise<State | null>} */
async function stateOf({ kind, id, token, watchToken }) {
  const options = { token: token ?? watchToken };
  try {
    const state =
      finished.get(id) ??
      (await (kind === "match"
        ? client.api.getMatch({ match_id: id }, options)
        : client.api.getGame({ game_id: id }, options)));
    if (isOver(state)) finished.set(id, state);
    return state;
  } catch (error) {
    if (failedAs(error, "not_found", "record_damaged", "unauthorized", "forbidden")) return null;
    throw error;
  }
}

/** @type {(status: "open" | "ended", count: number) => Promise<State[]>} */
async function fromService(status, count) {
  if (!(await hasPlayer())) return [];
  const owner = await client.owner();
  const query = { status, limit: Math.min(count, 100) };
  const lists = [
    firstOf(client.list("listMyGames", query), count),
    firstOf(client.list("listMyMatches", query), count),
  ];
  const states = (await Promise.all(lists)).flat();
  const known = new Set((await client.saved()).map(({ id }) => id));
  // With these, the board can show its watch and invite links on a second device.
  for (const { id, token, watch_token: watchToken, ...state } of states) {
    // After a sign-out, these tokens would be stored for whoever comes next.
    if ((await client.owner()) !== owner) return [];
    if (known.has(id)) continue;
    const invite = "invite" in state ? state.invite : undefined;
    const kind = "seats" in state ? "match" : "game";
    await client.remember({ kind, id, own: true, token, watchToken, invite, expiresAt: state.expires_at });
  }
  return states;
}

/** At least the latest `count`. @type {(status: "open" | "ended", count: number) => Promise<State[]>} */
async function gamesAndMatches(status, count) {
  const listed = await fromService(status, count);
  const here = (await myGames(client))
    .filter(({ id }) => !listed.some((state) => state.id === id))
    .sort((a, b) => (b.createdAt ?? "").localeCompare(a.createdAt ?? ""));
  const found = [];
  // A match or an attempt may have ended since it was last seen here.
  const candidates = here.filter(({ over, kind, note }) =>
    status === "open" ? !over : over || kind === "match" || note.challenge,
  );
  for (let next = 0; next < candidates.length && found.length < count; next += count) {
    const states = await Promise.all(candidates.slice(next, next + count).map(stateOf));
    found.push(...states.flatMap((state) => (state && isOver(state) === (status === "ended") ? state : [])));
  }
  return [...listed, ...found].sort((a, b) => b.created_at.localeCompare(a.created_at));
}

/** @type {(played: {state: State, challenge: Schemas["Challenge"] | null}) => Link} */
function gameLink({ state, challenge }) {
  const [{ title, summary }, began] = [describe(words, state, challenge), words.instant(state.created_at)];
  if (!isMatch(state))
    return { address: { game: state.id }, title, details: [summary, t("moves", { count: state.moves }), began] };
  const rival = state.seats[1 - (state.seat ?? 0)].player?.name;
  return {
    address: { match: state.id },
    title,
    details: [summary, rival && isolated(playerName(words, rival)), began],
  };
}

/** @param {Schemas["MyChallenge"]} challenge */
function challengeLink(challenge) {
  const [{ id, created, me }, { title, summary }] = [challenge, describeChallenge(words, challenge)];
  return {
    address: { ...(challenge.seats ? { challenge: id } : null), results: id },
    title,
    details: [created && t("games.madeByYou"), me && rankOf(words, me), summary],
  };
}

/** @param {AbortSignal} signal */
function playerSection(signal) {
  const name = nameField(signal);
  const rename = async () => {
    await ensurePlayer(name.input.value);
    name.input.value = "";
    announce();
  };
  const leave = async () => {
    await signOut();
    location.replace(linkTo({ view: "games" }));
    location.reload();
  };
  const summary = live(
    signal,
    async () => {
      const [player, guest] = [await readPlayer(), await client.guest()];
      if (hasExpired()) return false;
      return player && { name: player.name, stats: player.stats, token: playerToken() ? null : guest?.token };
    },
    (player) => {
      if (!player) return [about(t(player === false ? "player.unseen" : "player.none"))];
      const { played, won, best_time_ms: best } = player.stats;
      return [
        html("p", {}, t("player.playingAs", { name: isolated(playerName(words, player.name)) })),
        figures([
          [t("stats.played"), words.number(played)],
          [t("stats.won"), words.number(won)],
          [t("stats.best"), best ? words.clock(best) : "–"],
        ]),
        player.token &&
          html(
            "details",
            {},
            html("summary", {}, t("player.elsewhere")),
            copyField(words, t("player.link"), linkTo({ view: "games", "player-token": player.token })),
          ),
      ];
    },
  );
  const naming = name.offering(prompt(t("player.name"), name.input, button(t("player.save"), rename)));
  return section(t("player.title"), summary, naming, playerToken() && button(t("player.signOut"), leave));
}

/** @param {AbortSignal} signal */
export function gamesView(signal) {
  /** @type {(status: "open" | "ended") => HTMLElement} */
  const games = (status) =>
    longList(
      signal,
      async (count) => withChallenges(client, await gamesAndMatches(status, count)),
      gameLink,
      t("games.none"),
    );
  const challenges = longList(
    signal,
    async (count) => ((await hasPlayer()) ? firstOf(client.list("listMyChallenges"), count) : []),
    challengeLink,
    t("games.none"),
  );
  return [
    section(t("games.underWay"), games("open")),
    variantStatsSection(signal),
    section(t("games.challenges"), challenges),
    section(t("games.finished"), games("ended")),
    playerSection(signal),
  ];
}
