/** Getting a member's key: from the address, from the tab, or from the person. */

import { failedAs } from "../client/index.js";
import { fill, html } from "./dom.js";
import { modal, showOnce } from "./parts/dialogs.js";
import { explain, FieldError } from "./parts/errors.js";
import { textField } from "./parts/fields.js";
import { form } from "./parts/forms.js";
import { button } from "./parts/layout.js";
import { BASE, forgetKey, keptKey, recoverKey, signIn, useKey } from "./service.js";

const WRONG = "This is not the key of this site. Each site has its own.";

/** Moves a `#key=` into the tab, and out of the address. Says whether there was one. */
export function takeKeyFromAddress() {
  const key = /^#key=(.+)/.exec(location.hash)?.[1];
  if (!key) return false;
  history.replaceState(null, "", location.pathname + location.search);
  useKey(new URLSearchParams(`key=${key.replaceAll("+", "%2B")}`).get("key") ?? "");
  return true;
}

/** @type {(entered: () => void, ...buttons: HTMLElement[]) => HTMLFormElement} */
function keyForm(entered, ...buttons) {
  const help = "Or paste the link that you were invited with. It is kept only until you close this tab.";
  const key = textField({ name: "key", label: "Your key", help, type: "password", required: true });
  const save = async () => {
    // A header cannot carry anything else, and the attempt would look like a lost connection.
    if (/[^ -~]/.test(key.read())) throw new FieldError("key", WRONG);
    await signIn(key.read().replace(/^.*#key=/, "")).catch((error) => {
      throw failedAs(error, "unauthorized", "forbidden") ? new FieldError("key", WRONG) : error;
    });
    entered();
  };
  return form({ verb: "Sign in", save, buttons, guarded: false }, key.element);
}

/** Says whether a lost reply had the key that replaced the refused one. @param {string} [refused] */
async function recover(refused) {
  const key = await recoverKey(refused);
  if (key) await showOnce("The key was replaced, and here is the new one", { "Organiser's key": key });
  return key;
}

/** @param {string} kept */
const resume = (kept) =>
  signIn(kept).catch(async (error) => {
    const key = failedAs(error, "unauthorized") && (await recover(kept));
    if (!key) throw error;
    await signIn(key);
  });

/** Resolves once the site has taken a key. @type {(main: HTMLElement) => Promise<void>} */
export async function enter(main) {
  const kept = keptKey();
  let trouble = "";
  try {
    if (kept) return await resume(kept);
  } catch (error) {
    const refused = failedAs(error, "unauthorized", "forbidden");
    if (refused) forgetKey();
    trouble = refused ? "The site no longer takes the key that this tab had." : explain(error);
  }
  return new Promise((resolve) => {
    const newcomer = /\/sites\/[^/]+\/$/.test(BASE)
      ? "No key? Ask one of the site's owners to invite you. If its own key is lost, whoever runs the service can make another."
      : [
          "No key yet? Ask an owner to invite you, or run ",
          html("code", {}, "klondike console"),
          " where the service runs.",
        ];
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

/** Calls that are refused together share one question. */
export function askForAnotherKey() {
  asking ??= recover()
    .then((key) => (key ? undefined : askAboveScreen()))
    .finally(() => (asking = null));
  return asking;
}

/** The screen stays as it is. @returns {Promise<void>} */
function askAboveScreen() {
  return new Promise((resolve, reject) => {
    const text = html("p", {}, "It was replaced or removed. Give a new one, and what you were doing will go on.");
    const cancel = button("Cancel", () => dialog.close());
    const dialog = modal(
      "Your key no longer works",
      text,
      keyForm(() => dialog.close("entered"), cancel),
    );
    dialog.addEventListener("close", () => {
      if (dialog.returnValue) resolve();
      else reject(new Error("Your key no longer works."));
    });
  });
}
