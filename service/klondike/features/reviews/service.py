"""The use cases of reviews."""

import zlib
from typing import Any

from msgspec import msgpack

from klondike.engine import Game
from klondike.infra.core.callers import Caller
from klondike.infra.core.errors import Problem
from klondike.infra.solver_pool.client import Solver
from klondike.infra.storage.limits import Limits

from ..games.move_input import GameRecord
from ..games.replays import replay_record
from ..games.service import Games
from ..games.stored import StoredGame

# What is charged in advance. The part that the review does not use is given back.
_BASE_MS, _MS_AN_ACTION = 1000, 10


class Reviews:
    def __init__(self, games: Games, solver: Solver, limits: Limits) -> None:
        self._games = games
        self._solver = solver
        self._limits = limits

    def of_game(self, game_id: str, caller: Caller, address: str) -> dict[str, Any]:
        """An ended game's review is kept in the game's own record, and so goes when the game does."""
        stored = self._games.loop.current(game_id)
        if not caller.may("see_deals"):
            if not stored.is_over:
                raise Problem("deal_still_secret", "A game can be reviewed once it has ended.")
            if not stored.deal_is_public(self._games.clock()):
                raise Problem("deal_still_secret")
        if not stored.is_over:
            return self._review(stored.game, address)
        packed = stored.review
        if packed is None:
            review = self._review(stored.game, address)
            self._limits.spend_on_creating("review", address, caller)
            packed = self._keep(game_id, review)
        return msgpack.decode(zlib.decompress(packed), type=dict[str, Any])

    def of_record(self, record: GameRecord, address: str) -> dict[str, Any]:
        self._limits.spend_on_history(address, len(record.actions), 1)
        return self._review(replay_record(record)[0], address)

    def _review(self, game: Game, address: str) -> dict[str, Any]:
        review: dict[str, Any] = self._solver.ask(address, "review", _BASE_MS + _MS_AN_ACTION * game.action_count, game)
        return review

    def _keep(self, game_id: str, review: dict[str, Any]) -> bytes:
        """The first that is kept stands."""
        packed = zlib.compress(msgpack.encode(review))

        def attach(stored: StoredGame, now: int) -> None:
            stored.review = stored.review or packed

        return self._games.loop.change(game_id, attach).review or packed
