/** The site's title, and the origins that may use it. */

import { textField } from "../parts/fields.js";
import { form } from "../parts/forms.js";
import { card, toast } from "../parts/layout.js";
import { api } from "../service.js";
import { siteScreen } from "./frame.js";

export const general = siteScreen("site", (site) => {
  const title = textField({ name: "title", label: "Title", value: site.title, help: "Players see it on your pages." });
  const origins = textField({
    name: "origins",
    label: "Origins",
    rows: 5,
    value: site.origins.join("\n"),
    help:
      "The websites that may show your games, one on each line: https://example.com, or https://*.example.com for " +
      "all of its subdomains, or * for any. Games stop working at once on a website that you take off.",
  });

  async function save() {
    const lines = origins
      .read()
      .split(/[\s,]+/)
      .filter(Boolean);
    // An error names its line, which must then be the line that the person sees.
    origins.control.value = lines.join("\n");
    // Until the root's origins are first changed, they follow the operator's setting.
    const changed = lines.join() !== site.origins.join();
    site = await api.changeSite({ body: { title: title.read(), origins: changed ? lines : undefined } });
    dispatchEvent(new CustomEvent("console-site", { detail: site }));
    toast("Saved.");
  }

  return [card(null, form({ verb: "Save", save }, title.element, origins.element))];
});
