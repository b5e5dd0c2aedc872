"""Where a line was lost, with every card known."""

from dataclasses import replace
from time import process_time
from typing import NamedTuple

from klondike.engine import Game
from klondike.engine.conditions import PLAIN, WIN

from .. import exact, goals
from ..goals.solving import ANY_LINE
from .line import Line

_FIRST_TRY_MS = 8


class Hindsight(NamedTuple):
    """Places among a line's positions. Nothing is proved of those between them."""

    last_winnable: int  # -1 if none is proved to be
    first_lost: int  # past the end if none is

    def verdict(self, place: int) -> bool | None:
        return True if place <= self.last_winnable else False if place >= self.first_lost else None


def hindsight_of(line: Line, budget_ms: int) -> Hindsight:
    """All that precedes a winnable position is winnable, so bisect. One that resists gets more time later."""
    games = [position.game for position in line.positions]
    deadline = process_time() + budget_ms / 1000
    winnable, lost, try_ms = len(games) - 1 if games[-1].status == "won" else -1, len(games), _FIRST_TRY_MS
    while winnable + 1 < lost:
        # Later positions are the quicker to settle, but the deal's own verdict comes first.
        low, high = winnable, lost
        while low + 1 < high:
            left_ms = int((deadline - process_time()) * 1000)
            if left_ms <= 0:
                return Hindsight(winnable, lost)
            middle = (low + high) // 2 if low >= 0 else 0
            verdict = verdict_on(games[middle], min(try_ms, left_ms))
            if verdict == "unwinnable":
                high = lost = middle
            else:
                low = middle
                if verdict == "winnable":
                    winnable = middle
        try_ms *= 4
    return Hindsight(winnable, lost)


def verdict_on(game: Game, budget_ms: int) -> exact.Verdict:
    if game.goal == WIN and game.move_limit is None:
        return exact.judge(replace(game, conditions=PLAIN), budget_ms, clock=process_time)
    return goals.solve(game, budget_ms, polish=ANY_LINE).verdict
