"""A player's profile."""

from klondike.infra.core.callers import Caller
from klondike.infra.core.errors import Problem
from klondike.infra.storage.codecs import Codec, unchanged
from klondike.infra.storage.records import Record

UNNAMED = "Player"
FORMER = "Former player"  # for an id whose profile is gone


class Player(Record):
    id: str
    name: str
    created_at: int
    expires_at: int
    token_hash: str | None = None  # only a guest has one
    signed_name: str | None = None  # the last name that a JWT brought, so that a change to it is noticed
    name_locked: bool = False
    banned: bool = False
    guests: tuple[str, ...] = ()  # guests whose results are now this player's
    merged_into: str | None = None
    subject: str | None = None
    issuer: str | None = None
    merging: tuple[str, ...] = ()  # guests for whom a place among `guests` is held

    @property
    def is_guest(self) -> bool:
        return self.token_hash is not None

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.guests)

    def check_standing(self) -> None:
        if self.banned:
            raise Problem("forbidden", "The organiser has banned this player.")


PLAYERS = Codec("player", Player, version=2, upgrades={1: unchanged})


def player_of(caller: Caller) -> Player | None:
    return caller.player if isinstance(caller.player, Player) else None


def the_player(caller: Caller) -> Player:
    """For a route that takes only a player's token."""
    assert isinstance(caller.player, Player)
    return caller.player
