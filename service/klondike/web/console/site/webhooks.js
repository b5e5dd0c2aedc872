/** Webhooks, and what became of each delivery. */

import { html } from "../dom.js";
import { capital, count, moment, NOTHING } from "../format.js";
import { go, link, redraw } from "../navigation.js";
import { ask, showOnce } from "../parts/dialogs.js";
import { FieldError } from "../parts/errors.js";
import { checkField, textField } from "../parts/fields.js";
import { badge, banner, button, card, code, facts, folded, note, row, tabs, toast } from "../parts/layout.js";
import { pagedTable, table } from "../parts/tables.js";
import { api } from "../service.js";
import { siteScreen } from "./frame.js";
import { replaceSecret } from "./keys.js";

/** @import { Schemas } from "../../client/index.js" */
/** @import { Screen } from "../navigation.js" */

const EVENTS = /** @type {const} */ ([
  ["game.ended", "A player's game is won, lost or given up."],
  ["match.ended", "A match of two ends."],
  ["challenge.finalised", "A challenge's board becomes final."],
  ["player.erased", "A player is erased."],
]);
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

/** @type {(old: Schemas["Webhook"] | null, send: (body: Schemas["NewWebhook"]) => Promise<unknown>) => Promise<boolean>} */
function askForWebhook(old, send) {
  const help = "A public HTTPS address on your back end.";
  const url = textField({ name: "url", label: "Address", type: "url", required: true, value: old?.url, help });
  const boxes = EVENTS.map(([type, meaning]) =>
    checkField({ name: "events", label: type, help: meaning, value: old?.events.includes(type) ?? true }),
  );
  async function work() {
    const events = EVENTS.map(([type]) => type).filter((_, place) => boxes[place].read());
    if (!events.length) throw new FieldError("events", "Choose at least one.");
    await send({ url: url.read(), events });
  }
  const notices = html(
    "fieldset",
    {},
    html("legend", {}, "Notices to send"),
    boxes.map((box) => box.element),
  );
  const [title, verb] = old ? ["Change the webhook", "Save"] : ["Add a webhook", "Add"];
  return ask({ title, verb, danger: false, fields: [url.element, notices], work });
}

async function add() {
  /** @type {Schemas["WebhookWithSecret"] | undefined} */
  let made;
  await askForWebhook(null, async (body) => (made = await api.createWebhook({ body })));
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
    ["Failed", (one) => count(one.failed), "number"],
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
    empty: `Nothing has ${onlyFailed ? "failed" : "been sent"} in the last seven days.`,
    async page() {
      const page = await api.listDeliveries({ webhook_id, before, status: onlyFailed ? "failed" : undefined });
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
  const change = async () => (await askForWebhook(hook, (body) => api.changeWebhook({ webhook_id, body }))) && redraw();
  const toggle = () => api.changeWebhook({ webhook_id, body: { enabled: !hook.enabled } }).then(redraw);
  const rotate = () =>
    replaceSecret(
      {
        title: "Make a new signing secret?",
        text: "Your back end must have it before the old one ends.",
        label: "Signing secret",
      },
      async (overlap_seconds) => (await api.rotateWebhookSecret({ webhook_id, body: { overlap_seconds } })).secret,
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

/** @type {Screen} */
export async function webhook({ id = "-", show }) {
  const [hook, list] = await Promise.all([api.getWebhook({ webhook_id: id }), deliveries(id, show === "failed")]);
  async function resendAll() {
    await api.resendUndelivered({ webhook_id: id });
    toast("Everything undelivered is on its way again.");
    redraw();
  }
  return {
    title: hook.url,
    trail: [link("Site", "site"), link("Webhooks", "webhooks")],
    actions: actionsOn(hook),
    body: [
      hook.status === "failing" && banner("bad", `Failing since ${moment(hook.failing_since)}. `, hook.last_error),
      hook.turned_off_by === "endpoint" && banner("warn", "Your back end turned this off, by answering 410."),
      card(
        null,
        facts(
          ["Status", statusOf(hook)],
          ["Notices", hook.events.join(", ")],
          ["Last delivered", hook.last_delivered_at ? moment(hook.last_delivered_at) : NOTHING],
          ["Waiting", count(hook.pending)],
          ["Failed", count(hook.failed)],
          hook.old_secret_expires_at !== null && ["An older secret signs until", moment(hook.old_secret_expires_at)],
        ),
        hook.pending + hook.failed > 0 && row(button("Resend all that is undelivered", resendAll)),
      ),
      card(
        "Deliveries of the last seven days",
        tabs("Deliveries", [
          ["All", show !== "failed", "webhook", { id }],
          ["Failed", show === "failed", "webhook", { id, show: "failed" }],
        ]),
        list,
      ),
    ],
  };
}
