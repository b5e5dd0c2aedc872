/** Another racer's game on the table: live while it lasts, and step by step once it is over. */

import { isOver, KlondikeError } from "../client/index.js";
import { isolated, narrate, playerName } from "./names.js";
import { frames, positionOf, TABLEAU } from "./position.js";
import { replayGame, Stepper } from "./replay.js";
import { later } from "./service.js";

/** @import { Session } from "../client/index.js" */
/** @import { Opening } from "./opening.js" */
/** @import { Game, GameEvent, Position, Seat } from "./types.js" */

const TICK_MS = 500;

/**
 * The deal may still be secret, so this works back from the end to the cards that were dealt face up.
 * @type {(game: Game, events: GameEvent[]) => Position}
 */
function dealOf(game, events) {
  /** The events of each action that was not undone. @type {GameEvent[][]} */
  const standing = [];
  for (const event of events) {
    if (event.type === "undone") standing.pop();
    else if (event.type === "flipped") standing.at(-1)?.push(event);
    else if (event.from) standing.push([event]);
  }
  /** @type {Record<string, (string | null)[]>} */
  const up = Object.fromEntries(game.tableau.map((pile, n) => [TABLEAU[n], [...pile.up]]));
  for (const { type, cards = [], from = "", to = "" } of standing.flat().reverse()) {
    if (type === "flipped" || type === "moved") up[to]?.splice(-cards.length);
    if (type === "moved") up[from]?.push(...cards);
  }
  const dealt = {
    rules: { ...game.rules, thoughtful: false },
    tableau: TABLEAU.map((pile, n) => ({ down: Array(n).fill(null), up: up[pile] })),
    foundations: { C: [], D: [], H: [], S: [] },
    stock: Array(24).fill(null),
    waste: [],
    recycles_left: game.rules.passes && game.rules.passes - 1,
  };
  return positionOf(/** @type {Game} */ ({ ...game, ...dealt }));
}

/** @type {(opening: Opening, session: Session<Game>, name: string) => Promise<void>} */
async function replay(opening, { id, token, state }, name) {
  const { client, host, options } = opening;
  const events = [];
  for await (const event of client.list("listEvents", { game_id: id }, { ...options, token })) events.push(event);
  const start = dealOf(state, events);
  const steps = [{ position: start, events: [] }, ...frames(start, events)];
  const stepper = new Stepper(opening, steps, (event) => narrate(host.words, event));
  stepper.caption = () => [name];
  stepper.show();
}

/** @type {(opening: Opening, session: Session<Game>, name: string) => void} */
function watch({ host, signal }, session, name) {
  const { frame, words, t } = host;
  const draw = () => {
    const { view, connection, elapsedMs } = session;
    frame.showCaption(isOver(view) ? `${name} · ${t(`outcome.${view.status}`)}` : name);
    frame.showFigures([
      [t("figure.time"), words.clock(elapsedMs)],
      [t("figure.moves"), words.number(view.moves)],
    ]);
    frame.showTools([{ label: t("close"), icon: "spent", use: host.back }]);
    frame.showConnection(connection === "offline" ? t("connection.offline") : "");
  };
  const ticking = setInterval(draw, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));
  session.on("change", () => frame.table.show(positionOf(session.view)));
  session.on("advance", ({ events }) => frame.say(events.map((event) => narrate(words, event)).join(" ")));
  session.on("failed", (error) => signal.aborted || host.fail(error));
  frame.notify(null);
  frame.table.reset(positionOf(session.view));
  draw();
}

/** That of their best attempt, in a race that is over. @param {Opening} opening @param {string} raceId @param {string} playerId */
function recordOf(opening, raceId, playerId) {
  const [{ client, options }, params] = [opening, { challenge_id: raceId, player_id: playerId }];
  return opening.patiently(client.api.getEntryRecord(params, { ...options, token: null }));
}

/** @type {(opening: Opening, raceId: string, playerId: string, seat?: Seat) => Promise<null>} */
export async function reviewRacer(opening, raceId, playerId, seat) {
  const { client, options } = opening;
  const [{ reviewGame }, record] = await Promise.all([
    later("reviewing"),
    seat
      ? client.api.getRecord({ game_id: seat.session.id }, { ...options, token: seat.session.token })
      : recordOf(opening, raceId, playerId),
  ]);
  return reviewGame(opening, record, { seat });
}

/**
 * It takes no seat, so the page hears of no game but the player's own, and Close returns to that.
 * @type {(opening: Opening, raceId: string, playerId: string) => Promise<null>}
 */
export async function showRacer(opening, raceId, playerId) {
  const { client, options, signal } = opening;
  const { racers, final } = await opening.patiently(client.api.getRaceProgress({ challenge_id: raceId }, options));
  if (final) return replayGame(opening, await recordOf(opening, raceId, playerId), {});
  const { player, game_id: game, watch_token: token } = racers.find((one) => one.player?.id === playerId) ?? {};
  if (!player || !game) throw new KlondikeError({ code: "not_found", status: 404 });
  const session = await opening.patiently(client.open({ game, token }, options));
  signal.throwIfAborted();
  await (isOver(session.state) ? replay : watch)(
    opening,
    session,
    isolated(playerName(opening.host.words, player.name)),
  );
  return null;
}
