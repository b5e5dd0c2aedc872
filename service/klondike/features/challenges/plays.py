"""What was played in each attempt. It is kept beside the challenge, since the game itself may be deleted."""

from collections.abc import Sequence
from typing import Annotated, Any

from klondike.infra.storage.codecs import Codec, Packed, Stored
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.structures import Hash

from ..games.finished import deflate, inflate
from .stored import Challenge

# The list tells it from a log that was stored as it is.
_DEFLATED = Packed(
    Any, lambda log: log and [deflate(log)], lambda held: held if isinstance(held, bytes) else inflate(*held)
)


class Play(Stored):
    id: str  # the game's
    log: Annotated[bytes, _DEFLATED] = b""  # see engine/log.py
    times: bytes = b""  # see fairplay/timing.py
    signals: list[tuple[str, str]] | None = None  # None until they have been looked for


PLAYS = Codec("play", Play)


class Plays:
    def __init__(self, space: Keyspace) -> None:
        self._space = space

    def keep(self, challenge: Challenge, play: Play) -> None:
        """The first that is kept for a game stands."""
        plays, life_ms = self._plays(challenge.id), challenge.expires_at - self._space.clock()
        self._space.write(plays.put_if_new(play.id, PLAYS.encode(play)), plays.keep(life_ms))

    def find_many(self, challenge_id: str, game_ids: Sequence[str]) -> list[Play]:
        """One in which nothing was played is empty."""
        found = self._space.read(self._plays(challenge_id).get_many(game_ids))
        return [PLAYS.decode(one, sealed) if sealed else Play(one) for one, sealed in zip(game_ids, found, strict=True)]

    def find(self, challenge_id: str, game_id: str) -> Play:
        return self.find_many(challenge_id, [game_id])[0]

    def keep_signals(
        self, challenge_id: str, game_id: str, signals: list[tuple[str, str]], *, unless_kept: bool = False
    ) -> None:
        """Apart from the log, so that a list of entries need not fetch that. Not if the play has been deleted."""
        plays = self._plays(challenge_id)
        summary = PLAYS.encode(Play(game_id, signals=signals))
        put = plays.put_if_new if unless_kept else plays.put
        self._space.write(plays.if_has(game_id), put(_signals_field(game_id), summary))

    def find_signals(self, challenge_id: str, game_id: str) -> list[tuple[str, str]] | None:
        sealed = self._space.read(self._plays(challenge_id).get(_signals_field(game_id)))
        return PLAYS.decode(game_id, sealed).signals if sealed else None

    def delete(self, challenge_id: str, game_ids: Sequence[str]) -> None:
        self._space.write(self._plays(challenge_id).remove(*game_ids, *map(_signals_field, game_ids)))

    def _plays(self, challenge_id: str) -> Hash:
        return Hash(self._space.keys.of("challenge", challenge_id, "plays"))


def _signals_field(game_id: str) -> str:
    return f"{game_id} signals"
