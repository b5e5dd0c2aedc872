"""What things take in Redis, and a site's share of that.

A thing is charged when it is created, for all that will follow from it: its result, its entry and its notice may be
stored long afterwards, with nobody there to charge. `python -m benchmarks.service footprints` checks the figures.
"""

from collections.abc import Mapping
from typing import Literal, TypeAlias

import orjson

from ..core.clock import DAY_MS
from ..core.settings import Settings
from .keyspace import Keyspace
from .store import Script
from .structures import Hash

Thing: TypeAlias = Literal[
    "game", "attempt", "match", "challenge", "group", "guest", "item", "notice", "actions", "ticket", "review"
]

# A game or a match is charged for this many actions at first, and then for as many more at a time.
ACTIONS_AT_ONCE = 200
BYTES: Mapping[Thing, int] = {
    "game": 2600,
    "attempt": 4400,
    "match": 4500,
    "challenge": 2600,
    "group": 800,
    "guest": 1500,  # with their journal and lists
    "item": 200,  # in a player's list, such as a group that they have joined
    "notice": 700,  # of a change that stores nothing else, with its delivery to one webhook
    "actions": 1200,
    "ticket": 200,
    "review": 1200,
}
_SHARE = Script.load(__package__, "share")


def bytes_of(thing: Thing, metadata: Mapping[str, str] | None = None) -> int:
    # Metadata is kept in the record and again in its notice, and Redis rounds each up by as much as a quarter.
    return BYTES[thing] + (len(orjson.dumps(metadata)) * 5 // 2 if metadata else 0)


class Share:
    """The memory that one site may take. Bytes count until the day on which their thing would expire."""

    def __init__(self, space: Keyspace, settings: Settings, mebibytes: int, lasting_bytes: int = 0) -> None:
        self._space = space
        self._ledger = Hash(space.keys.of("limit", "share"))
        self._most_bytes = mebibytes * 2**20 - lasting_bytes
        self._lasting_bytes = lasting_bytes  # of what does not expire, which is a logo
        self._settings = settings

    def take(self, thing: Thing, size: int, percent: int) -> int:
        """Return 0 if less than that part of the share was used, or else the ms until there may be room."""
        now = self._space.clock()
        last_day = (now + self._life_seconds(thing) * 1000) // DAY_MS + 1
        arguments = size, self._most_bytes * percent // 100, now // DAY_MS, last_day, last_day * DAY_MS - now
        room_on: int = self._space.run(_SHARE, [self._ledger], *arguments)
        return room_on and room_on * DAY_MS - now

    def used_bytes(self) -> int:
        today, ledger = self._space.clock() // DAY_MS, self._space.read(self._ledger.get_all())
        expiring = sum(int(size) for day, size in ledger.items() if day != "total" and int(day) > today)
        return self._lasting_bytes + expiring

    def _life_seconds(self, thing: Thing) -> int:
        if thing in ("guest", "group", "item"):
            return self._settings.player_ttl
        return self._settings.challenge_ttl if thing in ("attempt", "challenge") else self._settings.game_ttl
