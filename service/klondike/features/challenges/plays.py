"""What was played in each attempt. It is kept beside the challenge, since the game itself may be deleted."""

from collections.abc import Sequence

from klondike.infra.storage.codecs import Codec, Stored
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.structures import Hash

from .stored import Challenge


class Play(Stored):
    id: str  # the game's
    log: bytes = b""  # see engine/log.py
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

    def delete(self, challenge_id: str, game_ids: Sequence[str]) -> None:
        self._space.write(self._plays(challenge_id).remove(*game_ids))

    def _plays(self, challenge_id: str) -> Hash:
        return Hash(self._space.keys.of("challenge", challenge_id, "plays"))
