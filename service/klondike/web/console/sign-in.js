/** Getting the organiser's key: from the address, from the tab, or from the person. */

import { failedAs } from "../client/index.js";
import { fill, html } from "./dom.js";
import { modal } from "./parts/dialogs.js";
import { explain, FieldError } from "./parts/errors.js";
import { textField } from "./parts/fields.js";
import { form } from "./parts/forms.js";
import { button } from "./parts/layout.js";
import { BASE, forgetKey, keptKey, signIn, useKey } from "./service.js";

/** @import { Schemas } from "../client/index.js" */

const WRONG = "This is not the key of this site. Each site has its own.";

/** Moves a `#key=` into the tab, and out of the address. Says whether there was one. */
export function takeKeyFromAddress() {
  const key = /^#key=(.+)/.exec(location.hash)?.[1];
  if (!key) return false;
  history.replaceState(null, "", location.pathname + location.search);
  useKey(new URLSearchParams(`key=${key.replaceAll("+", "%2B")}`).get("key") ?? "");
  return true;
}

/** @type {(entered: (site: Schemas["Site"]) => void, ...buttons: HTMLElement[]) => HTMLFormElement} */
function keyForm(entered, ...buttons) {
  const help = "It is kept only until you close this tab.";
  const key = textField({ name: "key", label: "Organiser's key", help, type: "password", required: true });
  const save = async () => {
    // A header cannot carry anything else, and the attempt would look like a lost connection.
    if (/[^ -~]/.test(key.read())) throw new FieldError("key", WRONG);
    const site = await signIn(key.read()).catch((error) => {
      throw failedAs(error, "unauthorized", "forbidden") ? new FieldError("key", WRONG) : error;
    });
    entered(site);
  };
  return form({ verb: "Sign in", save, buttons, guarded: false }, key.element);
}

/** Resolves once the site has taken a key. @type {(main: HTMLElement) => Promise<Schemas["Site"]>} */
export async function enter(main) {
  const kept = keptKey();
  let trouble = "";
  try {
    if (kept) return await signIn(kept);
  } catch (error) {
    const refused = failedAs(error, "unauthorized", "forbidden");
    if (refused) forgetKey();
    trouble = refused ? "The site no longer takes the key that this tab had." : explain(error);
  }
  return new Promise((resolve) => {
    const newcomer = /\/sites\/[^/]+\/$/.test(BASE)
      ? "Lost the key? The root site's organiser can make a new one."
      : ["No key yet? Run ", html("code", {}, "klondike console"), " where the service runs."];
    fill(
      main,
      html(
        "div",
        { class: "card gate" },
        html("h1", {}, "Klondike console"),
        trouble && html("p", { class: "error", role: "alert" }, trouble),
        keyForm(resolve),
        html("p", { class: "quiet" }, newcomer),
      ),
    );
    main.querySelector("input")?.focus();
  });
}

/** @type {Promise<void> | null} */
let asking = null;

/** Asks above the screen, which stays as it is. Calls that are refused together share one question. */
export function askForAnotherKey() {
  asking ??= new Promise((resolve, reject) => {
    const text = html("p", {}, "It may have been replaced. Give the new one, and what you were doing will go on.");
    const cancel = button("Cancel", () => dialog.close());
    const dialog = modal(
      "Your key no longer works",
      text,
      keyForm(() => dialog.close("entered"), cancel),
    );
    dialog.addEventListener("close", () => {
      asking = null;
      if (dialog.returnValue) resolve();
      else reject(new Error("Your key no longer works."));
    });
  });
  return asking;
}
