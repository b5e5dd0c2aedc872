"""From a game with a goal or a move limit to a verdict."""

from dataclasses import replace
from math import inf
from time import perf_counter

from klondike.engine import Action, Conditions, Game
from klondike.engine.actions import UNDO
from klondike.engine.conditions import PLAIN, WIN

from .. import exact
from ..exact import Solution
from .beam import reaches_goal, search
from .distance import Distance
from .steps import Node

# Each search is four times as wide as the last. The widest holds about 100 MiB.
_WIDTHS = (2, 8, 32, 128, 512, 2048, 8192)
# Values for `polish`: how wide a search is still made, for a shorter line, once one is known.
ANY_LINE, QUICK, SHORT, SHORTEST = 0, 2, 32, 512
_MOST_MS_FOR_A_WIN = 1000
_LEAST_MS_A_POSITION = 20


def solve(game: Game, budget_ms: int = 1000, *, polish: int = SHORT, widest: int = _WIDTHS[-1]) -> Solution:
    """Judge whether the game's goal can be reached within its move limit. The game is not changed.

    The verdict is `winnable` only with a line that the engine has replayed to the goal.
    """
    if _is_plain(game) and polish <= SHORT:
        return exact.solve(replace(game, conditions=PLAIN), budget_ms, shorten=polish != ANY_LINE)
    if game.status != "playing":
        return Solution("winnable" if game.status == "won" else "unwinnable", [])
    if game.goal == WIN:
        return _short_win(game, budget_ms, polish)
    deadline = perf_counter() + budget_ms / 1000
    win = exact.solve(replace(game, conditions=PLAIN), min(budget_ms // 2, _MOST_MS_FOR_A_WIN))
    if win.verdict == "unwinnable" and Distance(game).needs_every_card(game.wanted):
        return Solution("unwinnable", [])

    line, thorough = _up_to_goal(game, win.moves), False
    for width in _WIDTHS:
        if perf_counter() > deadline or width > (polish if reaches_goal(game, line) else widest):
            break
        found = search(game, width, deadline, line, thorough=thorough)
        if found.left_nothing_out and not thorough:
            line, thorough = found.line or line, True
            found = search(game, width, deadline, line, thorough=True)
        line = found.line or line
        if found.left_nothing_out:
            return Solution("winnable", line) if reaches_goal(game, line) else Solution("unwinnable", [])
    return Solution("winnable", line) if reaches_goal(game, line) else Solution("unknown", [])


def undos_to_win(game: Game, budget_ms: int) -> int | None:
    """The fewest undos after which the goal is proved within reach; None if it cannot be undone or none is found.

    It may be more than a limit leaves, since that can be raised.
    """
    if _is_plain(game):
        return exact.undos_to_win(replace(game, conditions=PLAIN), budget_ms)
    # Undone moves stay spent, so an earlier position may be worse than a later one: each is tried in turn.
    deadline = perf_counter() + budget_ms / 1000
    each_ms = max(_LEAST_MS_A_POSITION, budget_ms // max(1, game.moves))
    earlier = replace(game, conditions=game.conditions._replace(undo_limit=None))
    while earlier.can_undo and perf_counter() < deadline:
        earlier.apply(UNDO)
        if solve(earlier, each_ms, polish=ANY_LINE).verdict == "winnable":
            return earlier.undos - game.undos
    return None


def _short_win(game: Game, budget_ms: int, polish: int) -> Solution:
    """A win within a move limit, or for a par. The exact solver's own search for short lines is the quicker."""
    started, most_moves = perf_counter(), game.moves_left or inf
    if Distance(game).at_least(Node(game.layout, game.wanted, 0, ())) > most_moves:
        return Solution("unwinnable", [])
    plain = replace(game, conditions=PLAIN)
    verdict, line = exact.solve(plain, budget_ms)
    if verdict != "winnable" or (polish <= SHORT and len(line) <= most_moves):
        return Solution(verdict, line)
    left_ms = max(0, budget_ms - round(1000 * (perf_counter() - started)))
    _, shorter, proved = exact.shortest(plain, left_ms, count_recycles=True)
    line = min(line, shorter or line, key=len)
    if reaches_goal(game, line):
        return Solution("winnable", line)
    return Solution("unwinnable" if proved else "unknown", [])


def _is_plain(game: Game) -> bool:
    return game.goal == WIN and game.move_limit is None


def _up_to_goal(game: Game, winning_line: list[Action]) -> list[Action]:
    trial = replace(game, conditions=Conditions(game.goal))
    for count, action in enumerate(winning_line, 1):
        trial.apply(action)
        if trial.is_over:
            return winning_line[:count]
    return winning_line
