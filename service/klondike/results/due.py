"""A list of things that need a look at some time, shared by every instance and every site.

Whoever claims an item moves it a little way into the future, and takes it off only when the work is done. So an item
whose worker dies comes due again, and its work must be harmless to repeat.

Nobody polls the list. A watcher knows when the first item of each shard is due, and hears of earlier ones.
"""

import contextlib
import math
import threading
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from klondike.infra.core import logs, tokens
from klondike.infra.core.clock import TEN_YEARS_MS
from klondike.infra.storage.announcements import Announcements
from klondike.infra.storage.commands import Lookup
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.store import Script, StoreDown
from klondike.infra.storage.structures import Hash, SortedSet

T = TypeVar("T")
# The list is split so that a Cluster's nodes share it. An item's shard follows from this number, so it never changes.
SHARDS = 8
_PUT, _CLAIM, _RELEASE = (Script.load(__package__, name) for name in ("put", "claim", "release"))
_PROMISE_MS = 15_000
_REST_SECONDS = 5
# A watcher reads every shard this often, so it need not be told of an item that is due much later than that.
_LOOK_MS = 120_000
_SCANNED_AT_ONCE = 500


class Item(NamedTuple):
    site: str  # the site's id, or "" for the root
    kind: str
    subject: str

    def __str__(self) -> str:
        return " ".join(self)


class Claim(NamedTuple):
    item: Item
    # The item's time while it is claimed. It ends in .5, as no other time does, which shows whether it has been moved.
    held_until: float


class DueList:
    """`space` is the root's, whichever site's items it lists."""

    def __init__(self, space: Keyspace, announcements: Announcements, name: str = "due") -> None:
        self._space = space
        self._announcements = announcements
        self._places = [Hash(space.keys.of(name, str(number), "places")) for number in range(SHARDS)]
        self._shards = [SortedSet(space.keys.of(name, str(number))) for number in range(SHARDS)]
        self._resting_until: dict[str, float] = {}

    def put(self, item: Item, at: int, *, unless_listed: bool = False) -> None:
        is_soon = at < self._space.clock() + 2 * _LOOK_MS
        arguments = str(item), at, "NX" if unless_listed else "CH", TEN_YEARS_MS, int(is_soon)
        self._space.run(_PUT, [self._shard(item)], *arguments)

    def remove(self, item: Item) -> None:
        self._space.write(self._shard(item).remove(str(item)))

    def holds(self, item: Item) -> bool:
        return self._space.read(self._shard(item).score(str(item))) is not None

    def backlog(self) -> list[int]:
        """How many items are due now, in each shard. A Cluster node that fails has none, so that the rest go on."""
        now = self._space.clock()
        if not (counts := self._ask(self._shards, lambda shard: shard.count(up_to=now))):
            raise StoreDown("No shard of the due list can be read.")
        return [counts.get(shard, 0) for shard in self._shards]

    def watch(self, stopping: threading.Event, pause_seconds: float) -> Iterator[None]:
        """Yield, at most once in each pause, while something is due. In between, Redis is asked next to nothing."""
        heard: dict[SortedSet, int] = {}
        look_at = dict.fromkeys(self._shards, -math.inf)
        with self._announcements.listening_at_rest([shard.key for shard in self._shards]):
            while not stopping.wait(pause_seconds):
                now, news = self._space.clock(), {one: self._announcements.heard(one.key) for one in self._shards}
                stale = [one for one in self._shards if look_at[one] <= now or news[one] != heard.get(one)]
                try:
                    firsts = self._ask(stale, lambda shard: shard.by_score(most=1))
                except StoreDown:
                    firsts = {}
                except Exception as fault:
                    logs.report("due_list_failed", fault)
                    firsts = {}
                for shard, first in firsts.items():
                    heard[shard], look_at[shard] = news[shard], min([now + _LOOK_MS, *first.values()])
                if any(look_at[shard] <= now for shard in firsts):
                    yield
                elif stale and not firsts:
                    stopping.wait(1)

    def claim(self, shard: int, most: int, hold_ms: int) -> list[Claim]:
        """Sites take turns, so that one's flood of items holds up no other's."""
        now = self._space.clock()
        held_until = now + hold_ms + 0.5
        members = self._space.run(_CLAIM, [self._shards[shard], self._places[shard]], now, most, held_until)
        return [Claim(Item(*member.decode().split(" ", 2)), held_until) for member in members]

    def release(self, claim: Claim, again_at: int | None) -> None:
        """Take the item off, or give it a new time. If it was listed anew meanwhile, that stands."""
        arguments = str(claim.item), claim.held_until, "" if again_at is None else again_at
        self._space.run(_RELEASE, [self._shard(claim.item)], *arguments)

    def remove_some_of_site(self, site: str, shard: int, cursor: int) -> int:
        """Return the cursor for more of that shard, which is 0 after the last."""
        cursor, found = self._space.read(self._shards[shard].scan(cursor, f"{site} *", _SCANNED_AT_ONCE))
        self._space.write(self._shards[shard].remove(*found))
        return cursor

    def _ask(self, shards: Sequence[SortedSet], lookup: Callable[[SortedSet], Lookup[T]]) -> dict[SortedSet, T]:
        """The answers of those whose node gives one."""
        store = self._space.store
        nodes = {shard: store.node_of(shard.key) for shard in shards}
        answers: dict[SortedSet, T] = {}
        for node in set(nodes.values()):
            # Each look at a node that hangs costs a time-out.
            if time.monotonic() >= self._resting_until.get(node, 0):
                its_own = [shard for shard in shards if nodes[shard] == node]
                try:
                    answers.update(zip(its_own, self._space.read_many([*map(lookup, its_own)]), strict=True))
                except StoreDown:
                    self._resting_until[node] = time.monotonic() + _REST_SECONDS * store.is_cluster
        return answers

    def _shard(self, item: Item) -> SortedSet:
        return self._shards[zlib.crc32(item.subject.encode()) % SHARDS]


class Agenda:
    """One site's view of a due list."""

    def __init__(self, due: DueList, site: str, space: Keyspace) -> None:
        self._due = due
        self._site = site
        self._clock = space.clock

    def put(self, kind: str, subject: str, at: int, *, unless_listed: bool = False) -> None:
        self._due.put(Item(self._site, kind, subject), at, unless_listed=unless_listed)

    def remove(self, kind: str, subject: str) -> None:
        self._due.remove(Item(self._site, kind, subject))

    def holds(self, kind: str, subject: str) -> bool:
        return self._due.holds(Item(self._site, kind, subject))

    @contextlib.contextmanager
    def promise(self, kind: str, subject: str) -> Iterator[None]:
        """If the block does not reach its end, the settler does the chore of this kind for the subject."""
        # Each promise is an item of its own, so that keeping one does not cancel another.
        unique = f"{subject}#{tokens.new_id()}"
        self.put(kind, unique, self._clock() + _PROMISE_MS)
        yield
        with contextlib.suppress(StoreDown):
            self.remove(kind, unique)
