"""Who is calling, and the kinds of credential that a route can ask for."""

from typing import NamedTuple, Protocol

from .roles import ROLES, Member, Permission

GAME_TOKEN = "gameToken"
WATCH_TOKEN = "watchToken"
STREAM_TOKEN = "streamToken"  # the watch token, in the address
PLAYER_TOKEN = "playerToken"
ADMIN_KEY = "adminKey"
METRICS_KEY = "metricsKey"


class KnownPlayer(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def ids(self) -> tuple[str, ...]:
        """Their own id, and those of the guests whose results they have taken over."""


class Caller(NamedTuple):
    credential: str | None  # one of the kinds above, or None for a caller who sent none
    token: str = ""
    player: KnownPlayer | None = None
    member: Member | None = None  # whose key it is, for the organiser

    @property
    def id(self) -> str | None:
        """The player's, if a player is calling."""
        return self.player.id if self.player else None

    @property
    def is_organiser(self) -> bool:
        return self.credential == ADMIN_KEY

    @property
    def role(self) -> str:
        """As `created_by` shows it."""
        return "organiser" if self.is_organiser else "player" if self.player else "anonymous"

    def may(self, permission: Permission) -> bool:
        return self.member is not None and permission in ROLES[self.member.role]

    def is_player(self, player_id: str | None) -> bool:
        return self.player is not None and player_id in self.player.ids


NOBODY = Caller(None)
