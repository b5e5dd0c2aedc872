"""HTTP for webhooks, and for the same notices by polling."""

from typing import Any

from klondike.infra.http.call import Call
from klondike.infra.http.credentials import ORGANISER
from klondike.infra.http.replies import NO_CONTENT, Reply, json_reply
from klondike.infra.http.routes import Answer, Routes

from . import examples, requests, schemas, views
from .endpoints import Endpoint
from .service import Webhooks

routes = Routes("Webhooks", "Notices of results for a site's back end, sent as Standard Webhooks says, or polled for.")
_THE_WEBHOOK = {200: Answer("The webhook.", schemas.Webhook, examples.webhook)}
_WITH_ITS_SECRET = Answer("The webhook, with its secret.", schemas.WebhookWithSecret, examples.webhook_with_secret)
_THE_DELIVERY = {
    200: Answer(
        "The delivery. Its last attempt says how it went.",
        schemas.Delivery,
        lambda: views.delivery_view(examples.delivery()),
    )
}


def _view(webhooks: Webhooks, endpoint: Endpoint) -> dict[str, Any]:
    return views.endpoint_view(endpoint, webhooks.outbox(endpoint.id).health(), webhooks.clock())


@routes.add(
    "GET /v1/results",
    "listResults",
    {200: Answer("The notices.", schemas.Results, examples.results)},
    credentials=ORGANISER,
    needs="read_notices",
    query=requests.ResultsQuery(),
)
def list_results(webhooks: Webhooks, call: Call) -> Reply:
    """Poll for notices

    Those that are kept, for seven days by default, whether or not the site has a webhook.
    """
    page = webhooks.log.after(call.query.get("after", 0), call.query.get("limit", requests.DEFAULT_RESULTS))
    return json_reply(views.results_view(page))


@routes.add(
    "POST /v1/webhooks",
    "createWebhook",
    {201: _WITH_ITS_SECRET},
    credentials=ORGANISER,
    creates=True,
    body=requests.NewWebhook(),
    body_example=examples.NEW_WEBHOOK,
)
def create_webhook(webhooks: Webhooks, call: Call) -> Reply:
    """Add a webhook

    From now on, each `Notice` of the chosen types is posted to `url` at least once, and retried for three days.
    """
    endpoint = call.once(webhooks.endpoints.find, lambda new_id: webhooks.add(new_id, **call.body)).thing
    location = call.link(f"/v1/webhooks/{endpoint.id}")
    return json_reply({**_view(webhooks, endpoint), "secret": endpoint.secret}, 201, location)


@routes.add(
    "GET /v1/webhooks",
    "listWebhooks",
    {200: Answer("The webhooks.", schemas.Webhooks, lambda: {"webhooks": [examples.webhook()]})},
    credentials=ORGANISER,
)
def list_webhooks(webhooks: Webhooks, call: Call) -> Reply:
    """List the webhooks"""
    return json_reply({"webhooks": [_view(webhooks, endpoint) for endpoint in webhooks.endpoints.all()]})


@routes.add("GET /v1/webhooks/{webhook_id}", "getWebhook", _THE_WEBHOOK, credentials=ORGANISER)
def get_webhook(webhooks: Webhooks, call: Call, webhook_id: str) -> Reply:
    """Read a webhook"""
    return json_reply(_view(webhooks, webhooks.endpoints.load(webhook_id)))


@routes.add(
    "PATCH /v1/webhooks/{webhook_id}",
    "changeWebhook",
    _THE_WEBHOOK,
    credentials=ORGANISER,
    body=requests.WebhookChange(),
    body_example={"enabled": True},
)
def change_webhook(webhooks: Webhooks, call: Call, webhook_id: str) -> Reply:
    """Change a webhook, or turn it on or off

    Turning it on, or giving it a new `url` or `headers`, brings its pending deliveries forward.
    """
    return json_reply(_view(webhooks, webhooks.change(webhook_id, **call.body)))


@routes.add("DELETE /v1/webhooks/{webhook_id}", "deleteWebhook", {204: Answer("Deleted.")}, credentials=ORGANISER)
def delete_webhook(webhooks: Webhooks, call: Call, webhook_id: str) -> Reply:
    """Delete a webhook

    Its pending deliveries go with it.
    """
    webhooks.delete(webhook_id)
    return NO_CONTENT


@routes.add(
    "POST /v1/webhooks/{webhook_id}/secret",
    "rotateWebhookSecret",
    {200: _WITH_ITS_SECRET},
    credentials=ORGANISER,
    creates=True,
    body=requests.SecretRotation(),
    body_example={"overlap_seconds": 3600},
)
def rotate_webhook_secret(webhooks: Webhooks, call: Call, webhook_id: str) -> Reply:
    """Give a webhook a new secret

    During the overlap each notice carries a signature for each secret, so the receiver can change at any time.
    """
    overlap_ms = call.body.get("overlap_seconds", requests.DEFAULT_OVERLAP_SECONDS) * 1000
    endpoints = webhooks.endpoints
    endpoint = call.once(endpoints.find, lambda new_id: endpoints.rotate(webhook_id, new_id, overlap_ms)).thing
    return json_reply({**_view(webhooks, endpoint), "secret": endpoint.secret})


@routes.add("POST /v1/webhooks/{webhook_id}/test", "testWebhook", _THE_DELIVERY, credentials=ORGANISER)
def test_webhook(webhooks: Webhooks, call: Call, webhook_id: str) -> Reply:
    """Send a test notice

    Its type is `webhook.test`. It gets one attempt, for which this waits up to 15 seconds.
    """
    return json_reply(views.delivery_view(webhooks.send_test(webhook_id)))


@routes.add(
    "GET /v1/webhooks/{webhook_id}/deliveries",
    "listDeliveries",
    {200: Answer("The deliveries.", schemas.Deliveries, lambda: views.deliveries_view([examples.delivery()], None))},
    credentials=ORGANISER,
    query=requests.DeliveriesQuery(),
)
def list_deliveries(webhooks: Webhooks, call: Call, webhook_id: str) -> Reply:
    """List a webhook's deliveries

    Those whose notices are still kept.
    """
    outbox, query = webhooks.outbox(webhooks.endpoints.load(webhook_id).id), call.query
    limit = query.get("limit", requests.DEFAULT_DELIVERIES)
    return json_reply(views.deliveries_view(*outbox.page(query.get("before"), limit, query.get("status"))))


@routes.add(
    "POST /v1/webhooks/{webhook_id}/deliveries/{notice_id}/resend",
    "resendDelivery",
    _THE_DELIVERY,
    credentials=ORGANISER,
)
def resend_delivery(webhooks: Webhooks, call: Call, webhook_id: str, notice_id: str) -> Reply:
    """Send a notice again

    It gets one more attempt, under the same id, for which this waits up to 15 seconds.
    """
    return json_reply(views.delivery_view(webhooks.resend(webhook_id, notice_id)))


@routes.add("POST /v1/webhooks/{webhook_id}/resend", "resendUndelivered", _THE_WEBHOOK, credentials=ORGANISER)
def resend_undelivered(webhooks: Webhooks, call: Call, webhook_id: str) -> Reply:
    """Send everything that has not been delivered

    For the end of an outage. Pending deliveries are brought forward, and failed ones begin their retries again.
    """
    return json_reply(_view(webhooks, webhooks.resend_undelivered(webhook_id)))
