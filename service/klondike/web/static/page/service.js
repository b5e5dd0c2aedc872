/** The page's own line to the service, and its words. */

import { SERVICE } from "../board/service.js";
import { Klondike, pageStorage } from "../client/index.js";
import { languageOf, Words } from "../languages/words.js";

export const client = new Klondike(SERVICE, { storage: pageStorage });
export const words = new Words(new URL("languages/board/", SERVICE));
await words.use(languageOf(document.documentElement));
