"""A list of things that need a look at some time, shared by every instance and every site.

Whoever claims an item moves it a little way into the future, and takes it off only when the work is done. So an item
whose worker dies comes due again, and its work must be harmless to repeat.
"""

import contextlib
import time
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from klondike.infra.core import tokens
from klondike.infra.core.clock import TEN_YEARS_MS
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.store import Script, StoreDown
from klondike.infra.storage.structures import SortedSet

# The list is split so that a Cluster's nodes share it. An item's shard follows from this number, so it never changes.
SHARDS = 8
_CLAIM, _RELEASE = Script.load(__package__, "claim"), Script.load(__package__, "release")
_PROMISE_MS = 15_000
_REST_SECONDS = 5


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

    def __init__(self, space: Keyspace, name: str = "due") -> None:
        self._space = space
        self._shards = [SortedSet(space.keys.of(name, str(number))) for number in range(SHARDS)]
        self._resting_until: dict[str, float] = {}

    def put(self, item: Item, at: int, *, unless_listed: bool = False) -> None:
        shard = self._shard(item)
        put = shard.put_if_new if unless_listed else shard.put
        self._space.write(put({str(item): at}), shard.keep(TEN_YEARS_MS))

    def remove(self, item: Item) -> None:
        self._space.write(self._shard(item).remove(str(item)))

    def holds(self, item: Item) -> bool:
        return self._space.read(self._shard(item).score(str(item))) is not None

    def backlog(self) -> list[int]:
        """How many items are due now, in each shard. A Cluster node that fails has none, so that the rest go on."""
        store, now = self._space.store, self._space.clock()
        nodes = {shard: store.node_of(shard.key) for shard in self._shards}
        counts: dict[SortedSet, int] = {}
        for node in set(nodes.values()):
            # Each look at a node that hangs costs a time-out.
            if time.monotonic() >= self._resting_until.get(node, 0):
                shards = [shard for shard in self._shards if nodes[shard] == node]
                try:
                    answers = self._space.read_many([shard.count(up_to=now) for shard in shards])
                    counts.update(zip(shards, answers, strict=True))
                except StoreDown:
                    self._resting_until[node] = time.monotonic() + _REST_SECONDS * store.is_cluster
        if not counts:
            raise StoreDown("No shard of the due list can be read.")
        return [counts.get(shard, 0) for shard in self._shards]

    def claim(self, shard: int, most: int, hold_ms: int) -> list[Claim]:
        now = self._space.clock()
        held_until = now + hold_ms + 0.5
        members = self._space.run(_CLAIM, [self._shards[shard]], now, most, held_until)
        return [Claim(Item(*member.decode().split(" ", 2)), held_until) for member in members]

    def release(self, claim: Claim, again_at: int | None) -> None:
        """Take the item off, or give it a new time. If it was listed anew meanwhile, that stands."""
        arguments = str(claim.item), claim.held_until, "" if again_at is None else again_at
        self._space.run(_RELEASE, [self._shard(claim.item)], *arguments)

    def remove_site(self, site: str) -> None:
        for shard in self._shards:
            for found in self._space.members_matching(shard, f"{site} *"):
                self._space.write(shard.remove(*found))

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
