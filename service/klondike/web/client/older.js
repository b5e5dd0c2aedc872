/** Gives what the boards and pages of releases 1.0 and 1.1 left in a browser to its owner. */

import { changeList, olderOwner, OWNED } from "./owners.js";

/** @import { Store } from "./index.js" */
/** @import { Entry } from "./internal.js" */

const BOOKMARK = /^(board .*? \d+) (\{.*\})$/;
const LISTED = "listed for ";

/** @type {(store: Store, older: string[], isUnsorted: (entry: Entry) => boolean) => Promise<void>} */
export async function carryOver(store, older, isUnsorted) {
  const values = new Map(
    await Promise.all(older.map(async (name) => /** @type {const} */ ([name, await store.get(name)]))),
  );
  await changeList(store, OWNED.saved, (/** @type {Entry[]} */ all) => {
    const find = (/** @type {string} */ id) => all.find((one) => one.id === id);
    /** Release 1.0 kept a game's tokens only in its board's bookmark. @type {(old: any, choice: Record<string, string>) => void} */
    const adopt = ({ id, token, watchToken, invite, status = "playing" }, { "player-token": player, ...deal }) => {
      // Those that 1.1 copied to the list may have been forgotten since.
      if (!(token || watchToken) || find(id)?.note || values.get("adopted")?.includes(id)) return;
      const kind = deal.match || deal["match-mode"] ? "match" : "game";
      const note = { player, deal, variant: deal.variant, challenge: deal.challenge, playedAt: 0 };
      all = [...all.filter((one) => one.id !== id), { ...find(id), kind, id, token, watchToken, invite, status, note }];
    };

    for (const [name, value] of values) {
      const [, board, signature] = BOOKMARK.exec(name) ?? [];
      if (!signature || !value) continue;
      const choice = JSON.parse(signature);
      adopt(value, choice);
      const note = find(value.id)?.note;
      const bookmark = `${board} ${JSON.stringify({ ...choice, "player-token": undefined })}`;
      if (note) note.boards = [...(note.boards ?? []), bookmark];
    }
    for (const { id, token, result } of values.get("finished") ?? [])
      adopt({ id, watchToken: token, status: result.startsWith("won") ? "won" : "lost" }, {});

    return all.map((entry) => {
      const list = older.find((name) => name.startsWith(LISTED) && values.get(name)?.includes(entry.id));
      const subject = list?.slice(LISTED.length) ?? (isUnsorted(entry) && entry.note.player);
      const own = entry.own || Boolean(list || entry.note?.challenge);
      if (!subject) return { ...entry, own };
      return { ...entry, own, owner: olderOwner(subject), note: entry.note && { ...entry.note, player: undefined } };
    });
  });
  for (const name of older) await store.set(name, null);
}
