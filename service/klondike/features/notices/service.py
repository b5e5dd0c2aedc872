"""One site's notices and endpoints: publishing, sending, and what the organiser can do with them."""

import contextlib
from collections.abc import Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from klondike.infra.core import logs, tokens
from klondike.infra.core.clock import instant
from klondike.infra.core.errors import Missing, invalid
from klondike.infra.outbound.client import Outbound
from klondike.infra.outbound.urls import Refused
from klondike.infra.storage.keyspace import Keyspace
from klondike.results.due import DueList, Item

from .attempts import attempt_delivery
from .credentials import headers_after, without_login
from .endpoints import Endpoint, Endpoints
from .log import NoticeLog
from .notice import TEST_TYPE, Notice, derived_notice_id
from .outbox import Delivery, Outbox
from .redaction import without

_GONE = 410


class Webhooks:
    """`due` is the sender's list of endpoints to visit, which all sites share. `site` is the site's handle there."""

    def __init__(self, space: Keyspace, site: str, due: DueList, outbound: Outbound, life_ms: int) -> None:
        # Named after the site, so that sites spread over a Cluster's nodes.
        keys_id = site.replace(".", "-") or "root"
        self.log = NoticeLog(space, keys_id, life_ms)
        self.endpoints = Endpoints(space, keys_id)
        self.clock = space.clock
        self._site = site
        self._due = due
        self._outbound = outbound

    def publish(
        self,
        event_type: str,
        subject: str,
        data: Mapping[str, Any],
        *,
        at: int | None = None,
        author: str | None = None,
    ) -> None:
        """Make a notice, unless there is one of this type about this subject. If this raises, call it again.

        An erasure finds whoever `data` has under `player` or `guest`, and the `author` of a title or metadata in it.
        `at` must be no later than when their names were read.
        """
        at = at or self.clock()
        notice = Notice(
            derived_notice_id(f"{self._site} {event_type} {subject}"), event_type, instant(at), data, author
        )
        wanting = [endpoint.id for endpoint in self.endpoints.all() if endpoint.wants(event_type)]
        self.log.append(notice, at, [(outbox.history, outbox.queue) for outbox in map(self.outbox, wanting)])
        for endpoint_id in wanting:
            self.wake(endpoint_id)

    def take_out(self, player_id: str, *, has_heir: bool = False) -> None:
        """Take a player out of every notice, delivered or not."""
        self.log.note_erasure(player_id)
        outboxes = [self.outbox(endpoint.id) for endpoint in self.endpoints.all()]

        def drop_deliveries(notice_id: str) -> None:
            for outbox in outboxes:
                outbox.drop([notice_id])

        self.log.edit_those_about(
            player_id, partial(without, player_ids=[player_id], has_heir=has_heir), drop_deliveries
        )

    def outbox(self, endpoint_id: str) -> Outbox:
        return Outbox(self.log, endpoint_id)

    def wake(self, endpoint_id: str) -> None:
        """Have a sender look at the endpoint."""
        self._due.put(Item(self._site, "webhook", endpoint_id), 0)

    def send(self, endpoint: Endpoint, notice_id: str, *, scheduled: bool) -> None:
        outbox, (body,) = self.outbox(endpoint.id), self.log.bodies([notice_id])
        if body is None:
            outbox.drop_missing(notice_id)
            return
        attempt = attempt_delivery(self._outbound, endpoint, notice_id, body, self.clock())
        if attempt.status == _GONE:
            logs.warn("webhook_turned_off", site=self._site, id=endpoint.id)
            with contextlib.suppress(Missing):
                self.endpoints.set(endpoint.id, turned_off_by="endpoint")
        outbox.record(notice_id, attempt, scheduled=scheduled)
        if attempt.error:
            self.wake(endpoint.id)  # Its retry may be due before the next visit.

    def add(
        self, endpoint_id: str, url: str, events: tuple[str, ...] = (), headers: Mapping[str, str] | None = None
    ) -> Endpoint:
        url, headers = without_login(url, headers or {})
        self._vet(url)
        return self.endpoints.add(endpoint_id, url, events, headers_after({}, headers, url, url))

    def change(
        self,
        endpoint_id: str,
        *,
        enabled: bool | None = None,
        headers: Mapping[str, str] | None = None,
        **fields: Any,
    ) -> Endpoint:
        """`fields` may hold url and events."""
        if "url" in fields:
            fields["url"], headers = without_login(fields["url"], headers or {})
            self._vet(fields["url"])
        if enabled is not None:
            fields["turned_off_by"] = None if enabled else "organiser"

        def changed(old: Endpoint) -> Endpoint:
            sent = headers_after(old.headers, headers or {}, old.url, fields.get("url", old.url))
            return replace(old, headers=sent, **fields)

        endpoint = self.endpoints.change(endpoint_id, changed)
        if enabled or headers is not None:
            self._hurry(endpoint_id)
        return endpoint

    def delete(self, endpoint_id: str) -> None:
        self.endpoints.remove(endpoint_id)
        self.outbox(endpoint_id).delete()

    def send_test(self, endpoint_id: str) -> Delivery:
        endpoint, notice_id = self.endpoints.load(endpoint_id), f"msg_{tokens.new_id()}"
        notice = Notice(notice_id, TEST_TYPE, instant(self.clock()), {"webhook": {"id": endpoint.id}})
        self.log.append(notice, self.clock(), [(self.outbox(endpoint.id).history, None)])
        self.wake(endpoint.id)  # Only a visit drops an old delivery.
        return self.resend(endpoint.id, notice_id)

    def resend(self, endpoint_id: str, notice_id: str) -> Delivery:
        """Make one attempt now, even if the endpoint is off."""
        endpoint = self.endpoints.load(endpoint_id)
        self.send(endpoint, self._delivery(endpoint, notice_id).id, scheduled=False)
        return self._delivery(endpoint, notice_id)

    def resend_undelivered(self, endpoint_id: str) -> Endpoint:
        endpoint = self.endpoints.load(endpoint_id)
        self.outbox(endpoint.id).requeue_failed()
        self._hurry(endpoint.id)
        return endpoint

    def _hurry(self, endpoint_id: str) -> None:
        self.outbox(endpoint_id).hurry()
        self.wake(endpoint_id)

    def _delivery(self, endpoint: Endpoint, notice_id: str) -> Delivery:
        if delivery := self.outbox(endpoint.id).find(notice_id):
            return delivery
        raise Missing("delivery")

    def _vet(self, url: str) -> None:
        try:
            self._outbound.vet(url)
        except Refused as refusal:
            raise invalid({"url": [str(refusal)]}) from None
