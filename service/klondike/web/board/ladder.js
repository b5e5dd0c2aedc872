/** The way onto a ladder. */

import { failedAs } from "../client/index.js";
import { Admission } from "./admission.js";
import { html } from "./dom.js";
import { termsOf } from "./entering.js";
import { explain } from "./names.js";
import { prepareRace } from "./roster.js";

/** @import { Words } from "../languages/words.js" */
/** @import { Opening } from "./opening.js" */
/** @import { Schemas, Seat } from "./types.js" */

/** @type {(words: Words, stats: Schemas["LadderStats"]) => string} */
export const ratingText = ({ t }, { rating, provisional }) =>
  t(provisional ? "ladder.provisional" : "ladder.rating", { rating });

/** The player's game that is under way, or else a new one. @type {(opening: Opening, name: string) => Promise<Seat>} */
export const raceOn = (opening, name) =>
  opening.seat(opening.client.start("enterLadder", { name }, opening.options), { ladder: name });

/** @type {(opening: Opening, name: string) => Promise<Seat | null>} */
export async function enterLadder(opening, name) {
  const { client, host, options, signal, isSignedIn } = opening;
  const { words, t } = host;
  const [ladder, admission] = await opening.patiently(
    Promise.all([client.api.getLadder({ name }, options), new Admission(opening).read(), prepareRace(host)]),
  );
  signal.throwIfAborted();
  const title = () => ladder.title ?? t("title.ladder");
  const obstacle = ladder.retired ? "ladder.retired" : !isSignedIn && !ladder.guests && "challenge.members";
  if (obstacle || admission.isStranded) {
    const reason = () => (obstacle ? { text: t(obstacle) } : { body: admission.fields({ ladder: name }) });
    host.frame.notify(() => ({ title: title(), ...reason() }));
    return null;
  }
  if (admission.isInDoubt)
    await opening.consent(() => ({ title: title(), text: t("challenge.signInAgain") }), "challenge.someoneElse");

  /** @type {unknown} */
  let trouble = null;
  const notice = () => {
    const stats = admission.player?.stats.ladders[ladder.name];
    const terms = [...termsOf(words, ladder, false), t("ladder.leaving")];
    const body = [
      html("ul", { class: "terms" }, ...terms.map((term) => html("li", {}, term))),
      stats && html("p", { class: "rank" }, ratingText(words, stats)),
      ...admission.fields({ ladder: name }),
      trouble !== null && html("p", { role: "alert" }, explain(words, trouble)),
    ];
    return { title: title(), text: t("ladder.about"), body };
  };
  for (;;) {
    await opening.consent(notice, "start");
    try {
      await admission.admit();
      return await raceOn(opening, name);
    } catch (error) {
      if (!failedAs(error, "invalid_request")) throw error;
      trouble = error;
    }
  }
}
