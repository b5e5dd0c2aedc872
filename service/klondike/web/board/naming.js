/** Gives the player the name that they typed. */

import { failedAs } from "../client/index.js";

/**
 * A visitor becomes a guest. A blank name renames nobody.
 * @type {(player: {client: import("../client/index.js").Klondike, isSignedIn: boolean}, words: import("../languages/words.js").Words, typed: string) => Promise<void>}
 */
export async function takeName({ client, isSignedIn }, { t }, typed) {
  const name = typed.trim();
  try {
    if (!isSignedIn) await client.playAsGuest(name, { orNamed: t("guest") });
    else if (name) await client.api.renameMe({ body: { name } });
  } catch (error) {
    const isLocked = failedAs(error, "forbidden") && (await client.api.getMe().catch(() => null))?.name_locked;
    throw isLocked ? new NameLocked(t("refusal.nameLocked")) : error;
  }
}

export class NameLocked extends Error {}
