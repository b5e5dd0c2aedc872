"""A beam search for a short line to a goal. If it was thorough and its beam held everything, it is also a proof."""

from collections.abc import Hashable, Iterator, Sequence
from heapq import nsmallest
from itertools import islice
from math import inf
from time import perf_counter
from typing import NamedTuple

from klondike.engine import Action, Game

from .distance import Distance
from .steps import Node, Steps

# A beam that has gone this far is wandering.
_LONGEST_LINE = 300


class Found(NamedTuple):
    line: list[Action] | None  # within the move limit, and shorter than any that was known
    left_nothing_out: bool


def search(game: Game, width: int, deadline: float, guide: Sequence[Action] = (), *, thorough: bool = False) -> Found:
    """Go forward a step at a time, keeping the `width` most promising positions and the one along `guide`.

    `guide` is the best line known, which may be too long for the move limit or fall short of the goal's score.
    """
    steps, distance = Steps(game, thorough=thorough), Distance(game)
    most_moves = len(guide) - 1 if reaches_goal(game, guide) else game.moves_left or inf
    guides = _along(game, steps, guide)
    beam = [steps.node_of(game)]
    fewest_moves: dict[Hashable, int] = {}
    best, left_nothing_out = None, True
    while beam:
        for node in beam:
            key = steps.key(node)
            fewest_moves[key] = min(len(node.line), fewest_moves.get(key, _LONGEST_LINE))
        children: dict[Hashable, Node] = {}
        for node in beam:
            if perf_counter() > deadline:
                return Found(best, False)
            for child in steps.after(node):
                moves, key = len(child.line), steps.key(child)
                if moves >= fewest_moves.get(key, inf):
                    continue
                to_go = distance.at_least(child)
                if to_go == inf or moves + to_go > most_moves:
                    continue
                if not to_go:
                    best, most_moves = list(child.line), moves - 1
                elif moves > _LONGEST_LINE:
                    left_nothing_out = False
                elif key not in children or moves < len(children[key].line):
                    children[key] = child
        beam = list(children.values())
        if len(beam) > width:
            beam = nsmallest(width, beam, key=lambda node: len(node.line) + distance.guess(node))
            left_nothing_out = False
        beam += islice(guides, 1)
    if best and not reaches_goal(game, best):
        raise RuntimeError("The solver's line does not reach the goal.")
    return Found(best, left_nothing_out)


def reaches_goal(game: Game, line: Sequence[Action]) -> bool:
    """Whether the engine, playing the line on a copy of the game, ends it as won."""
    game = game.copy()
    for action in line:
        if game.status != "playing":
            return False
        game.apply(action)
    return game.status == "won"


def _along(game: Game, steps: Steps, line: Sequence[Action]) -> Iterator[Node]:
    """The position after each step of a line."""
    game = game.copy()
    for count, action in enumerate(line, 1):
        game.apply(action)
        if game.is_over:
            return
        if action.type == "move":
            yield steps.node_of(game, tuple(line[:count]))
