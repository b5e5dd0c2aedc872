"""A beam search for a win that is cheaper than a known one.

It goes through the levels in order, and expands the most promising positions of each. If it had to leave none out,
then no cheaper win exists than the one that it ends with.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..cardsets import ALL
from ..compiled import Element, Words, entry, inner, lowest
from .choices import worth_trying
from .deadlock import TRAIL_SHAPE, is_deadlocked
from .levels import (
    LEVEL,
    LEVELS,
    NODE,
    RANKS,
    Index,
    Nodes,
    clear,
    find_slot,
    has_room,
    level_of,
    narrow,
    position_of,
    put,
)
from .outlook import GRAIN, Detours, bound, count_misplaced, guess
from .position import FIELDS, HOME, RESHUFFLE, Position, after, load, move_cost, stock_place, store, tied_start

MAX_WIDTH = 380_000
_MAX_HISTORY = 9_000_000
_ROOM = 4  # a level holds this many widths, as better positions keep arriving
_LAST_LEVEL = 104
_SLICE_NODES = 1500
_MOVE_BITS = 7
_START = (1 << _MOVE_BITS) - 1  # in place of a move
_History: TypeAlias = NDArray[np.uint32]  # the link of each position that was expanded
_STATE = np.dtype(
    [
        ("width", np.int64),
        ("level", np.int64),
        ("best", np.int64),  # the cost to beat
        ("winner", np.int64),  # the link of a win that beat it, or 0
        ("recorded", np.int64),  # the length of the history
        ("guided", np.int64),  # how many positions of the known line are in the beam
        ("guide", np.int64, FIELDS),
        ("guide_cost", np.int64),
        ("misplaced", np.int64, 25),
        ("trail", np.int64, TRAIL_SHAPE),
    ]
)


class Sweep:
    """One pass at one width. It follows the known line too, so it can improve on any part of that."""

    def __init__(self, puzzle: Element, memo: Words, detours: Detours, line: Words, cost: int, width: int) -> None:
        self._state: Element = np.zeros(1, _STATE)[0]
        self._state["width"], self._state["best"], self._state["level"] = width, cost, -3
        room = min(_ROOM * width, MAX_WIDTH)
        self._levels = np.zeros(LEVELS, LEVEL)
        self._history = np.empty(len(line) + min(_LAST_LEVEL * room, _MAX_HISTORY), np.uint32)
        self._state["recorded"] = len(line)
        nodes, index = np.empty((LEVELS, room), NODE), np.zeros((LEVELS, 5 * room // 2), np.int32)
        self._arguments = (puzzle, self._state, self._levels, nodes, index, self._history, memo, detours, line)

    def advance(self) -> bool:
        """Work for about a millisecond, and return whether the sweep is over."""
        return _sweep_on(*self._arguments)

    @property
    def missed_nothing(self) -> bool:
        return not self._levels["dropped"].any()

    def cheaper_line(self) -> list[int]:
        """The cheapest win so far, or nothing if none has beaten the known line."""
        line: list[int] = []
        link = int(self._state["winner"])
        while link and link != _START:
            line.append(link & _START)
            link = self._history.item(link >> _MOVE_BITS)
        return line[::-1]


@inner
def _follow_guide(
    puzzle: Element, state: Element, levels: Nodes, nodes: Nodes, index: Index, history: _History, line: Words
) -> None:
    """Open the level after next, with the known line's positions that are due."""
    ring = (state.level + 2) & (LEVELS - 1)
    clear(levels[ring], index[ring])
    at = load(state.guide) if state.guided else tied_start(puzzle)
    while state.guided < len(line) and level_of(puzzle, at) <= state.level + 2:
        step = state.guided
        history[step] = ((step - 1) << _MOVE_BITS) | line[step - 1] if step else _START
        slot = find_slot(puzzle, levels[ring], nodes[ring], index[ring], at, state.guide_cost)
        if slot >= 0:
            put(levels[ring], nodes[ring], index[ring], slot, at, state.guide_cost, 0, history[step] + 0)
        state.guide_cost += move_cost(puzzle, at, line[step])
        state.guided += 1
        at = after(puzzle, at, line[step], True)
    store(state.guide, at)


@entry
def _sweep_on(
    puzzle: Element,
    state: Element,
    levels: Nodes,
    nodes: Nodes,
    index: Index,
    history: _History,
    memo: Words,
    detours: Detours,
    line: Words,
) -> bool:
    work = 0
    while work < _SLICE_NODES:
        here = levels[state.level & (LEVELS - 1)]
        if here.expanded == here.size:
            if state.level == _LAST_LEVEL:
                return True
            state.level += 1
            work += len(index[0]) >> 12
            _follow_guide(puzzle, state, levels, nodes, index, history, line)
            continue
        node = nodes[state.level & (LEVELS - 1), here.expanded]
        here.expanded += 1
        if node.rank > here.cutoff:
            continue
        at = position_of(node)
        deadlocked, steps = is_deadlocked(puzzle, at, memo, state.trail)
        work += 1 + (steps >> 4)
        if deadlocked:
            continue
        if state.recorded == len(history):
            here.dropped = 1
            return True
        history[state.recorded] = node.link
        state.recorded += 1
        _expand(puzzle, state, levels, nodes, index, detours, at, node.cost + 0)
    return False


@inner
def _expand(
    puzzle: Element,
    state: Element,
    levels: Nodes,
    nodes: Nodes,
    index: Index,
    detours: Detours,
    at: Position,
    spent: int,
) -> None:
    rising, landing, reach = worth_trying(puzzle, at, True)
    landing |= (reach & 1) << RESHUFFLE
    count_misplaced(puzzle, at, state.misplaced)
    while rising | landing:
        if rising:
            card = lowest(rising)
            move, rising = card | HOME, rising & (rising - 1)
        else:
            card = lowest(landing)
            move, landing = card, landing & (landing - 1)
        if (at.stock >> card) & 1 and not (reach >> stock_place(puzzle, at, card)) & 1:
            continue
        child, cost = after(puzzle, at, move, True), spent + move_cost(puzzle, at, move)
        least = cost + bound(puzzle, child, detours, state.misplaced[child.turned])
        if least >= state.best:
            continue
        link = ((state.recorded - 1) << _MOVE_BITS) | move
        if child.home == ALL:
            state.best, state.winner = cost, link
            continue
        ring = level_of(puzzle, child)
        if ring < state.level:
            # A card was taken back. That is news only if the last level did not have the position.
            last = (state.level - 1) & (LEVELS - 1)
            if find_slot(puzzle, levels[last], nodes[last], index[last], child, cost) < 0:
                continue
        ring = max(ring, state.level) & (LEVELS - 1)
        level = levels[ring]
        rank = min(GRAIN * least + guess(puzzle, child), RANKS - 1)
        if not has_room(level, rank, state.width):
            level.dropped = 1
            continue
        slot = find_slot(puzzle, level, nodes[ring], index[ring], child, cost)
        if slot >= 0:
            put(level, nodes[ring], index[ring], slot, child, cost, rank, link)
            narrow(level, state.width)
