"""One attempt at a delivery, and when the next one comes."""

import random
import time

from msgspec import Struct
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from klondike.infra.core import metrics
from klondike.infra.outbound.client import Outbound, Unreachable
from klondike.infra.outbound.urls import Refused

from .endpoints import Endpoint
from .signing import signed_headers

TIMEOUT_SECONDS = 15
_MINUTE, _HOUR = 60, 3600
# Together a little over three days. Jitter only lengthens them.
_WAITS_SECONDS = (5, 20, _MINUTE, 5 * _MINUTE, 30 * _MINUTE, _HOUR, 2 * _HOUR, 4 * _HOUR, 8 * _HOUR, *[12 * _HOUR] * 5)
_JITTER = 0.25
_LONGEST_ASKED_WAIT_SECONDS = _HOUR
# The body is read only so that the connection can be used again.
_MOST_BYTES = 16 * 1024


class DeliveryAttempt(Struct, frozen=True, array_like=True):
    at: int
    duration_ms: int
    status: int | None  # None if no answer came
    error: str | None  # None if the notice was taken
    asked_wait_seconds: float = 0


def attempt_delivery(outbound: Outbound, endpoint: Endpoint, notice_id: str, body: bytes, now: int) -> DeliveryAttempt:
    headers = dict(endpoint.headers) | signed_headers(notice_id, body, now, endpoint.secrets_at(now))
    began = time.monotonic()
    try:
        status, answered, _ = outbound.request(
            "POST", endpoint.url, headers=headers, body=body, seconds=TIMEOUT_SECONDS, most_bytes=_MOST_BYTES
        )
    except Refused as refusal:
        attempt = DeliveryAttempt(now, _ms_since(began), None, f"The address was refused. {refusal}")
    except Unreachable as fault:
        attempt = DeliveryAttempt(now, _ms_since(began), None, str(fault))
    else:
        attempt = DeliveryAttempt(
            now, _ms_since(began), status, _error_of(status), _asked_wait(answered.get("Retry-After"))
        )
    metrics.WEBHOOK_ATTEMPTS.labels("failed" if attempt.error else "delivered").inc()
    return attempt


def next_attempt_at(last: DeliveryAttempt, failures: int) -> int | None:
    """When to try again after that many failures, or None to give up."""
    if failures > len(_WAITS_SECONDS):
        return None
    seconds = max(_WAITS_SECONDS[failures - 1], last.asked_wait_seconds) * random.uniform(1, 1 + _JITTER)
    return last.at + last.duration_ms + round(seconds * 1000)


def _ms_since(began: float) -> int:
    return round((time.monotonic() - began) * 1000)


def _error_of(status: int) -> str | None:
    if 200 <= status < 300:
        return None
    if 300 <= status < 400:
        return f"The endpoint answered {status}. Redirects are not followed: give the final address."
    return f"The endpoint answered {status}."


def _asked_wait(retry_after: str | None) -> float:
    try:
        return min(Retry().parse_retry_after(retry_after), _LONGEST_ASKED_WAIT_SECONDS) if retry_after else 0
    except (InvalidHeader, ValueError, OverflowError):
        return 0
