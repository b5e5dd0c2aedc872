"""A player's profile."""

from klondike.infra.core.callers import Caller
from klondike.infra.core.errors import Problem
from klondike.infra.storage.codecs import Codec, unchanged
from klondike.infra.storage.records import Record

UNNAMED = "Player"
FORMER = "Former player"  # for an id whose profile is gone
TOKEN, PLAYER, ORGANISER = "token", "player", "organiser"  # who gave a name


class Player(Record):
    id: str
    name: str  # as it is shown: see naming.py
    created_at: int
    expires_at: int
    token_hash: str | None = None  # of a guest's token
    signed_name: str | None = None  # the last name that a JWT brought, so that a change to it is noticed
    name_locked: bool = False
    banned: bool = False
    guests: tuple[str, ...] = ()  # guests whose results are now this player's
    merged_into: str | None = None
    subject: str | None = None
    issuer: str | None = None
    merging: tuple[str, ...] = ()  # guests for whom a place among `guests` is held
    # These two are for a signed-in player.
    given_name: str | None = None  # by the player or the organiser, or a token's as it was when it was locked
    named_by: str | None = None
    anonymous: bool | None = None  # at their provider. None until a token has said
    ban_reason: str | None = None

    @property
    def is_signed_in(self) -> bool:
        """They come with a signed token, so can come back under the same id after an erasure."""
        return self.token_hash is None

    @property
    def is_guest(self) -> bool:
        """Anyone can become any number of these: the service's own guests, and a provider's anonymous users."""
        return not self.is_signed_in or bool(self.anonymous)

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
