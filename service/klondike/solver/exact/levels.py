"""The positions that a sweep has yet to expand, kept by how far the game has come.

A move raises the level by one or two, so four levels are alive at a time: the last, this one and the next two.
"""

import numpy as np
from numpy.typing import NDArray

from ..cardsets import KINGS
from ..compiled import Element, bit_count, inner
from .position import Position, draws_for, is_aligned, places_this_pass

LEVELS = 4
RANKS = 1024
NEVER = 1 << 14
NODE = np.dtype(
    [
        *((name, np.int64) for name in Position._fields[:6]),
        ("link", np.uint32),  # the place in the history of the position before, above the move from it
        ("cost", np.int16),  # the actions so far
        ("rank", np.int16),
        ("turned", np.uint8),
        ("lap", np.uint8),
    ],
    align=True,
)
LEVEL = np.dtype(
    [
        ("size", np.int64),
        ("expanded", np.int64),
        ("cutoff", np.int64),  # the worst rank that is still in the beam
        ("kept", np.int64),  # how many nodes have that rank or better
        ("dropped", np.int64),  # whether any position was left out, so that the sweep proves nothing
        ("census", np.int32, RANKS),
    ]
)
Nodes = NDArray[np.void]
Index = NDArray[np.int32]  # a hash table of places in `Nodes`, from 1


@inner
def level_of(puzzle: Element, at: Position) -> int:
    return 52 - bit_count((at.dealt & ~(puzzle.floor & KINGS)) | at.stock) + bit_count(at.home)


@inner
def position_of(node: Element) -> Position:
    return Position(node.up, node.dealt, node.home, node.stock, node.ties, node.key, node.turned + 0, node.lap + 0)


@inner
def clear(level: Element, index: Index) -> None:
    if level.size:
        for place in range(len(index)):
            index[place] = 0
        for rank in range(RANKS):
            level.census[rank] = 0
    level.size = level.expanded = level.kept = level.cutoff = 0


@inner
def _catching_up(puzzle: Element, at: Position, other: Position) -> int:
    """The most that it can cost to do as well from one position as from another with the same cards."""
    slides = bit_count(at.ties & ~other.ties)
    if (slides and puzzle.whole_runs) or at.lap > other.lap or (puzzle.reshuffle and at.lap != other.lap):
        return NEVER
    if (places_this_pass(puzzle, at) >> other.turned) & 1:
        return slides + draws_for(puzzle, other.turned - at.turned)
    if (puzzle.recycles >= 0 and at.lap == other.lap) or not is_aligned(puzzle, other):
        return NEVER
    round_the_stock = draws_for(puzzle, bit_count(at.stock) - at.turned) + draws_for(puzzle, other.turned)
    return int(slides + round_the_stock + puzzle.recycle_cost)


@inner
def find_slot(puzzle: Element, level: Element, nodes: Nodes, index: Index, at: Position, cost: int) -> int:
    """Where the index should hold a position: free, or with a node that it beats. -1 if a node is as good."""
    slot = (
        (((((at.key * 0x2545F4914F6CDD1D) ^ (at.key >> 29)) * 0x2545F4914F6CDD1D) >> 32) & 0xFFFFFFFF) * len(index)
    ) >> 32
    while index[slot]:
        node = nodes[index[slot] - 1]
        if node.key == at.key:
            known = position_of(node)
            if node.cost + _catching_up(puzzle, known, at) <= cost:
                return -1
            if index[slot] > level.expanded and cost + _catching_up(puzzle, at, known) <= node.cost:
                break
        slot = slot + 1 if slot + 1 < len(index) else 0
    return slot


@inner
def has_room(level: Element, rank: int, width: int) -> bool:
    return bool(level.kept < width or rank < level.cutoff)


@inner
def put(level: Element, nodes: Nodes, index: Index, slot: int, at: Position, cost: int, rank: int, link: int) -> None:
    if index[slot]:
        beaten = nodes[index[slot] - 1].rank
        if beaten <= level.cutoff:
            level.census[beaten] -= 1
            level.kept -= 1
    elif level.size < len(nodes):
        level.size += 1
        index[slot] = level.size
    else:
        level.dropped = 1
        return
    node = nodes[index[slot] - 1]
    node.up, node.dealt, node.home, node.stock, node.ties, node.key, node.turned, node.lap = at
    node.cost, node.rank, node.link = cost, rank, link
    level.census[rank] += 1
    level.kept += 1
    level.cutoff = max(level.cutoff, rank)


@inner
def narrow(level: Element, width: int) -> None:
    """Leave out the worst ranks, while enough nodes remain."""
    while level.kept - level.census[level.cutoff] >= width:
        level.kept -= level.census[level.cutoff]
        level.census[level.cutoff] = 0
        level.cutoff -= 1
        level.dropped = 1
