/** The menu, and the screens under each of its items. The first is the one that the item opens. */

import { board } from "./screens/board.js";
import { calendar } from "./screens/calendar.js";
import { day } from "./screens/day.js";
import { entry } from "./screens/entry.js";
import { editLadder, ladder, ladders } from "./screens/ladders.js";
import { log } from "./screens/log.js";
import { player, players } from "./screens/players.js";
import { results } from "./screens/results.js";
import { editSeries, series } from "./screens/series.js";
import { standings } from "./screens/standings.js";
import { today } from "./screens/today.js";
import { editRound, newTournament, tournament, tournaments } from "./screens/tournaments.js";
import { upload } from "./screens/upload.js";
import { usage } from "./screens/usage.js";
import { general } from "./site/general.js";
import { issuers } from "./site/issuers.js";
import { keys } from "./site/keys.js";
import { members } from "./site/members.js";
import { sites } from "./site/sites.js";
import { theme } from "./site/theme.js";
import { webhook, webhooks } from "./site/webhooks.js";

/** @type {{label: string, screens: Record<string, import("./navigation.js").Screen>}[]} */
export const SECTIONS = [
  { label: "Today", screens: { today } },
  { label: "Calendar", screens: { calendar, day, upload } },
  { label: "Results", screens: { results, board, entry, standings } },
  { label: "Series", screens: { series, "edit-series": editSeries } },
  {
    label: "Tournaments",
    screens: { tournaments, tournament, "new-tournament": newTournament, round: editRound },
  },
  { label: "Ladders", screens: { ladders, ladder, "edit-ladder": editLadder } },
  { label: "Players", screens: { players, player } },
  { label: "Usage", screens: { usage } },
  { label: "Site", screens: { site: general, members, "sign-in": issuers, webhooks, webhook, keys, theme, sites } },
  { label: "Log", screens: { log } },
];
