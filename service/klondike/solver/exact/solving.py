"""From a game to a verdict, and to a line that wins it."""

from math import inf
from time import perf_counter
from typing import Literal, NamedTuple, TypeAlias

from klondike.engine import Action, Deal, Game, Rules

from ..compiled import Element, Words, collector_paused
from .deadline import Clock, Deadline
from .memo import new_memo
from .puzzle import puzzle_for
from .replaying import replay_line
from .search import LOST, SEARCHING, WON, Search
from .shortening import shortened

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]
_VERDICTS: dict[int, Verdict] = {WON: "winnable", LOST: "unwinnable", SEARCHING: "unknown"}
_EASY_SEED = "bench-1"


class Solution(NamedTuple):
    verdict: Verdict
    moves: list[Action]  # empty unless the verdict is "winnable"


class ShortSolution(NamedTuple):
    verdict: Verdict
    moves: list[Action]
    proved: bool  # that there is a win, and none shorter than this


def judge(game: Game, budget_ms: int = 1000, *, clock: Clock = perf_counter) -> Verdict:
    """The verdict alone, which is far quicker on an easy deal. The game is not changed."""
    deadline = Deadline(budget_ms, clock)
    return _plain_verdict(game) or _VERDICTS[Search(puzzle_for(game)).run(deadline)]


def solve(game: Game, budget_ms: int = 1000, *, shorten: bool = True, clock: Clock = perf_counter) -> Solution:
    """The verdict, and the first win found, after a quick shortening."""
    deadline = Deadline(budget_ms, clock)
    if verdict := _plain_verdict(game):
        return Solution(verdict, [])
    puzzle = puzzle_for(game)
    verdict, line, memo = _search(puzzle, deadline)
    if line is None:
        return Solution(verdict, [])
    if shorten:
        line, _ = shortened(puzzle, line, memo)
    return Solution(verdict, replay_line(game, line.tolist()))


def shortest(
    game: Game, budget_ms: int = 1000, *, count_recycles: bool = False, clock: Clock = perf_counter
) -> ShortSolution:
    """The verdict, and the shortest win that the budget finds. It returns early with a proof, or with memory full."""
    deadline = Deadline(budget_ms, clock)
    if verdict := _plain_verdict(game):
        return ShortSolution(verdict, [], verdict == "winnable")
    puzzle = puzzle_for(game, by_cost=True)
    verdict, line, _ = _search(puzzle, deadline)
    if line is None:
        return ShortSolution(verdict, [], False)
    puzzle["recycle_cost"] = count_recycles
    line, proved = shortened(puzzle, line, new_memo(puzzle), deadline)
    return ShortSolution(verdict, replay_line(game, line.tolist()), proved)


def _plain_verdict(game: Game) -> Verdict | None:
    return "winnable" if game.cards_played == 52 else "unwinnable" if game.status == "stuck" else None


def _search(puzzle: Element, deadline: Deadline) -> tuple[Verdict, Words | None, Words]:
    """The search's table is freed on return, which makes room for shortening."""
    search = Search(puzzle)
    outcome = search.run(deadline)
    return _VERDICTS[outcome], search.line() if outcome == WON else None, search.memo


def warm_up() -> None:
    """Compile the search, or load it from the cache, so that no budget pays for that."""
    game = Game.start(Deal.from_seed(_EASY_SEED), Rules())
    with collector_paused():
        Search(puzzle_for(game)).grow(Deadline(inf, perf_counter))
        solve(game, 3_600_000)
