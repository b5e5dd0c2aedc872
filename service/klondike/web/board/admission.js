/** Who is about to race: their name, and whether a result could be kept for them. */

import { copyField } from "./copying.js";
import { html } from "./dom.js";
import { playerName } from "./names.js";
import { takeName } from "./naming.js";
import { linkTo } from "./service.js";

/** @import { Schemas } from "../client/index.js" */
/** @import { Child } from "./dom.js" */
/** @import { Opening } from "./opening.js" */

export class Admission {
  #opening;
  #name = html("input", { autocomplete: "nickname", dir: "auto" });
  /** A reload would lose the guest, and their seat. */
  isStranded = false;
  #awaitsSignIn = false;
  #isSomeoneElse = false;
  /** Null for a visitor who has not played yet. @type {Schemas["Player"] | null} */
  player = null;

  /** @param {Opening} opening */
  constructor(opening) {
    this.#opening = opening;
  }

  async read() {
    const { client, isSignedIn, options } = this.#opening;
    this.isStranded = !isSignedIn && !(await client.canKeepGuest());
    this.#awaitsSignIn = await client.awaitsSignIn();
    const isKnown = isSignedIn || (await client.guest());
    // The service may have forgotten a guest, who is then made anew.
    const orNobody = (/** @type {any} */ error) => (!isSignedIn && error.status === 401 ? null : Promise.reject(error));
    this.player = isKnown ? await client.api.getMe({}, options).catch(orNobody) : null;
    return this;
  }

  /** A sign-in lasts for one tab, so in the next its player would be offered a second seat, as a guest. */
  get isInDoubt() {
    return this.#awaitsSignIn && !this.#isSomeoneElse && !this.isStranded;
  }

  takeForSomeoneElse() {
    this.#isSomeoneElse = true;
  }

  /** What goes above the button that enters. @type {(address: Record<string, string>) => Child[]} */
  fields(address) {
    const { words, t } = this.#opening.host;
    if (this.isStranded) {
      const link = html("a", { href: linkTo(address), target: "_blank", rel: "noopener" }, t("challenge.openPage"));
      return [html("p", {}, t("challenge.noStorage"), " ", link), copyField(words, t("challenge.copyPage"), link.href)];
    }
    this.#name.placeholder = this.player ? playerName(words, this.player.name) : t("guest");
    return [!this.player?.name_locked && html("label", {}, t("challenge.name"), this.#name)];
  }

  /** Makes the guest if there is none. An empty field leaves the name as it is. */
  async admit() {
    await takeName(this.#opening, this.#opening.host.words, this.#name.value);
    this.#name.value = "";
    await this.read();
  }
}
