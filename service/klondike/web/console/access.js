/** Who is signed in, and what their role lets them open and do. */

/** @import { Schemas } from "../client/index.js" */

/** The permission that each screen needs. One that is not here is an owner's. @type {Record<string, string>} */
const NEEDS = {
  today: "read_results",
  results: "read_results",
  board: "read_results",
  entry: "read_results",
  standings: "read_results",
  series: "read_results",
  tournaments: "read_results",
  tournament: "read_results",
  ladders: "read_results",
  ladder: "read_results",
  "edit-ladder": "plan",
  calendar: "plan",
  day: "plan",
  upload: "plan",
  "edit-series": "plan",
  "new-tournament": "plan",
  round: "plan",
  players: "find_players",
  player: "find_players",
  usage: "read_usage",
};

/** Each with its name and what it may do. @type {Record<Schemas["TeamMember"]["role"], [string, string]>} */
export const ROLES = {
  viewer: ["Viewer", "Reads results and usage."],
  moderator: ["Moderator", "Rules on entries, and finds, renames and bans players. Cannot see a secret deal."],
  editor: ["Editor", "Plans days, series and tournaments, sees their deals, and rules on entries."],
  backend: ["Server", "For your own program: deals games, grants hints, reads results, and finds and erases players."],
  owner: ["Owner", "Does everything, with settings, keys, members and the log too."],
};

/** @type {Schemas["TeamMember"]} */
let member = { id: "", name: "", role: "viewer", permissions: [] };

export const signedIn = () => member;

/** @param {Schemas["TeamMember"]} one */
export function actAs(one) {
  member = one;
}

/** @param {string} permission as `GET /v1/site/members/me` names it */
export const may = (permission) => member.permissions.includes(permission);

/** @param {string} screen */
export const mayOpen = (screen) => may(Object.hasOwn(NEEDS, screen) ? NEEDS[screen] : "manage");
