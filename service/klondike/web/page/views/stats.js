/** The player's figures in each variant. */

import { html } from "../../board/dom.js";
import { variantName } from "../../board/names.js";
import { hasExpired, readPlayer } from "../player.js";
import { about, figures, live, section } from "../sections.js";
import { t, words } from "../service.js";

/** @import { Schemas } from "../../client/index.js" */

/** @type {(name: string, stats: Schemas["VariantStats"], isOpen: boolean) => HTMLElement} */
function variantFigures(name, stats, isOpen) {
  const { number, clock, lang } = words;
  const { played, won, best_time_ms: time, fewest_moves: moves, best_score: score } = stats;
  const rate = new Intl.NumberFormat(lang, { style: "percent" }).format(won / played);
  const heading = [
    html("strong", {}, variantName(words, name)),
    " ",
    html("span", {}, t("stats.wins", { won, played })),
  ];
  /** @type {[string, string][]} */
  const best = score === null ? [] : [[t("stats.bestScore"), number(score)]];
  return html(
    "details",
    { class: "variant", open: isOpen },
    html("summary", {}, ...heading),
    figures([
      [t("stats.winRate"), rate],
      [t("stats.best"), time === null ? "–" : clock(time)],
      [t("stats.fewestMoves"), moves === null ? "–" : number(moves)],
      ...best,
      [t("stats.inARow"), number(stats.current_streak)],
      [t("stats.longest"), number(stats.longest_streak)],
    ]),
  );
}

/** @param {AbortSignal} signal */
export function variantStatsSection(signal) {
  const list = live(
    signal,
    async () => ({ stats: (await readPlayer())?.stats, isUnseen: hasExpired() }),
    ({ stats, isUnseen }) => {
      if (!stats) return [about(t(isUnseen ? "player.unseen" : "stats.needName"))];
      const variants = Object.entries(stats.variants).filter(([, { played }]) => played > 0);
      variants.sort(([, a], [, b]) => b.played - a.played);
      const hasVegas = variants.some(([name]) => name.startsWith("vegas"));
      return [
        ...variants.map(([name, own], n) => variantFigures(name, own, n === 0)),
        hasVegas && figures([[t("stats.vegas"), words.number(stats.vegas_balance)]]),
        about(t(variants.length ? "stats.counted" : "games.none")),
      ];
    },
  );
  return section(t("stats.byVariant"), list);
}
