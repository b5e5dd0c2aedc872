/** Replacing the organiser's key and the player secret. */

import { signedIn } from "../access.js";
import { moment } from "../format.js";
import { link, redraw } from "../navigation.js";
import { ask, showOnce } from "../parts/dialogs.js";
import { choiceField } from "../parts/fields.js";
import { banner, button, card, code, columns, note, row } from "../parts/layout.js";
import { repeatable, rotateKey, SITE_KEY } from "../service.js";
import { siteScreen } from "./frame.js";

/** @import { Schemas } from "../../client/index.js" */

/** @typedef {Schemas["KeyRequest"]["key"]} Kind */

const NAMES = { admin_key: "Organiser's key", player_secret: "Player secret" };

/**
 * Asks how long the old secret should last, has a new one made, and shows it.
 * @param {{title: string, text: string, label: string}} question
 * @param {(overlapSeconds: number, options: {key: string}) => Promise<string | undefined>} make
 */
export async function replaceSecret({ title, text, label }, make) {
  const overlap = choiceField({
    name: "overlap_seconds",
    label: "The old one goes on working for",
    value: 86_400,
    choices: [
      [0, "No time at all: it has leaked"],
      [3600, "An hour"],
      [86_400, "A day"],
      [7 * 86_400, "A week"],
      [30 * 86_400, "30 days"],
    ],
  });
  /** @type {string | undefined} */
  let secret;
  const once = repeatable();
  const work = async () => (secret = await make(overlap.read(), once(overlap.read())));
  if (!(await ask({ title, text: `${text} This cannot be undone.`, verb: "Replace", fields: [overlap.element], work })))
    return;
  await showOnce("Here is the new one", { [label]: secret });
  redraw();
}

/** @type {(key: Kind, text: string) => Promise<void>} */
const rotate = (key, text) =>
  replaceSecret(
    { title: `Make a new ${NAMES[key].toLowerCase()}?`, text, label: NAMES[key] },
    async (overlap_seconds, options) => (await rotateKey({ key, overlap_seconds }, options))[key],
  );

export const keys = siteScreen("keys", (site) => {
  /** @param {Kind} kind */
  const oldOnes = (kind) =>
    site.old_keys
      .filter(({ key }) => key === kind)
      .map((old) => banner("info", `An older one works until ${moment(old.works_until)}.`));
  const keyWarning =
    "Whoever uses the old key will be locked out when it ends. Members keep their own." +
    (signedIn().id === SITE_KEY ? " This tab changes over." : "");
  const secretWarning = "Players whose tokens are signed with an old secret cannot sign in once it ends.";
  return [
    columns(
      card(
        NAMES.admin_key,
        note(
          "It can do everything, so keep it safe. Give colleagues and servers their own, under ",
          link("Members", "members"),
          ".",
        ),
        oldOnes("admin_key"),
        site.name === null
          ? note(
              "To replace the root's key, change ",
              code("KLONDIKE_ADMIN_KEY"),
              " where the service runs. If that is not set, run ",
              code("klondike console"),
              " again.",
            )
          : row(button("Make a new key", () => rotate("admin_key", keyWarning))),
      ),
      card(
        NAMES.player_secret,
        note(
          "For your developer: your own log-in uses it to tell the service who a player is. ",
          site.has_player_secret ? "One is set." : "There is none yet.",
        ),
        oldOnes("player_secret"),
        row(button("Make a new secret", () => rotate("player_secret", secretWarning))),
      ),
    ),
  ];
});
