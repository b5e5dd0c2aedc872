"""How well a ladder's ratings follow skill, and what a cheat with several accounts gains. The players are simulated.

It runs the service's own waiting room and ratings, on a simulated clock. No cards are played: a racer's result is
their skill plus chance, and the better result wins.
"""

import random
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field

import click

from klondike.features.ladders.waiting import Entrance, WaitingRace, WaitingRoom
from klondike.infra.core.settings import Settings
from klondike.infra.storage.connections import in_memory
from klondike.infra.storage.keys import Keys
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.store import Store
from klondike.results.ratings import Pairing, Rating, Rival

# Skills have a standard deviation of 1. With this much chance, a player who is that much better wins 68% of races.
_CHANCE = 1.5
_RACES_A_DAY, _ACCOUNTS = 5, 5
_THROWN = -100


@dataclass
class Player:
    name: str
    skill: float
    is_cheat: bool = False
    rating: Rating = field(default_factory=Rating)


@dataclass
class Entry:
    player: Player
    rating: Rating
    result: float


class Ladder:
    def __init__(self) -> None:
        self.now, self.races, self.own_meetings = 0, 0, 0
        client = in_memory()
        self._room = WaitingRoom(Keyspace(Store(client, Settings()), Keys("k:"), lambda: self.now), "quick")
        self._waiting: dict[str, Entry] = {}

    def enter(self, player: Player, *, throws_it: bool = False) -> None:
        entrance = Entrance(player.rating.points, player.name, [player.name])
        entry = Entry(player, player.rating, _THROWN if throws_it else random.gauss(player.skill, _CHANCE))
        for race in self._room.suitable(entrance):
            if self._room.note_meeting(entrance, [race.player]):
                self._room.remove(race)
                self._rate(self._waiting.pop(race.challenge_id), entry)
                return
        self.races += 1
        self._waiting[str(self.races)] = entry
        self._room.add(WaitingRace(str(self.races), self.now, player.name, player.name), entrance.points)

    def _rate(self, *entries: Entry) -> None:
        self.own_meetings += all(entry.player.is_cheat for entry in entries)
        for own, other in (entries, entries[::-1]):
            rival = Rival(other.rating.mu, other.rating.sigma, int(own.result > other.result))
            own.player.rating = Pairing(int(other.result > own.result), [rival]).applied_to(own.player.rating)


def _ranks(values: Sequence[float]) -> list[int]:
    order = {index: rank for rank, index in enumerate(sorted(range(len(values)), key=values.__getitem__))}
    return [order[index] for index in range(len(values))]


@click.command()
@click.option("--players", default=1000, show_default=True)
@click.option("--races", default=30, show_default=True)
@click.option("--cheats", default=20, show_default=True)
def main(players: int, races: int, cheats: int) -> None:
    """Each cheat has average skill. Before each race, one of their four other accounts enters and resigns."""
    random.seed(1)
    honest = [Player(f"h{number}", random.gauss(0, 1)) for number in range(players)]
    rings = [[Player(f"c{ring}-{n}", 0, is_cheat=True) for n in range(_ACCOUNTS)] for ring in range(cheats)]
    controls = [Player(f"a{number}", 0) for number in range(cheats)]
    ladder, turns = Ladder(), [[one] for one in (*honest, *controls)] + rings
    for number in range(races):
        for own, *others in random.sample(turns, len(turns)):
            ladder.now += 86_400_000 // (_RACES_A_DAY * len(turns))
            if others:
                ladder.enter(others[number % len(others)], throws_it=True)
            ladder.enter(own)
    skills, points = [one.skill for one in honest], [one.rating.points for one in honest]
    print(f"rank correlation of rating with skill: {statistics.correlation(_ranks(skills), _ranks(points)):.2f}")
    print(f"honest ratings: {statistics.mean(points):.0f}, standard deviation {statistics.stdev(points):.0f}")
    for name, group in ("cheats", [ring[0] for ring in rings]), ("honest players of the same skill", controls):
        ratings = [one.rating.points for one in group]
        print(f"{name}: {statistics.mean(ratings):.0f} +- {statistics.stdev(ratings) / len(group) ** 0.5:.0f}")
    print(f"cheats' races against one of the cheats' accounts: {ladder.own_meetings / (cheats * races):.0%}")


if __name__ == "__main__":
    main()
