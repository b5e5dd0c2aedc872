/** Whose tokens sign players in, and why a token is refused. */

import { fill, html } from "../dom.js";
import { link } from "../navigation.js";
import { ask } from "../parts/dialogs.js";
import { checkField, textField } from "../parts/fields.js";
import { form } from "../parts/forms.js";
import { banner, button, card, code, facts, named, note, row, toast } from "../parts/layout.js";
import { table } from "../parts/tables.js";
import { api } from "../service.js";
import { siteScreen } from "./frame.js";

/** @import { Schemas } from "../../client/index.js" */

/** @typedef {Schemas["Issuer"]} Issuer */

/** @type {Record<string, string>} */
const ADVICE = {
  issuer: "Add its provider above, with the address exactly as the token has it, final slash included.",
  audience: "Make the provider's audience above, and its claim, the same as the token's.",
  expiry: "Try a fresh token. Its exp must be in seconds.",
  signature: "Check that it was signed with this site's player secret, or by the provider above.",
  subject: "Send a user's token, with their id as its sub.",
  keys: "Check the address of the provider's keys.",
  malformed: "Paste the whole token: three parts with dots between.",
};

/** @type {(one: Issuer, other?: Issuer) => boolean} */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** The list is replaced whole, so it is read afresh: someone else may have added to it. @param {Issuer} [without] */
const othersThan = async (without) => (await api.getSite()).issuers.filter((one) => !same(one, without));

/** @param {Issuer[]} listed */
function providers(listed) {
  const place = html("div");

  /** @param {Issuer[]} all */
  async function store(all) {
    draw((await api.changeSite({ body: { issuers: all } })).issuers);
    toast("Saved.");
  }

  /** @param {Issuer} [old] */
  function edit(old) {
    /** @type {["issuer" | "audience" | "audience_claim" | "jwks_url" | "secret", string, string][]} */
    const described = [
      [
        "issuer",
        "Provider's address",
        "Its settings call this the issuer, or iss, such as https://TENANT.auth0.com/. If you change it, keep the old one under Other spellings, or its players become new ones.",
      ],
      ["audience", "Audience", "What the provider calls your app: its client id or project id. Tokens have it as aud."],
      ["audience_claim", "Claim to check", "Optional. For tokens without aud: client_id at Cognito, azp at Clerk."],
      ["jwks_url", "Address of its keys", "Optional. Without it, they are found from the issuer's address."],
      ["secret", "Shared secret", "Only for tokens signed with HS256, in place of keys."],
    ];
    const fields = described.map(([name, label, help], n) =>
      textField({ name, label, help, value: old?.[name], required: n < 2 }),
    );
    const aliases = textField({
      name: "aliases",
      label: "Other spellings",
      rows: 2,
      value: old?.aliases.join("\n"),
      help: "Optional. Other values of iss with the same users, one on each line.",
    });
    const showNames = checkField({
      name: "show_names",
      label: "Show the names in its tokens",
      value: old?.show_names ?? false,
      help: "Boards are public, and these are often full legal names. An email address or phone number is never shown.",
    });
    async function work() {
      const others = await othersThan(old);
      const given = described.map(([name], n) => {
        fields[n].element.dataset.name = `issuers.${others.length}.${name}`;
        return [name, fields[n].read() || undefined];
      });
      aliases.element.dataset.name = `issuers.${others.length}.aliases`;
      const spellings = aliases
        .read()
        .split("\n")
        .filter((line) => line.trim());
      await store([...others, { ...Object.fromEntries(given), aliases: spellings, show_names: showNames.read() }]);
    }
    const title = old ? "Change a provider" : "Add a provider";
    const elements = [...fields, aliases, showNames].map(({ element }) => element);
    return ask({ title, verb: "Save", danger: false, fields: elements, work });
  }

  /** @param {Issuer} old */
  const remove = (old) =>
    ask({
      title: "Remove this provider?",
      text: `Tokens from ${old.issuer} for ${old.audience} will stop working at once. Its players' results stay.`,
      verb: "Remove",
      work: async () => store(await othersThan(old)),
    });

  /** @param {Issuer[]} all */
  function draw(all) {
    const list = table("Providers", all, [
      ["Provider", (one) => code(one.issuer)],
      ["Audience", (one) => code(one.audience)],
      ["Names", (one) => (one.show_names ? "Shown" : "Not shown")],
      [
        "Checked with",
        (one) => (one.secret ? "A shared secret" : one.jwks_url ? code(one.jwks_url) : "Discovered keys"),
      ],
      [
        "Actions",
        (one) =>
          row(
            button("Change", () => edit(one)),
            button("Remove", () => remove(one), "danger"),
          ),
      ],
    ]);
    fill(place, all.length ? list : note("None yet."));
  }

  draw(listed);
  const own = ["A site with its own log-in needs none: it signs tokens with the ", link("player secret", "keys"), "."];
  return card(
    "Providers",
    note(
      "A provider is the service that your readers log in with, such as Firebase, Auth0, Apple or Supabase. List it, and its users can play as themselves. ",
      own,
    ),
    place,
    row(button("Add a provider", () => edit())),
  );
}

function tokenCheck() {
  const help =
    "A token is the long text that a log-in gives your page to prove who a player is. Checking it signs nobody in, and stores nothing.";
  const token = textField({ name: "token", label: "A player's token", rows: 3, required: true, help });
  const verdict = html("div", { class: "stack", role: "status" });
  async function save() {
    fill(verdict);
    const found = await api.checkToken({ body: { token: token.read().replace(/^Bearer\s+|\s+/gi, "") } });
    if (!found.valid)
      return fill(verdict, banner("bad", html("b", {}, "Refused. "), found.detail, " ", ADVICE[found.cause ?? ""]));
    fill(
      verdict,
      banner(
        "good",
        found.guest ? "This token is an anonymous user's, who plays as a guest." : "This token signs a player in.",
      ),
      facts(
        ["Name", named(found.name ?? "None to show")],
        ["Account id", named(found.subject ?? "")],
        ["Signed in by", found.issuer ?? "Your own log-in"],
        ["Player's id", code(found.player_id ?? "")],
      ),
    );
  }
  return card(
    "Why does a token fail?",
    form({ verb: "Check the token", save, guarded: false }, token.element),
    verdict,
  );
}

export const issuers = siteScreen("sign-in", (site) => [providers(site.issuers), tokenCheck()]);
