/** What the screens of Site share. */

import { tabs } from "../parts/layout.js";
import { api } from "../service.js";

/** @import { Schemas } from "../../client/index.js" */
/** @import { Child } from "../dom.js" */
/** @import { Screen } from "../navigation.js" */

const TABS = {
  site: "General",
  members: "Members",
  "sign-in": "Sign-in",
  webhooks: "Webhooks",
  keys: "Keys",
  theme: "Theme",
  sites: "Sites",
};

/** @type {(current: keyof typeof TABS, draw: (site: Schemas["Site"]) => Promise<Child[]> | Child[]) => Screen} */
export const siteScreen = (current, draw) => async () => {
  const site = await api.getSite();
  const shown = Object.entries(TABS).filter(([screen]) => screen !== "sites" || site.name === null);
  const menu = tabs(
    "Site",
    shown.map(([screen, label]) => [label, screen === current, screen]),
  );
  return { title: "Site", body: /** @type {Child} */ ([menu, ...(await draw(site))]) };
};
