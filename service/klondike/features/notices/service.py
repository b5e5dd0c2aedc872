"""One site's notices and endpoints: publishing, sending, and what the organiser can do with them."""

import contextlib
from collections.abc import Iterable, Mapping
from hashlib import sha256
from typing import Any

from klondike.infra.core import logs, tokens
from klondike.infra.core.errors import Missing, invalid
from klondike.infra.outbound.client import Outbound
from klondike.infra.outbound.urls import Refused
from klondike.infra.storage.keyspace import Keyspace
from klondike.results.due import DueList, Item

from .attempts import attempt_delivery
from .endpoints import Endpoint, Endpoints
from .notices import Notice, NoticeLog
from .outbox import Delivery, Outbox

EVENT_TYPES = ("game.ended", "match.ended", "challenge.finalised", "player.erased")
TEST_TYPE = "webhook.test"
_GONE = 410


class Webhooks:
    """`due` is the sender's list of endpoints to visit, which all sites share. `site` is the site's handle there."""

    def __init__(self, space: Keyspace, site: str, due: DueList, outbound: Outbound) -> None:
        # Named after the site, so that sites spread over a Cluster's nodes.
        keys_id = site.replace(".", "-") or "root"
        self.log = NoticeLog(space, keys_id)
        self.endpoints = Endpoints(space, keys_id)
        self.clock = space.clock
        self._site = site
        self._due = due
        self._outbound = outbound

    def publish(
        self, event_type: str, subject: str, data: Mapping[str, Any], players: Iterable[str] = (), at: int | None = None
    ) -> None:
        """Make a notice, unless there is one of this type about this subject. If this raises, call it again.

        `players` are the ids of those whom `data` names. Erasing any of them clears the notice.
        """
        notice_id = "msg_" + tokens.derived_id(sha256(f"{self._site} {event_type} {subject}".encode()).digest())
        wanting = [endpoint.id for endpoint in self.endpoints.all() if event_type in endpoint.events]
        outboxes = [(outbox.history, outbox.queue) for outbox in map(self.outbox, wanting)]
        self.log.append(Notice(notice_id, event_type, at or self.clock(), data, sorted(set(players))), outboxes)
        for endpoint_id in wanting:
            self.wake(endpoint_id)

    def clear_notices_about(self, player_id: str) -> None:
        self.log.note_erasure(player_id)
        while notice_ids := self.log.some_about(player_id):
            for endpoint in self.endpoints.all():
                self.outbox(endpoint.id).drop(notice_ids)
            self.log.remove(notice_ids, player_id)

    def outbox(self, endpoint_id: str) -> Outbox:
        return Outbox(self.log, endpoint_id)

    def wake(self, endpoint_id: str) -> None:
        """Have a sender look at the endpoint."""
        self._due.put(Item(self._site, "webhook", endpoint_id), 0)

    def send(self, endpoint: Endpoint, notice_id: str, *, scheduled: bool) -> None:
        outbox, (body,) = self.outbox(endpoint.id), self.log.bodies([notice_id])
        if body is None:
            outbox.drop([notice_id])
            return
        attempt = attempt_delivery(self._outbound, endpoint, notice_id, body, self.clock())
        if attempt.status == _GONE:
            logs.warn("webhook_turned_off", site=self._site, id=endpoint.id)
            with contextlib.suppress(Missing):
                self.endpoints.set(endpoint.id, turned_off_by="endpoint")
        outbox.record(notice_id, attempt, scheduled=scheduled)
        if attempt.error:
            self.wake(endpoint.id)  # Its retry may be due before the next visit.

    def add(self, endpoint_id: str, url: str, events: tuple[str, ...] = EVENT_TYPES) -> Endpoint:
        self._vet(url)
        return self.endpoints.add(endpoint_id, url, events)

    def change(self, endpoint_id: str, *, enabled: bool | None = None, **fields: Any) -> Endpoint:
        if "url" in fields:
            self._vet(fields["url"])
        if enabled is not None:
            fields["turned_off_by"] = None if enabled else "organiser"
        endpoint = self.endpoints.set(endpoint_id, **fields)
        if enabled or "url" in fields:
            self._hurry(endpoint_id)
        return endpoint

    def delete(self, endpoint_id: str) -> None:
        self.endpoints.remove(endpoint_id)
        self.outbox(endpoint_id).delete()

    def send_test(self, endpoint_id: str) -> Delivery:
        endpoint, notice_id = self.endpoints.load(endpoint_id), f"msg_{tokens.new_id()}"
        notice = Notice(notice_id, TEST_TYPE, self.clock(), {"webhook": {"id": endpoint.id}})
        self.log.append_unlisted(notice, self.outbox(endpoint.id).history)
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
