"""Examples for the OpenAPI document, made by the real views."""

from typing import Any

from klondike.infra.core.clock import instant
from klondike.infra.wire.outputs import EXAMPLE_ID

from ..games import examples as games
from . import views
from .attempts import DeliveryAttempt
from .endpoints import Endpoint
from .log import NoticePage, place_at
from .notice import TEST_TYPE, Notice
from .outbox import Delivery, DeliveryProgress, EndpointHealth

NEW_WEBHOOK = {"url": "https://shop.example/klondike", "events": ["game.ended"]}
_NOTICE_ID = f"msg_{EXAMPLE_ID}"
_ENDPOINT = Endpoint(EXAMPLE_ID, str(NEW_WEBHOOK["url"]), ("game.ended",), games.START, "whsec_" + "A" * 32, EXAMPLE_ID)


def webhook() -> dict[str, Any]:
    return views.endpoint_view(_ENDPOINT, EndpointHealth(), games.NOW)


def webhook_with_secret() -> dict[str, Any]:
    return {**webhook(), "secret": _ENDPOINT.secret}


def delivery() -> Delivery:
    body = Notice(_NOTICE_ID, TEST_TYPE, instant(games.NOW), {"webhook": {"id": EXAMPLE_ID}}).body()
    return Delivery(_NOTICE_ID, body, DeliveryProgress(True, 0, 1, [DeliveryAttempt(games.NOW, 41, 204, None)]), None)


def results() -> dict[str, Any]:
    body = Notice(_NOTICE_ID, "player.erased", instant(games.NOW), {"player": {"id": EXAMPLE_ID}}).body()
    return views.results_view(NoticePage([body], place_at(games.NOW), more=False, gap=False))
