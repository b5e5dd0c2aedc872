/** The way into a challenge: back to a game at it, or through a dialog that says where the player stands. */

import { failedAs, isOver } from "../client/index.js";
import { parTerm, rankRule, turningPoint } from "./challenge.js";
import { isOn } from "./choice.js";
import { describeChallenge, hasEntered, isPublic } from "./describe.js";
import { html } from "./dom.js";
import { explain, goalName, playerName } from "./names.js";
import { later } from "./service.js";

/** @import { Words } from "../languages/words.js" */
/** @import { Notice } from "./frame.js" */
/** @import { Opening } from "./opening.js" */
/** @import { Challenge, Choice, Game, Schemas, Seat } from "./types.js" */

/** @type {(words: Words, challenge: Schemas["Setup"] & Partial<Challenge>, practice: boolean) => string[]} */
export function termsOf(words, challenge, practice) {
  const { t } = words;
  const { rules, goal, move_limit: limit, par, scouting, attempts, attempts_left: left = attempts } = challenge;
  const passes = rules.passes === null ? t("terms.anyPasses") : t("terms.passes", { count: rules.passes });
  const terms = [
    t("terms.rules", { draw: rules.draw, passes }),
    goalName(words, goal),
    limit && t("terms.moveLimit", { count: limit }),
    par && parTerm(words, par, !practice && challenge.rank_by !== "moves"),
    practice
      ? t("terms.practice")
      : t("terms.attempts", { count: left, time: words.duration(challenge.time_limit_seconds) }),
    !practice && rules.undo && words.has(`terms.${scouting}`) && t(`terms.${scouting}`),
  ];
  return terms.flatMap((term) => term || []);
}

/** A game at the challenge that this browser has, or an attempt at an earlier day whose clock still runs. */
async function resumeHere(/** @type {Opening} */ opening, /** @type {Choice} */ choice, /** @type {string} */ id) {
  const marked = await opening.host.bookmark();
  const mine = (await opening.games()).filter(({ note }) => note.challenge === id);
  const unfinished = marked && !marked.over ? [marked] : [];
  // A bookmark from release 1.0 does not say which day it is for.
  for (const listed of new Set([...unfinished, ...mine])) {
    const seat = await opening.resume(listed, choice);
    const state = /** @type {Game | undefined} */ (seat?.session.state);
    if (!seat || !state) continue;
    const fits = state.challenge_id === id || (state.deadline && !isOver(state));
    if (fits && !(isOn(choice.practice) && (state.deadline || isOver(state)))) return seat;
    seat.session.close();
  }
  return null;
}

/** @type {(opening: Opening, choice: Choice, afresh: boolean) => Promise<Seat>} */
export async function enter(opening, choice, afresh) {
  const entrance = new Entrance(opening, choice);
  let challenge = await entrance.read();
  let seat = afresh ? null : await resumeHere(opening, choice, challenge.id);
  const wantsPractice = isOn(choice.practice) || (afresh && isPublic(challenge));
  if (!seat && challenge.seats && !wantsPractice)
    return (await opening.host.load("lobby")).enterRace(opening, choice, challenge);
  while (!seat) {
    seat = await entrance.continueFromElsewhere(challenge);
    if (seat) break;
    const [shown, pressed] = [challenge, await entrance.ask(challenge)];
    // The day may have turned while the device slept. Other terms than the player agreed to are shown first.
    challenge = await entrance.read();
    if (pressed && entrance.offer(challenge) === entrance.offer(shown)) seat = await entrance.begin(challenge);
  }
  return seat;
}

class Entrance {
  #opening;
  #choice;
  #name = html("input", { autocomplete: "nickname", dir: "auto" });
  /** Why the last Start was refused. @type {unknown} */
  #trouble = null;
  #isSomeoneElse = false;

  /**
   * @param {Opening} opening
   * @param {Choice} choice
   */
  constructor(opening, choice) {
    this.#opening = opening;
    this.#choice = choice;
  }

  read() {
    const [{ client, options }, { series, challenge = "" }] = [this.#opening, this.#choice];
    // The first to ask for a day waits while the solver finds its deal.
    return this.#opening.patiently(
      series
        ? client.api.getToday({ name: series }, { ...options, tries: 12 })
        : client.api.getChallenge({ challenge_id: challenge }, options),
    );
  }

  /** What the player is told, without what differs from deal to deal. @param {Challenge} challenge */
  offer(challenge) {
    const [{ host }, practice] = [this.#opening, this.#isPractice(challenge)];
    const terms = [rankRule(host.words, challenge), ...termsOf(host.words, { ...challenge, par: null }, practice)];
    return this.#describe(challenge).obstacle || terms.join();
  }

  /** Takes up an attempt that was begun on another device, if there is one. @param {Challenge} challenge */
  async continueFromElsewhere(challenge) {
    if (this.#isPractice(challenge) || !hasEntered(challenge)) return null;
    return (await this.#opening.host.load("detours")).continueAttempt(this.#opening, this.#choice, challenge);
  }

  /**
   * Resolves to true when Start is pressed, or to false when time has made the dialog wrong.
   * @param {Challenge} challenge
   */
  async ask(challenge) {
    const { client, host, signal, isSignedIn, options } = this.#opening;
    const isRanked = !this.#isPractice(challenge) && !this.#describe(challenge).obstacle;
    const isStranded = isRanked && !isSignedIn && !(await client.canKeepGuest());
    const detours = isStranded ? await host.load("detours") : null;
    if (isRanked && !isStranded && !this.#isSomeoneElse && (await client.awaitsSignIn())) {
      await (await host.load("detours")).askWhoPlays(this.#opening, challenge);
      this.#isSomeoneElse = true;
    }
    const asking = new AbortController();
    signal.addEventListener("abort", () => asking.abort(), { signal: asking.signal });
    const standing = hasEntered(challenge)
      ? await (await host.load("standing")).followStanding(host, challenge, asking.signal)
      : null;
    const player = isRanked && (isSignedIn || (await client.guest())) ? await client.api.getMe({}, options) : null;
    signal.throwIfAborted();
    const notice = () =>
      detours?.linkNotice(host.words, this.#choice, challenge) ?? this.#notice(challenge, standing?.element, player);
    const answers = [turningPoint(host, challenge, asking.signal).then(() => false)];
    if (isStranded || this.#describe(challenge).obstacle) host.frame.notify(notice);
    else answers.push(this.#opening.consent(notice, "start").then(() => true));
    return Promise.race(answers).finally(() => asking.abort());
  }

  /** Null if it is refused for a reason that the dialog can show. @param {Challenge} challenge */
  async begin(challenge) {
    const { client, host, options } = this.#opening;
    const { NameLocked, takeName } = await later("naming");
    try {
      await takeName(this.#opening, host.words, this.#name.value);
      this.#name.value = "";
      const params = { challenge_id: challenge.id, body: { practice: this.#isPractice(challenge) } };
      return await this.#opening.seat(client.start("enterChallenge", params, options), this.#choice);
    } catch (error) {
      if (error instanceof NameLocked) this.#name.value = "";
      else if (!failedAs(error, "invalid_request", "challenge_not_open", "no_attempts_left")) throw error;
      this.#trouble = error;
      return null;
    }
  }

  /** @param {Challenge} challenge */
  #describe(challenge) {
    const { host, isSignedIn } = this.#opening;
    return describeChallenge(host.words, challenge, { practice: isOn(this.#choice.practice), isGuest: !isSignedIn });
  }

  /** @param {Challenge} challenge */
  #isPractice(challenge) {
    return isOn(this.#choice.practice) || isPublic(challenge);
  }

  /** @type {(challenge: Challenge, standing: HTMLElement | undefined, player: {name: string, name_locked?: boolean} | null) => Notice} */
  #notice(challenge, standing, player) {
    const [{ host }, practice] = [this.#opening, this.#isPractice(challenge)];
    const { words, t } = host;
    const { title, obstacle: text } = this.#describe(challenge);
    if (text) return { title, text, body: [standing] };
    this.#name.placeholder = player ? playerName(words, player.name) : t("guest");
    const body = [
      !practice && html("p", { class: "rule" }, rankRule(words, challenge)),
      html("ul", { class: "terms" }, ...termsOf(words, challenge, practice).map((term) => html("li", {}, term))),
      standing,
      !practice && !player?.name_locked && html("label", {}, t("challenge.name"), this.#name),
      this.#trouble !== null && html("p", { role: "alert" }, explain(words, this.#trouble)),
    ];
    return { title, body };
  }
}
