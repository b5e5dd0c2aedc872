"""How many actions a position still needs: a bound that is never too high, and a guess to rank positions by."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..cardsets import ALL, FROM_ENGINE, KINGS, TO_ENGINE, above, and_higher, children
from ..compiled import Element, Words, bit_count, entry, inner, lowest
from .position import SLOTS_SHIFT, Position, draws_for, shape_of

Detours: TypeAlias = NDArray[np.uint8]
GRAIN = 4  # a guess counts in these parts of an action
_NO_WAY = 200
_AND_HIGHER = np.array([sum(1 << FROM_ENGINE[higher] for higher in range(card, 52, 4)) for card in TO_ENGINE], np.int64)


@entry
def fill_detours(puzzle: Element, detours: Detours) -> None:
    """For each shape, the fewest dealt cards that must move in the tableau if nothing else is in their way."""
    detours[0] = dealt = covers = heights = 0  # a byte of `heights` for each pile
    for shape in range(1, len(detours)):
        for pile in range(7):
            height = (heights >> (8 * pile)) & 255
            heap = puzzle.heaps[pile]
            covers &= ~heap[height - 1] if height else ALL
            if heap[height]:
                dealt, covers, heights = dealt | heap[height], covers | heap[height], heights + (1 << (8 * pile))
                break
            for level in range(height):
                dealt ^= heap[level]
            heights -= height << (8 * pile)
        rising = covers & ~and_higher(above(dealt))
        movable = rising | (covers & (children((ALL & ~dealt) | covers) | (KINGS if bit_count(covers) < 7 else 0)))
        fewest = _NO_WAY
        while movable:
            card = lowest(movable)
            movable &= movable - 1
            fewest = min(fewest, detours[shape - puzzle.weight[card]] + ((~rising >> card) & 1))
        detours[shape] = fewest


@inner
def count_misplaced(puzzle: Element, at: Position, misplaced: Words) -> None:
    """For each size of the waste, count its cards that lie above a lower one of their suit."""
    order, slots = puzzle.order[at.lap if puzzle.reshuffle else 0], at.key >> SLOTS_SHIFT
    held = size = misplaced[0] = 0
    while slots:
        card = order[lowest(slots)]
        slots &= slots - 1
        misplaced[size + 1] = misplaced[size] + ((held >> card) & 1)
        held |= _AND_HIGHER[card]
        size += 1


@inner
def bound(puzzle: Element, at: Position, detours: Detours, misplaced: int) -> int:
    """Each card goes home and each is drawn. A misplaced one goes by the tableau, or is drawn again."""
    again = misplaced if at.lap == puzzle.recycles else draws_for(puzzle, misplaced)
    draws = draws_for(puzzle, bit_count(at.stock) - at.turned) + again
    return int(52 - bit_count(at.home) + detours[shape_of(at)] + draws)


@inner
def guess(puzzle: Element, at: Position) -> int:
    """By how much the bound is likely to fall short. Richer guesses gave lines no shorter in the same time."""
    return 2 * bit_count(at.dealt & ~at.up) + (1 if puzzle.draw == 1 else 2) * bit_count(at.stock)
