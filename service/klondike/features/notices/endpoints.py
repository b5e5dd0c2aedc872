"""A site's endpoints, kept together in one record."""

from collections.abc import Callable
from typing import Any, Literal

from msgspec.structs import replace

from klondike.infra.core.clock import TEN_YEARS_MS
from klondike.infra.core.errors import Missing, invalid
from klondike.infra.storage.codecs import Codec, Part
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.records import Record

from .signing import new_secret

MOST_ENDPOINTS = 20
_MOST_OLD_SECRETS = 10
_RECENT_MS = 250


class OldSecret(Part):
    secret: str
    until: int


class Endpoint(Part):
    id: str
    url: str
    events: tuple[str, ...]  # none for every type, those of later releases too
    created_at: int
    secret: str
    secret_id: str  # by which a repeat of the request that rotated it is known
    old_secrets: tuple[OldSecret, ...] = ()
    turned_off_by: Literal["organiser", "endpoint"] | None = None
    headers: dict[str, str] = {}  # noqa: RUF012  # Their values are secret. msgspec copies an empty default.

    def wants(self, event_type: str) -> bool:
        return not self.events or event_type in self.events

    def secrets_at(self, now: int) -> list[str]:
        return [self.secret, *(old.secret for old in self.old_secrets if now < old.until)]


class _EndpointList(Record):
    id: str
    expires_at: int
    endpoints: tuple[Endpoint, ...] = ()


_CODEC = Codec("webhooks", _EndpointList)


class Endpoints:
    def __init__(self, space: Keyspace, listing_id: str) -> None:
        self._records = space.records(_CODEC)
        self._clock = space.clock
        self._id = listing_id

    def all(self) -> tuple[Endpoint, ...]:
        listing = self._records.find(self._id)
        return listing.endpoints if listing else ()

    def find(self, endpoint_id: str) -> Endpoint | None:
        return _named(endpoint_id, self.all())

    def find_as_lately_seen(self, endpoint_id: str) -> Endpoint | None:
        """Without a round trip, where a change on another worker may take a moment to show."""
        listing = self._records.cached(self._id, _RECENT_MS)
        return _named(endpoint_id, listing.endpoints if listing else self.all())

    def load(self, endpoint_id: str) -> Endpoint:
        if endpoint := self.find(endpoint_id):
            return endpoint
        raise Missing("webhook")

    def add(self, endpoint_id: str, url: str, events: tuple[str, ...], headers: dict[str, str]) -> Endpoint:
        """Harmless if the id is taken."""
        new = Endpoint(endpoint_id, url, events, self._clock(), new_secret(), secret_id=endpoint_id, headers=headers)

        def with_new(endpoints: tuple[Endpoint, ...]) -> tuple[Endpoint, ...]:
            if any(endpoint.id == endpoint_id for endpoint in endpoints):
                return endpoints
            if len(endpoints) >= MOST_ENDPOINTS:
                raise invalid({"url": [f"A site may have {MOST_ENDPOINTS} webhooks. Delete one first."]})
            return (*endpoints, new)

        self._records.create(self._id, _EndpointList(self._id, self._clock() + TEN_YEARS_MS))
        self._rewrite(with_new)
        return self.load(endpoint_id)

    def set(self, endpoint_id: str, **fields: Any) -> Endpoint:
        return self.change(endpoint_id, lambda endpoint: replace(endpoint, **fields))

    def rotate(self, endpoint_id: str, secret_id: str, overlap_ms: int) -> Endpoint:
        """Give it a new secret. No earlier one signs for longer than the overlap."""
        now = self._clock()

        def rotated(endpoint: Endpoint) -> Endpoint:
            if endpoint.secret_id == secret_id:
                return endpoint
            until = now + overlap_ms
            earlier = [OldSecret(old.secret, min(old.until, until)) for old in endpoint.old_secrets]
            kept = tuple(old for old in (OldSecret(endpoint.secret, until), *earlier) if now < old.until)
            if len(kept) > _MOST_OLD_SECRETS:
                raise invalid({"overlap_seconds": [f"{_MOST_OLD_SECRETS} old secrets still sign. Give 0 to end them."]})
            return replace(endpoint, secret=new_secret(), secret_id=secret_id, old_secrets=kept)

        return self.change(endpoint_id, rotated)

    def remove(self, endpoint_id: str) -> None:
        self.load(endpoint_id)
        self._rewrite(lambda endpoints: tuple(endpoint for endpoint in endpoints if endpoint.id != endpoint_id))

    def change(self, endpoint_id: str, change: Callable[[Endpoint], Endpoint]) -> Endpoint:
        self.load(endpoint_id)
        self._rewrite(lambda endpoints: tuple(change(one) if one.id == endpoint_id else one for one in endpoints))
        return self.load(endpoint_id)

    def _rewrite(self, change: Callable[[tuple[Endpoint, ...]], tuple[Endpoint, ...]]) -> None:
        expires_at = self._clock() + TEN_YEARS_MS
        self._records.update(self._id, lambda old: replace(old, endpoints=change(old.endpoints), expires_at=expires_at))


def _named(endpoint_id: str, endpoints: tuple[Endpoint, ...]) -> Endpoint | None:
    return next((endpoint for endpoint in endpoints if endpoint.id == endpoint_id), None)
