"""The races of a ladder that are waiting for a rival, and who has met whom."""

import hmac
import random
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from klondike.infra.core.clock import DAY_MS
from klondike.infra.storage.commands import Expectation
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.structures import SortedSet

from .service import Ladder

WAIT_MS = DAY_MS
# A new race takes a rival within this many points of its opener. The range widens as it waits.
_RANGE, _WIDER_EACH_MINUTE = 200, 60
_NEAREST, _NEAREST_IN_A_CROWD = 40, 500  # on each side of a rating
_MOST_TRIED = 10
# Points of chance, so that a crowd spreads over the races, and nobody can tell which they will get.
_SHUFFLE = 100


class Entrance(NamedTuple):
    """Someone who asks for a race, by marks that only their ladder can make."""

    points: int
    address: str
    players: Sequence[str]  # of their own id, and then of their guests'


class WaitingRace(NamedTuple):
    challenge_id: str
    opened_at: int
    address: str  # its opener's
    player: str

    def __str__(self) -> str:
        return " ".join(map(str, self))

    @classmethod
    def read(cls, member: str) -> "WaitingRace":
        challenge_id, opened_at, address, player = member.split()
        return cls(challenge_id, int(opened_at), address, player)


def player_mark(ladder: Ladder, player_id: str) -> str:
    return hmac.digest(ladder.address_key, player_id.encode(), "sha256")[:6].hex()


class WaitingRoom:
    def __init__(self, space: Keyspace, ladder_name: str) -> None:
        self._space = space
        self._races = SortedSet(space.keys.of("ladder", ladder_name, "waiting"))  # by their openers' ratings
        self._meetings = SortedSet(space.keys.of("ladder", ladder_name, "met"))  # pairs of players, by when

    def add(self, race: WaitingRace, points: int) -> None:
        self._space.write(self._races.put({str(race): points}), self._races.keep(WAIT_MS))

    def remove(self, *races: WaitingRace) -> None:
        self._space.write(self._races.remove(*map(str, races)))

    def to_try(self, entrance: Entrance) -> Iterator[WaitingRace]:
        """A crowd that comes at once fills the nearest races, so someone who fails at many looks further."""
        nearest = self.suitable(entrance)
        yield from nearest[:_MOST_TRIED]
        if len(nearest) > _MOST_TRIED:
            yield from self.suitable(entrance, _NEAREST_IN_A_CROWD)[:_MOST_TRIED]

    def suitable(self, entrance: Entrance, nearest: int = _NEAREST) -> list[WaitingRace]:
        """The best first, and one for each opener. A race that nobody is near to any more may be missed."""
        now, points = self._space.clock(), entrance.points
        below, above = self._space.read_each(
            self._races.by_score(up_to=points, most=nearest, descending=True),
            self._races.by_score(above=points, most=nearest),
        )
        costs = {WaitingRace.read(member): abs(theirs - points) for member, theirs in (below | above).items()}
        if lapsed := [race for race in costs if now >= race.opened_at + WAIT_MS]:
            self.remove(*lapsed)
            return self.suitable(entrance, nearest)
        for race in costs:
            costs[race] -= (now - race.opened_at) / 60_000 * _WIDER_EACH_MINUTE
        strangers = [race for race in costs if race.address != entrance.address and race.player not in entrance.players]
        in_range = [race for race in strangers if costs[race] <= _RANGE]
        by_opener: dict[str, WaitingRace] = {}
        for race in sorted(in_range, key=lambda race: costs[race] + random.uniform(0, _SHUFFLE)):
            by_opener.setdefault(race.player, race)
        return list(by_opener.values())

    def note_meeting(self, entrance: Entrance, rivals: Iterable[str]) -> bool:
        """False, with nothing noted, if they have met any of those within a day."""
        now, pairs = self._space.clock(), _pairs(entrance, rivals)
        times = self._space.read(self._meetings.scores(pairs))
        if any(at is not None and at > now - DAY_MS for at in times):
            return False
        # Two who join each other's races at once must not both succeed.
        unchanged = [
            Expectation(self._meetings.score(pair), at and int(at)) for pair, at in zip(pairs, times, strict=True)
        ]
        noting = self._meetings.trim(up_to=now - DAY_MS), self._meetings.put(dict.fromkeys(pairs, now))
        return self._space.write(*unchanged, *noting, self._meetings.keep(DAY_MS))

    def forget_meeting(self, entrance: Entrance, rivals: Iterable[str]) -> None:
        self._space.write(self._meetings.remove(*_pairs(entrance, rivals)))


def _pairs(entrance: Entrance, rivals: Iterable[str]) -> list[str]:
    return [" ".join(sorted((own, rival))) for rival in rivals for own in entrance.players]
