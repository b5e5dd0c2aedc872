"""Notices that format 2 stored, each as its body under a key of its own. They stay so until they expire."""

from collections.abc import Callable, Sequence

from klondike.infra.core.clock import DAY_MS
from klondike.infra.storage.commands import Lookup
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.retries import until_committed
from klondike.infra.storage.structures import SortedSet, String

from .notice import Notice

_LIFE_MS = 7 * DAY_MS


class OldNotices:
    def __init__(self, space: Keyspace, log_id: str) -> None:
        self._space = space
        self._id = log_id
        self._order = SortedSet(space.keys.of("notices", log_id))

    def body(self, notice_id: str) -> String:
        return String(self._space.keys.of("notices", self._id, f"body:{notice_id}"))

    def after(self, place: int, most: int) -> Lookup[dict[str, float]]:
        return self._order.by_score(above=place, most=most)

    def find_many(self, notice_ids: Sequence[str]) -> list[Notice | None]:
        bodies = self._space.read_many([self.body(notice_id).get() for notice_id in notice_ids])
        return [Notice.of_body(body) if body else None for body in bodies]

    def edit_those_about(self, player_digest: str, edit: Callable[[Notice], Notice | None]) -> None:
        about = SortedSet(self._space.keys.of("notices", self._id, f"about:{player_digest}"))
        for notice_id, place in self._space.read(about.by_score()).items():
            stored, life_ms = self.body(notice_id), int(place) // 1000 + _LIFE_MS - self._space.clock()
            for _ in until_committed():
                if (body := self._space.read(stored.get())) is None:
                    break
                edited = edit(Notice.of_body(body))
                change = stored.put(edited.body(), life_ms) if edited else stored.delete()
                if self._space.write(stored.if_holds(body), change):
                    break
        self._space.write(about.delete())
