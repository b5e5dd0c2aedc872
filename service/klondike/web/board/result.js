/** Under an attempt's result: the rank, how everyone did, the streak, the next deal and the review. */

import { copyField } from "./copying.js";
import { isPublic, rankOf } from "./describe.js";
import { fill, html } from "./dom.js";
import { figureOf } from "./frame.js";
import { linkTo } from "./service.js";

/** @import { Words } from "../languages/words.js" */
/** @import { Child } from "./dom.js" */
/** @import { ShareButtons } from "./sharing.js" */
/** @import { Standing } from "./standing.js" */
/** @import { Game } from "./types.js" */

/**
 * A browser may drop its storage, and with it the guest's only token.
 * @type {(words: Words, series: string, guestToken: string) => HTMLElement}
 */
export const keepStreak = (words, series, guestToken) =>
  html(
    "details",
    {},
    html("summary", {}, words.t("streak.keep")),
    copyField(words, words.t("streak.link"), linkTo({ series, "player-token": guestToken })),
  );

/** Leaves a part alone while it reads the same, so that the focus and a reader's place survive. @type {(part: HTMLElement, ...children: Child[]) => void} */
function update(part, ...children) {
  const wanted = html("div", {}, ...children);
  if (wanted.textContent !== part.textContent) fill(part, ...wanted.childNodes);
  part.hidden = !part.textContent;
}

/** @type {(words: Words, standing: Standing) => Child[]} */
function againstEveryone(words, { challenge, board: { me, total, entries } }) {
  const { t, lang, clock } = words;
  const [leader, { entrants, winners, rank_by: rankBy }] = [entries.at(0), challenge];
  if (!me || !leader || entrants < 2) return [];
  const percent = new Intl.NumberFormat(lang, { style: "percent" });
  // Rounded down, so that only the leader is ahead of 100%.
  const ahead = me.rank && total > 1 ? Math.floor((100 * Math.max(0, total - me.rank)) / (total - 1)) / 100 : 0;
  const bar = html("i");
  bar.style.width = `${100 * ahead}%`;
  const best = {
    time: leader.won ? clock(leader.elapsed_ms) : t("cards", { count: leader.cards }),
    moves: t(leader.won ? "moves" : "cards", { count: leader.won ? leader.moves : leader.cards }),
    score: `${t("figure.score")} ${words.number(leader.score ?? 0)}`,
  }[rankBy];
  const crowd = [t("standing.crowd", { winners, entrants }), me.rank !== 1 && t("standing.best", { best })];
  return [
    ahead > 0 && html("div", { class: "field", "aria-hidden": "true" }, bar),
    ahead > 0 && html("p", {}, t("standing.ahead", { share: percent.format(ahead) })),
    html("p", {}, crowd.filter(Boolean).join(" · ")),
  ];
}

/** Why the leaderboard's figures may differ from the table's. @type {(words: Words, standing: Standing, game?: Game) => string} */
function remarkOn({ t }, { board: { me } }, game) {
  if (!me || !game) return "";
  if (me.won !== (game.status === "won") || me.elapsed_ms !== game.elapsed_ms) return t("standing.another");
  return game.undos > 0 ? t("standing.undone", { count: game.moves + game.undos }) : "";
}

export class ResultPanel {
  #words;
  #share;
  #reviewEarlier;
  #game;
  #place = html("div", { class: "everyone" });
  #days = html("dl", { class: "figures" });
  #notes = html("div", { class: "everyone" });
  #earlier = html("div", { class: "buttons" });
  #keeping = html("div");
  /** In words, or why there is none. */
  rank = "";

  /**
   * @param {Words} words
   * @param {ShareButtons} share
   * @param {() => void} reviewEarlier
   * @param {Game} [game] the attempt on the table
   */
  constructor(words, share, reviewEarlier, game) {
    this.#words = words;
    this.#share = share;
    this.#reviewEarlier = reviewEarlier;
    this.#game = game;
    const parts = [this.#place, this.#days, share.element, this.#notes, this.#earlier, this.#keeping];
    this.element = html("div", { class: "standing" }, ...parts);
  }

  /** @type {(standing: Standing, now: number) => void} */
  show(standing, now) {
    const words = this.#words;
    const { t, number, clock, instant } = words;
    const { challenge, board, days, guestToken, earlier } = standing;
    const [{ me, total }, { series, voided }] = [board, challenge];
    const line = (/** @type {string | false | null | undefined} */ text) => text && html("p", { dir: "auto" }, text);
    this.rank = voided ? t("challenge.voided") : me ? rankOf(words, me, total) : "";
    update(
      this.#place,
      this.rank && html("p", { class: "rank" }, this.rank),
      line(me?.reason),
      ...(voided ? [] : againstEveryone(words, standing)),
      line(remarkOn(words, standing, this.#game)),
    );

    const [streak, leftMs] = [days?.current_streak ?? 0, Date.parse(challenge.closes_at) - now];
    update(
      this.#days,
      series && figureOf([t("stats.streak"), number(streak)]),
      series && figureOf([t("stats.longest"), number(days?.longest_streak ?? 0)]),
      series && leftMs > 0 && figureOf([t("daily.next"), clock(leftMs + 999)]),
    );
    this.#share.show(Boolean(me) && !voided && !me?.disqualified);

    const isAtRisk = streak > 0 && leftMs > 0 && me && !voided && (!me.won || me.disqualified);
    const isSecret = !isPublic(challenge) && now < Date.parse(challenge.public_at);
    update(
      this.#notes,
      line(isAtRisk && t("streak.atRisk")),
      line(me && isSecret && t("standing.reviewFrom", { when: instant(challenge.public_at) })),
    );
    const review = { type: "button", class: "plain", click: this.#reviewEarlier };
    update(this.#earlier, earlier && leftMs > 0 && html("button", review, t("standing.reviewEarlier")));
    update(this.#keeping, series && guestToken && streak > 0 && keepStreak(words, series, guestToken));
  }
}
