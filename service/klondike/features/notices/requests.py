"""What the organiser sends to the routes of webhooks."""

import re
from typing import Any

from klondike.engine import InvalidInput
from klondike.engine.errors import quoted
from klondike.infra.core.errors import invalid
from klondike.infra.outbound.urls import LONGEST_URL
from klondike.infra.wire import inputs
from klondike.infra.wire.inputs import Input, Value, read_text

from .credentials import LONGEST_VALUE, read_headers
from .notice import EVENT_TYPES

DEFAULT_OVERLAP_SECONDS = 86_400
DEFAULT_RESULTS, DEFAULT_DELIVERIES = 100, 20


def _url(**options: Any) -> Value:
    return Value(
        lambda value: read_text(value, LONGEST_URL).strip(),
        {"type": "string", "maxLength": LONGEST_URL},
        "A public HTTPS address, or one in a network that the operator allows. A user name and password in it are sent"
        " as Basic authentication, and never shown.",
        **options,
    )


def _read_events(value: Any) -> tuple[str, ...]:
    if not isinstance(value, list) or not value:
        raise InvalidInput(f"Must be an array of one or more of {', '.join(EVENT_TYPES)}.")
    names = {read_text(item).strip().lower() for item in value}
    if unknown := names.difference(EVENT_TYPES):
        raise InvalidInput(f"{quoted(min(unknown))} is not one of {', '.join(EVENT_TYPES)}.")
    return tuple(name for name in EVENT_TYPES if name in names)


def _events(description: str) -> Value:
    each = {"type": "string", "enum": list(EVENT_TYPES)}
    return Value(_read_events, {"type": "array", "items": each, "minItems": 1}, description)


def _headers(description: str) -> Value:
    each = {"type": "string", "maxLength": LONGEST_VALUE}
    return Value(read_headers, {"type": "object", "additionalProperties": each}, description)


def _read_cursor(value: str) -> int:
    if not re.fullmatch(r"[0-9]{1,16}", value.strip()):
        raise InvalidInput("Must be the `next` of an earlier reply.")
    return int(value)


def _cursor(description: str) -> Value:
    return Value(_read_cursor, {"type": "string", "pattern": "^[0-9]{1,16}$"}, description)


class NewWebhook(Input):
    url = _url(required=True)
    events = _events("The types of notice to send. Default: every type, those of later releases too.")
    headers = _headers("Sent with each notice, such as `Authorization`. Their values are never shown.")


class WebhookChange(Input):
    url = _url()
    events = _events("The types of notice to send from now on.")
    all_events = inputs.flag("`true`, instead of `events`, sends every type, those of later releases too.")
    headers = _headers(
        "Those to set. An empty value removes one. The rest stay, unless `url` is changed to another server."
    )
    enabled = inputs.flag("While it is off, its notices wait.")

    def build(self, given: dict[str, Any]) -> dict[str, Any]:
        if (wants_all := given.pop("all_events", None)) == ("events" in given):
            raise invalid({"all_events": ["Give either `events`, or `all_events` as true."]})
        return given | {"events": ()} if wants_all else given


class SecretRotation(Input):
    overlap_seconds = inputs.whole(0, 30 * 86_400, "How long earlier secrets go on signing too. Default: a day.")


class ResultsQuery(Input):
    after = _cursor("The `next` of the last reply. Without it, the list begins with the oldest notice.")
    limit = inputs.whole_in_query(1, 1000, f"Default: {DEFAULT_RESULTS}.")


class DeliveriesQuery(Input):
    before = _cursor("The `next` of the last reply.")
    limit = inputs.whole_in_query(1, 100, f"Default: {DEFAULT_DELIVERIES}.")
    status = inputs.choice(
        ["failed", "failing"], "Only those that were given up, or also those that are being retried."
    )
