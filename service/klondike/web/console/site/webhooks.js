/** Webhooks, and what became of each delivery. */

import { html } from "../dom.js";
import { capital, count, moment, NOTHING } from "../format.js";
import { go, link, redraw } from "../navigation.js";
import { ask, showOnce } from "../parts/dialogs.js";
import { FieldError } from "../parts/errors.js";
import { checkField, textField } from "../parts/fields.js";
import { badge, banner, button, card, code, facts, folded, note, row, tabs, toast } from "../parts/layout.js";
import { pagedTable, table } from "../parts/tables.js";
import { api, repeatable } from "../service.js";
import { siteScreen } from "./frame.js";
import { replaceSecret } from "./keys.js";

/** @import { Schemas } from "../../client/index.js" */
/** @import { Screen } from "../navigation.js" */

const EVENTS = /** @type {const} */ ([
  ["game.ended", "A player's game is won, lost or given up."],
  ["game.handed_in", "A game that was played offline is handed in."],
  ["match.ended", "A match of two ends."],
  ["entry.ruled", "An entry is disqualified or reinstated."],
  ["day.excused", "A day is excused in a player's streak."],
  ["challenge.finalised", "A challenge's board becomes final."],
  ["challenge.voided", "A challenge or a day is voided."],
  ["tournament.finalised", "A tournament's standings become final."],
  ["player.merged", "An account takes over a guest's results."],
  ["player.renamed", "A player's name changes."],
  ["player.banned", "A player is banned."],
  ["player.unbanned", "A ban is lifted."],
  ["player.stats_reset", "A player starts their solo figures afresh."],
  ["player.rated", "A player's rating on a ladder changes."],
  ["player.erased", "A player is erased."],
]);
// An attempt takes up to 15 s.
const RESEND_WAIT_MS = 16_000;
const TONES = /** @type {const} */ ({
  ok: "good",
  delivered: "good",
  failing: "bad",
  failed: "bad",
  pending: "warn",
  off: "plain",
});

/** @param {{status: keyof typeof TONES}} one */
const statusOf = ({ status }) => badge(status === "ok" ? "Working" : capital(status), TONES[status]);

/** @param {string} text */
function headersIn(text) {
  const lines = text.split("\n").filter((line) => line.trim());
  return Object.fromEntries(lines.map((line) => line.split(":")).map(([name, ...value]) => [name, value.join(":")]));
}

/** @type {(old: Schemas["Webhook"] | null, send: (body: Schemas["NewWebhook"]) => Promise<unknown>) => Promise<boolean>} */
function askForWebhook(old, send) {
  const help = "A public HTTPS address on your back end. It may begin https://user:password@ for Basic authentication.";
  const url = textField({ name: "url", label: "Address", type: "url", required: true, value: old?.url, help });
  const boxes = EVENTS.map(([type, meaning]) =>
    checkField({ name: "events", label: type, help: meaning, value: old?.events.includes(type) ?? true }),
  );
  const kept = old?.header_names.length ? ` Set now: ${old.header_names.join(", ")}. A name alone removes one.` : "";
  const headers = textField({
    name: "headers",
    label: "Headers",
    rows: 2,
    help: `Optional: one “Name: value” on each line. Values are never shown again.${kept}`,
  });
  async function work() {
    const events = EVENTS.map(([type]) => type).filter((_, place) => boxes[place].read());
    if (!events.length) throw new FieldError("events", "Choose at least one.");
    const isEveryType = events.length === EVENTS.length;
    await send({ url: url.read(), events: isEveryType ? undefined : events, headers: headersIn(headers.read()) });
  }
  const notices = html(
    "fieldset",
    {},
    html("legend", {}, "Notices to send"),
    boxes.map((box) => box.element),
  );
  const [title, verb] = old ? ["Change the webhook", "Save"] : ["Add a webhook", "Add"];
  return ask({ title, verb, danger: false, fields: [url.element, headers.element, notices], work });
}

async function add() {
  /** @type {Schemas["WebhookWithSecret"] | undefined} */
  let made;
  const once = repeatable();
  await askForWebhook(null, async (body) => (made = await api.createWebhook({ body }, once(body))));
  if (!made) return;
  await showOnce(
    "The webhook is added",
    { "Signing secret": made.secret },
    note("Your back end verifies each notice with it."),
  );
  go("webhook", { id: made.id });
}

export const webhooks = siteScreen("webhooks", async () => {
  const all = (await api.listWebhooks()).webhooks;
  const list = table("Webhooks", all, [
    ["Address", (one) => link(code(one.url), "webhook", { id: one.id })],
    ["Status", statusOf],
    ["Last delivered", (one) => moment(one.last_delivered_at)],
    ["Waiting", (one) => count(one.pending), "number"],
    ["Failing", (one) => count(one.retrying + one.failed), "number"],
    ["Lost", (one) => count(one.lost), "number"],
  ]);
  return [
    card(
      null,
      note("A webhook tells your back end of each result, in a signed notice that is retried for three days."),
      row(button("Add a webhook", add, "primary")),
      all.length ? list : html("p", { class: "empty" }, "There are no webhooks yet."),
    ),
  ];
});

/** @param {Schemas["Delivery"]} delivery */
function report({ attempts }) {
  const error = attempts.at(-1)?.error;
  toast(error ? `Not delivered. ${error}` : "Delivered.", Boolean(error));
  redraw();
}

/** @param {Schemas["Delivery"]} delivery */
function attemptsOf({ attempts, attempt_count, next_attempt_at }) {
  /** @param {Schemas["DeliveryAttempt"]} attempt */
  const outcome = (attempt) => attempt.error ?? `Answered ${attempt.status_code} in ${count(attempt.duration_ms)} ms`;
  const last = attempts.at(-1);
  if (!last) return "Not tried yet";
  return folded(
    outcome(last),
    attempt_count > attempts.length && note(`The last ${attempts.length} of ${attempt_count} attempts:`),
    html(
      "ul",
      {},
      attempts.map((attempt) => html("li", {}, `${moment(attempt.at)}: ${outcome(attempt)}`)),
    ),
    next_attempt_at && note(`The next is at ${moment(next_attempt_at)}.`),
  );
}

/** @type {(webhook_id: string, onlyFailed: boolean) => Promise<HTMLElement>} */
function deliveries(webhook_id, onlyFailed) {
  /** @type {string | undefined} */
  let before;
  return pagedTable({
    label: "Deliveries",
    empty: onlyFailed ? "No delivery is failing." : "Nothing has been sent lately.",
    async page() {
      const page = await api.listDeliveries({ webhook_id, before, status: onlyFailed ? "failing" : undefined });
      before = page.next ?? undefined;
      return { rows: page.deliveries, more: page.has_more };
    },
    idOf: (one) => one.id,
    columns: [
      ["Status", statusOf],
      ["Notice", ({ notice }) => folded(notice.type, html("pre", {}, JSON.stringify(notice, null, 2)))],
      ["When", ({ notice }) => moment(notice.timestamp)],
      ["Attempts", attemptsOf],
      ["Actions", ({ id }) => button("Resend", () => api.resendDelivery({ webhook_id, notice_id: id }).then(report))],
    ],
  });
}

/** @param {Schemas["Webhook"]} hook */
function actionsOn(hook) {
  const webhook_id = hook.id;
  /** @param {Schemas["NewWebhook"]} body */
  const save = (body) => api.changeWebhook({ webhook_id, body: body.events ? body : { ...body, all_events: true } });
  const change = async () => (await askForWebhook(hook, save)) && redraw();
  const toggle = () => api.changeWebhook({ webhook_id, body: { enabled: !hook.enabled } }).then(redraw);
  const rotate = () =>
    replaceSecret(
      {
        title: "Make a new signing secret?",
        text: "Your back end must have it before the old one ends.",
        label: "Signing secret",
      },
      async (overlap_seconds, options) =>
        (await api.rotateWebhookSecret({ webhook_id, body: { overlap_seconds } }, options)).secret,
    );
  const remove = async () =>
    (await ask({
      title: "Delete this webhook?",
      text: `Nothing more will be sent to ${hook.url}, not even what is waiting. This cannot be undone.`,
      verb: "Delete the webhook",
      work: () => api.deleteWebhook({ webhook_id }),
    })) && go("webhooks");
  return [
    button("Send a test", () => api.testWebhook({ webhook_id }).then(report), "primary"),
    button("Change", change),
    button(hook.enabled ? "Turn off" : "Turn on", toggle),
    button("New secret", rotate),
    button("Delete", remove, "danger"),
  ];
}

/**
 * Waits until the webhook has taken what was resent, or has had its time.
 * @param {Schemas["Webhook"]} hook
 */
async function outcomeOfResending(hook) {
  const [until, screen] = [Date.now() + RESEND_WAIT_MS, location.hash];
  while (hook.enabled && hook.pending > 0 && Date.now() < until && location.hash === screen) {
    await new Promise((resolve) => setTimeout(resolve, 400));
    hook = await api.getWebhook({ webhook_id: hook.id });
  }
  if (location.hash !== screen) return;
  if (!hook.enabled) toast("They will be sent when the webhook is turned on.");
  else if (hook.status === "failing") toast(`Not delivered. ${hook.last_error}`, true);
  else toast(hook.pending ? "They are being delivered." : "Everything is delivered.");
  redraw();
}

/** @type {Screen} */
export async function webhook({ id = "-", show }) {
  const [hook, list] = await Promise.all([api.getWebhook({ webhook_id: id }), deliveries(id, show === "failed")]);
  async function resendAll() {
    const resending = await api.resendUndelivered({ webhook_id: id });
    if (resending.enabled) toast("Everything undelivered is on its way again.");
    await outcomeOfResending(resending);
  }
  return {
    title: hook.url,
    trail: [link("Site", "site"), link("Webhooks", "webhooks")],
    actions: actionsOn(hook),
    body: [
      hook.status === "failing" && banner("bad", `Failing since ${moment(hook.failing_since)}. `, hook.last_error),
      hook.turned_off_by === "endpoint" && banner("warn", "Your back end turned this off, by answering 410."),
      !hook.enabled && hook.pending > 0 && banner("warn", "Waiting notices are lost if they expire while it is off."),
      hook.lost > 0 &&
        banner(
          "warn",
          `Notices that expired undelivered: ${count(hook.lost)}, the last at ${moment(hook.last_lost_at)}.`,
        ),
      card(
        null,
        facts(
          ["Status", statusOf(hook)],
          ["Notices", hook.all_events ? "Every type" : hook.events.join(", ")],
          hook.header_names.length > 0 && ["Headers", hook.header_names.join(", ")],
          ["Last delivered", hook.last_delivered_at ? moment(hook.last_delivered_at) : NOTHING],
          ["Waiting", count(hook.pending)],
          ["Being retried", count(hook.retrying)],
          ["Given up", count(hook.failed)],
          ["Lost", count(hook.lost)],
          hook.old_secret_expires_at !== null && ["An older secret signs until", moment(hook.old_secret_expires_at)],
        ),
        hook.pending + hook.failed > 0 && row(button("Resend all that is undelivered", resendAll)),
      ),
      card(
        "Recent deliveries",
        tabs("Deliveries", [
          ["All", show !== "failed", "webhook", { id }],
          ["Failed", show === "failed", "webhook", { id, show: "failed" }],
        ]),
        list,
      ),
    ],
  };
}
