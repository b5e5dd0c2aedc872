"""The log of a site's notices, in the order in which they were made.

A notice's place in the log is the time of its making in microseconds, or one more than the last place if that is later.
So places only grow, a place serves as a cursor, and old notices are dropped by their places.

A key for each notice or player would cost more than the notices do. So one hash holds them all, a stream their order,
and a few lists the *leads* by which an erasure finds them. A lead is a notice's id after a tag: two bytes of the digest
of a player's id, which are too few to name anybody.
"""

from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from typing import NamedTuple, TypeAlias

from klondike.infra.core import tokens
from klondike.infra.core.clock import DAY_MS, TEN_YEARS_MS
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.retries import until_committed
from klondike.infra.storage.store import Script
from klondike.infra.storage.structures import Hash, List, SortedSet, Stream, String

from .format_2 import OldNotices
from .notice import TEST_TYPE, Notice, short_id, spelled_id
from .redaction import without

Edit: TypeAlias = Callable[[Notice], Notice | None]  # None removes it
_APPEND = Script.load(__package__, "append")
_LEAD_LISTS, _TAG_BYTES, _LEADS_AT_ONCE = 64, 2, 2000
_ERASURE_MS = 3_600_000


class NoticePage(NamedTuple):
    bodies: list[bytes]
    next: int
    more: bool
    gap: bool  # the cursor is so old that notices after it may have been dropped


def place_at(ms: int) -> int:
    return ms * 1000


class NoticeLog:
    """All its keys, and its endpoints' too, share one id, so that a notice is logged and queued in one step."""

    def __init__(self, space: Keyspace, log_id: str, life_ms: int) -> None:
        self.space = space
        self.life_ms = life_ms
        self._id = log_id
        self._packed = Hash(self.key("packed"))
        self._order = Stream(self.key("order"))
        self._old = OldNotices(space, log_id)
        self._has_renewed_leads = False

    def key(self, part: str) -> str:
        return self.space.keys.of("notices", self._id, part)

    def oldest_place(self) -> int:
        return place_at(self.space.clock() - self.life_ms)

    def append(self, notice: Notice, at: int, outboxes: Sequence[tuple[SortedSet, SortedSet | None]]) -> None:
        """Do nothing if its id is known. A player who has been erased since `at` is left out of it.

        Each outbox is given as its history, and its queue if the notice is to wait there.
        """
        self._renew_leads_once()
        player_ids, short, now = sorted(notice.player_ids()), short_id(notice.id), self.space.clock()
        leads = [self._leads_to(player_id) for player_id in player_ids]
        keys = [
            *(self._packed, self._order, String(self.key("last")), self._old.body(notice.id)),
            *map(self._erasure, player_ids),
            *(listed for listed, _ in leads),
            *(history for history, _ in outboxes),
            *(queue for _, queue in outboxes if queue),
        ]
        times = at, now, place_at(now), self.oldest_place(), self.life_ms, self._lead_life_ms, TEN_YEARS_MS
        tags = (tag for _, tag in leads)
        erased = self.space.run(_APPEND, keys, notice.id, short, notice.pack(), *times, len(outboxes), *tags)
        if erased and (rest := without(notice, [player_ids[erased - 1]])):
            self.append(rest, at, outboxes)

    def find_many(self, notice_ids: Sequence[str]) -> list[Notice | None]:
        stored = self.space.read(self._packed.get_many([short_id(notice_id) for notice_id in notice_ids]))
        found = list(zip(notice_ids, stored, strict=True))
        old = iter(self._old.find_many([notice_id for notice_id, packed in found if packed is None]))
        return [Notice.unpack(notice_id, packed) if packed else next(old) for notice_id, packed in found]

    def bodies(self, notice_ids: Sequence[str]) -> list[bytes | None]:
        return [notice.body() if notice else None for notice in self.find_many(notice_ids)]

    def after(self, cursor: int, limit: int) -> NoticePage:
        oldest = self.oldest_place()
        start = max(cursor, oldest)
        old, new = self.space.read_each(self._old.after(start, limit + 1), self._order.after(start, limit + 1))
        listed = [(int(place), notice_id) for notice_id, place in old.items()]
        listed = sorted(listed + [(place, spelled_id(short)) for place, short in new])
        page, more = listed[:limit], len(listed) > limit
        following = page[-1][0] if page else cursor
        if not more:
            # On a quiet site the cursor would otherwise grow old, and look like one that has missed something.
            following = max(following, place_at(self.space.clock() - min(DAY_MS, self.life_ms // 7)))
        notices = self.find_many([notice_id for _, notice_id in page])
        bodies = [notice.body() for notice in notices if notice and notice.type != TEST_TYPE]
        return NoticePage(bodies, following, more, gap=0 < cursor < oldest)

    def note_erasure(self, player_id: str) -> None:
        """Keep the player out of any notice that is on its way."""
        self.space.write(self._erasure(player_id).put(self.space.clock(), _ERASURE_MS))

    def edit_those_about(self, player_id: str, edit: Edit, before_removal: Callable[[str], None]) -> None:
        def checked(notice: Notice) -> Notice | None:
            edited = edit(notice) if player_id in notice.player_ids() else notice
            if edited is None:
                before_removal(notice.id)
            return edited

        self._old.edit_those_about(_digest(player_id), checked)
        for short in self._follow_leads(player_id):
            for _ in until_committed():
                if (packed := self.space.read(self._packed.get(short))) is None:
                    break
                edited = checked(notice := Notice.unpack(spelled_id(short), packed))
                change = self._packed.put(short, edited.pack()) if edited else self._packed.remove(short)
                if edited is notice or self.space.write(self._packed.if_holds(short, packed), change):
                    break

    def _follow_leads(self, player_id: str) -> Iterator[bytes]:
        """From the end, where what is added or dropped meanwhile can repeat a lead, but cannot hide one."""
        (listed, tag), passed = self._leads_to(player_id), 0
        while leads := self.space.read(listed.before_the_last(passed, _LEADS_AT_ONCE)):
            yield from (lead[_TAG_BYTES:] for lead in leads if lead.startswith(tag))
            if len(leads) < _LEADS_AT_ONCE:
                return
            passed += len(leads)

    @property
    def _lead_life_ms(self) -> int:
        """A notice is dropped by the first append after its life, or with the hash a life after the one before."""
        return 2 * self.life_ms

    def _renew_leads_once(self) -> None:
        """The lifetime may have been raised, and a notice must not outlast its leads."""
        if not self._has_renewed_leads:
            self.space.write(*(self._leads(number).keep(self._lead_life_ms) for number in range(_LEAD_LISTS)))
            self._has_renewed_leads = True

    def _leads_to(self, player_id: str) -> tuple[List, bytes]:
        digest = sha256(player_id.encode()).digest()
        return self._leads(digest[-1] % _LEAD_LISTS), digest[:_TAG_BYTES]

    def _leads(self, number: int) -> List:
        return List(self.key(f"leads:{number}"))

    def _erasure(self, player_id: str) -> String:
        return String(self.key(f"erased:{_digest(player_id)}"))


def _digest(player_id: str) -> str:
    """So that no key names a player who has been erased."""
    return tokens.derived_id(sha256(player_id.encode()).digest())
