"""How far back a lost game went wrong."""

from time import perf_counter

from klondike.engine import Game
from klondike.engine.actions import UNDO

from .solving import judge

_FIRST_TRY_MS = 4


def undos_to_win(game: Game, budget_ms: int) -> int | None:
    """The fewest undos after which the game is proved winnable; None if it cannot be undone or none is found."""
    deadline = perf_counter() + budget_ms / 1000
    if not game.can_undo:
        return None
    earlier, undone = [game], game.copy()
    while undone.can_undo and perf_counter() < deadline:
        undone.apply(UNDO)
        # Without its history, which a long game could not afford to keep so many times.
        earlier.append(Game(game.deal, game.rules, undone.layout, undone.wanted))

    # All that precedes a winnable position is winnable, and all that follows a lost one is lost, so bisect.
    # A position that resists is passed over, and tried again later with more time.
    lost, won = -1, len(earlier)
    try_ms = _FIRST_TRY_MS
    while lost + 1 < won:
        low, high = lost, won
        while low + 1 < high:
            left_ms = int((deadline - perf_counter()) * 1000)
            if left_ms <= 0:
                return won if won < len(earlier) else None
            middle = (low + high) // 2
            verdict = judge(earlier[middle], min(try_ms, left_ms))
            if verdict == "winnable":
                high = won = middle
            else:
                low = middle
                if verdict == "unwinnable":
                    lost = middle
        try_ms *= 4
    return won if won < len(earlier) else None
