/** Which language the service's own pages speak. */

import { LANGUAGES } from "../languages/words.js";

/** The first of the reader's languages that is translated, with its region, which decides dates and digits. */
export const browserLanguage = () => navigator.languages.find((tag) => LANGUAGES.includes(tag.split("-")[0])) ?? "en";
