/** The site's title, the websites that may use it, and who names its players. */

import { checkField, textField } from "../parts/fields.js";
import { form } from "../parts/forms.js";
import { card, toast } from "../parts/layout.js";
import { api } from "../service.js";
import { siteScreen } from "./frame.js";

export const general = siteScreen("site", (site) => {
  const title = textField({ name: "title", label: "Title", value: site.title, help: "Players see it on your pages." });
  const origins = textField({
    name: "origins",
    label: "Websites",
    rows: 5,
    value: site.origins.join("\n"),
    help:
      "The websites that may show your games, one on each line: https://example.com, or https://*.example.com for " +
      "all of its subdomains, or * for any. Games stop working at once on a website that you take off.",
  });
  const signed = checkField({
    name: "names",
    label: "Names come from the log-in",
    value: site.names === "signed",
    help: "Only your log-in and you can name a signed-in player. Otherwise they can choose a name.",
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
    const names = signed.read() ? "signed" : "free";
    site = await api.changeSite({ body: { title: title.read(), origins: changed ? lines : undefined, names } });
    dispatchEvent(new CustomEvent("console-site", { detail: site }));
    toast("Saved.");
  }

  return [card(null, form({ verb: "Save", save }, title.element, origins.element, signed.element))];
});
