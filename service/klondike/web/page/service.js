/** The page's own line to the service, and its words. */

import { SERVICE } from "../board/service.js";
import { Klondike, pageStorage } from "../client/index.js";
import { Words } from "../languages/words.js";

export const client = new Klondike(SERVICE, { storage: pageStorage });
export const words = new Words(
  ...["board", "extras", "race", "page"].map((name) => new URL(`languages/${name}/`, SERVICE)),
);
export const { t } = words;

/** Fires `change` when what the service says of this player may have changed. */
export const news = new EventTarget();
export const announce = () => void news.dispatchEvent(new Event("change"));
