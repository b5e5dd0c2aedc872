"""The winning line that a game's peeking hints follow. Solving afresh after each move could walk in a circle."""

from collections.abc import Sequence
from hashlib import blake2b

from msgspec import msgpack

from klondike.engine import Action, Game, log
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.structures import String

_LONGEST_LIFE_MS = 86_400_000
_DIGEST = 10


def _digest(game: Game) -> bytes:
    piles, _, talon, turned, _, pass_number, _ = game.layout
    position: tuple[object, ...] = piles, game.layout.down, talon, turned, pass_number if game.rules.passes else 0
    # After an undo, a line that was kept may no longer fit a move limit.
    position += () if game.moves_left is None else (game.moves_left,)
    return blake2b(msgpack.encode(position), digest_size=_DIGEST).digest()


class WinningLines:
    """A line is stored as each position's digest followed by its next action. Losing one costs only a search."""

    def __init__(self, space: Keyspace) -> None:
        self._space = space

    def next_action(self, game_id: str, game: Game) -> Action | None:
        packed = self._space.read(self._stored(game_id).get()) or b""
        _, found, rest = packed.rpartition(_digest(game))
        return next(log.read(rest[:2]))[0] if found else None

    def keep(self, game_id: str, game: Game, line: Sequence[Action], life_ms: int) -> None:
        packed, ahead = bytearray(), game.copy()
        for action in line:
            packed += _digest(ahead) + log.entry(action)
            ahead.apply(action)
        self._space.write(self._stored(game_id).put(bytes(packed), min(life_ms, _LONGEST_LIFE_MS)))

    def _stored(self, game_id: str) -> String:
        return String(self._space.keys.of("plan", game_id))
