"""The use cases of hints."""

from typing import Any

from klondike.engine import Action, Game
from klondike.infra.core.errors import Problem
from klondike.infra.solver_pool.client import Solver

from ..games.service import Games
from ..games.stored import StoredGame
from .lines import WinningLines

LONGEST_BUDGET_MS = 10_000
_FAIR_MS = 100
_UNDO_SEARCH_MS = 5000


class Hints:
    def __init__(self, games: Games, solver: Solver, lines: WinningLines) -> None:
        self._solver = solver
        self._games = games
        self._lines = lines

    def give(self, game_id: str, caller: str, key: str | None, *, peek: bool) -> dict[str, Any]:
        """A repeat, with the same `key` and `peek` at the same version, is not counted again."""
        stored = self._games.loop.current(game_id)
        game = stored.game
        if game.is_over:
            raise Problem("game_over", "The game has ended, so there is nothing to hint at.")
        if not stored.hints_allowed:
            raise Problem("forbidden", f"This {'challenge' if stored.is_ranked else 'game'} allows no hints.")
        if stored.is_ranked and peek:
            raise Problem("forbidden", "A ranked attempt never gets a peeking hint.")
        if peek and not stored.peek:
            raise Problem("forbidden", "This game allows no peeking hints.")

        def note(current: StoredGame, now: int) -> None:
            current.note_hint(now, key, game.version, peek=peek)

        note(stored.copy(), self._games.clock())  # One that is past the limit costs the solver nothing.
        if peek:
            hint = self._peek(stored, caller)
        else:
            move, reason = self._solver.ask(caller, "fair_hint", _FAIR_MS, game)
            hint = {"move": _as_listed(move, game), "reason": reason}
        self._games.loop.change(game_id, note)
        return {**hint, "version": game.version}

    def _peek(self, stored: StoredGame, caller: str) -> dict[str, Any]:
        game, verdict = stored.game, "winnable"
        move = self._lines.next_action(stored.id, game)
        if move is None:
            verdict, line = self._solver.ask(caller, "solve", LONGEST_BUDGET_MS, game)
            if line:
                self._lines.keep(stored.id, game, line, stored.expires_at - self._games.clock())
                move = line[0]
        hint = {"move": _as_listed(move, game), "verdict": verdict}
        if verdict != "unwinnable":
            return hint
        if (undos := self._solver.ask(caller, "undos_to_win", _UNDO_SEARCH_MS, game)) is not None:
            return {**hint, "undos_to_win": undos}
        dealt = Game.start(game.deal, game.rules, game.conditions)
        deal_verdict = self._solver.ask(caller, "judge", _UNDO_SEARCH_MS, dealt) if game.log else verdict
        return {**hint, "undos_to_win": None, "deal_verdict": deal_verdict}


def _as_listed(move: Action | None, game: Game) -> dict[str, str] | None:
    """The move as `legal_moves` gives it, with its source."""
    return next((legal.as_json() for legal in game.legal_moves() if move and legal[:3] == move[:3]), None)
