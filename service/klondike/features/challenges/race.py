"""What makes a challenge a race: its seats, who has them, and how far each has come."""

from msgspec.structs import replace

from klondike.infra.storage.codecs import Part

MOST_SEATS = 50
STARTS = ("anytime", "together")
ERASED = ""  # in place of a player's id


class Racer(Part):
    """It is a copy of what their game shows of its progress, which names no card."""

    player_id: str
    game_id: str | None = None  # of their latest attempt, or once they are done their best
    version: int = 0  # of that game
    status: str = "waiting"  # or that game's
    started_at: int = 0
    elapsed_ms: int = 0  # at that version
    cards: int = 0
    moves: int = 0
    timeline: tuple[tuple[int, int], ...] = ()
    earlier_games: tuple[str, ...] = ()
    is_done: bool = False  # they have no attempt left, and none under way
    # On a ladder:
    rating: tuple[float, float] | None = None  # mu and sigma, when they entered
    address: str = ""  # see evidence.py
    order: str | None = None  # among the results, as last seen. It stands once they have been erased


class Race(Part):
    seats: int
    together: bool = False
    is_waiting: bool = False
    racers: tuple[Racer, ...] = ()
    version: int = 0
    ended_at: int | None = None  # if all were done before the time was up
    rematch_id: str | None = None
    ladder: str | None = None

    @property
    def is_full(self) -> bool:
        return len(self.racers) >= self.seats

    @property
    def all_are_done(self) -> bool:
        """A race that was started with seats to spare does not wait for anyone to take them."""
        has_its_field = self.is_full or (self.together and len(self.racers) >= 2)
        return has_its_field and not self.is_waiting and all(racer.is_done for racer in self.racers)

    def racers_among(self, player_ids: tuple[str, ...]) -> list[Racer]:
        """A player has two seats if they and their guest each took one before they merged."""
        return [racer for racer in self.racers if racer.player_id in player_ids]

    def with_racer(self, old: Racer, new: Racer) -> "Race":
        return replace(self, racers=tuple(new if racer is old else racer for racer in self.racers))
