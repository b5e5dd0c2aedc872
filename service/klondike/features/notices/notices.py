"""The log of a site's notices, in the order in which they were made.

A notice's place in the log is the time of its making in microseconds, or one more than the last place if that is later.
So places only grow, a place serves as a cursor, and old notices are dropped by their places.
"""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any, NamedTuple

import orjson

from klondike.infra.core import tokens
from klondike.infra.core.clock import DAY_MS, instant
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.store import Script
from klondike.infra.storage.structures import SortedSet, String

KEEP_MS = 7 * DAY_MS
_APPEND = Script.load(__package__, "append")
_AT_ONCE = 200
_ERASURE_MS = 3_600_000


class Notice(NamedTuple):
    id: str
    type: str
    at: int  # when the thing happened
    data: Mapping[str, Any]
    players: Sequence[str] = ()  # the ids of those whom it is about

    def body(self) -> bytes:
        return orjson.dumps({"id": self.id, "type": self.type, "timestamp": instant(self.at), "data": self.data})


class NoticePage(NamedTuple):
    bodies: list[bytes]
    next: int
    more: bool
    gap: bool  # the cursor is so old that notices after it may have been dropped


def place_at(ms: int) -> int:
    return ms * 1000


class NoticeLog:
    """All its keys, and its endpoints' too, share one id, so that a notice is logged and queued in one step."""

    def __init__(self, space: Keyspace, log_id: str) -> None:
        self.space = space
        self._id = log_id
        self._order = SortedSet(space.keys.of("notices", log_id))

    def key(self, part: str) -> str:
        return self.space.keys.of("notices", self._id, part)

    def oldest_place(self) -> int:
        return place_at(self.space.clock() - KEEP_MS)

    def append(self, notice: Notice, outboxes: Sequence[tuple[SortedSet, SortedSet]]) -> None:
        """Do nothing if its id is known, or one of its players has been erased since it happened.

        Each outbox is given as its history and its queue.
        """
        lists = [self._order, *map(self._about, notice.players)]
        self._append(notice, lists, [history for history, _ in outboxes], [queue for _, queue in outboxes])

    def append_unlisted(self, notice: Notice, history: SortedSet) -> None:
        """For a notice that concerns one endpoint alone, and is not queued."""
        self._append(notice, [], [history], [])

    def _append(
        self, notice: Notice, lists: list[SortedSet], histories: list[SortedSet], queues: list[SortedSet]
    ) -> None:
        now = self.space.clock()
        erasures = [self._erasure(player_id) for player_id in notice.players]
        keys = [self._body(notice.id), String(self.key("last")), *erasures, *lists, *histories, *queues]
        times = notice.at, now, place_at(now), self.oldest_place(), KEEP_MS
        self.space.run(_APPEND, keys, notice.id, notice.body(), *times, len(erasures), len(lists), len(histories))

    def bodies(self, notice_ids: Sequence[str]) -> list[bytes | None]:
        return self.space.read_many([self._body(notice_id).get() for notice_id in notice_ids])

    def after(self, cursor: int, limit: int) -> NoticePage:
        oldest = self.oldest_place()
        listed = list(self.space.read(self._order.by_score(above=max(cursor, oldest), most=limit + 1)).items())
        page, more = listed[:limit], len(listed) > limit
        following = int(page[-1][1]) if page else cursor
        if not more:
            # On a quiet site the cursor would otherwise grow old, and look like one that has missed something.
            following = max(following, place_at(self.space.clock() - DAY_MS))
        bodies = self.bodies([notice_id for notice_id, _ in page])
        return NoticePage([body for body in bodies if body], following, more, gap=0 < cursor < oldest)

    def note_erasure(self, player_id: str) -> None:
        """Keep out any notice about the player that is on its way."""
        self.space.write(self._erasure(player_id).put(self.space.clock(), _ERASURE_MS))

    def some_about(self, player_id: str) -> list[str]:
        return self.space.read(self._about(player_id).members(most=_AT_ONCE))

    def remove(self, notice_ids: Sequence[str], player_id: str) -> None:
        bodies = [self._body(notice_id).delete() for notice_id in notice_ids]
        self.space.write(self._order.remove(*notice_ids), *bodies, self._about(player_id).remove(*notice_ids))

    def _about(self, player_id: str) -> SortedSet:
        return SortedSet(self._player_key("about", player_id))

    def _erasure(self, player_id: str) -> String:
        return String(self._player_key("erased", player_id))

    def _player_key(self, part: str, player_id: str) -> str:
        """By a digest, so that no key names a player who has been erased."""
        return self.key(f"{part}:{tokens.derived_id(sha256(player_id.encode()).digest())}")

    def _body(self, notice_id: str) -> String:
        return String(self.key(f"body:{notice_id}"))
