/** Asks the solver whether a game can still be won. */

import { askHint, showHint } from "./hints.js";

/** @import { Button, Notice } from "./frame.js" */
/** @import { GameControls } from "./solo.js" */
/** @import { Schemas } from "./types.js" */

/**
 * For a game under way. The answer uses hidden cards, so the player is told first what that costs.
 * @param {GameControls} controls
 */
export function askSolver(controls) {
  const { t, session } = controls;
  const ask = controls.trying(() => search(controls));
  if (session.state.peeked) return ask();
  controls.interrupt(
    () => ({ title: t("rescue.ask"), text: t("rescue.cost"), buttons: [[t("rescue.confirm"), ask]] }),
    "keepPlaying",
  );
}

/** @param {GameControls} controls */
async function search(controls) {
  const { t, host } = controls;
  controls.interrupt(() => ({ title: t("rescue.searching") }));
  const waiting = new AbortController();
  host.frame.element.addEventListener("noticed", () => waiting.abort(), { once: true });
  try {
    const hint = await askHint(controls, { peek: true }, { signal: waiting.signal, timeoutMs: 40_000 });
    if (!hint) controls.restoreNotice();
    else if (!waiting.signal.aborted) controls.interrupt(() => verdictOf(controls, hint), "keepPlaying");
  } catch (error) {
    if (waiting.signal.aborted) return;
    controls.restoreNotice();
    throw error;
  }
}

/** @type {(controls: GameControls, hint: Schemas["Hint"]) => Notice} */
function verdictOf(controls, { verdict, move, undos_to_win: undos, deal_verdict: dealt }) {
  const { t, session } = controls;
  if (verdict === "winnable")
    return {
      title: t("rescue.winnable"),
      buttons: [move !== null && [t("rescue.show"), () => showHint(controls, move)]],
    };
  if (verdict !== "unwinnable") return { title: t("rescue.unknown") };
  const goBack = controls.trying(async () => {
    await session.call("playMoves", {
      body: { moves: Array(undos ?? 0).fill({ type: "undo" }), version: session.state.version },
    });
    await session.refresh();
  });
  const hasEnough = (undos ?? 0) <= (session.state.undos_left ?? Infinity);
  /** @type {Button} */
  const back = Boolean(undos) && session.state.can_undo && hasEnough && [t("rescue.goBack", { count: undos }), goBack];
  return {
    title: t(dealt === "unwinnable" ? "loss.deal" : "rescue.lost"),
    buttons: [back, [t("resign.confirm"), () => controls.play.ask({ type: "resign" })]],
  };
}
