"""Proofs that the face-down cards can never all be turned up, by a search of the easier game."""

import numpy as np

from ..cardsets import KINGS, either
from ..compiled import Record, Words, inner, lowest
from .easier import Facts, essential, facts_after, facts_of
from .position import Position, shape_of

# For each shape, the memo has the latest facts with which it was lost, then those with which it was won.
_HALF = 4
_PLACES = 2 * _HALF
_SMALL_BITS = 8
_FEWEST_STEPS = 1000  # a search may take these, and one more for each row of the memo
TRAIL_SHAPE = (52, 7)


def new_memo(puzzle: Record, *, small: bool = False) -> Words:
    """A row has the stocks, then the other two facts if the rules give any. In a small memo, shapes share rows."""
    rows = 1 << _SMALL_BITS if small else puzzle["shapes"]
    return np.zeros((rows, _PLACES if puzzle["take_back"] else 3 * _PLACES), np.int64)


@inner
def _row_and_word(memo: Words, shape: int, stock: int) -> tuple[int, int]:
    """Above the stock, the word tells apart the shapes that share a row."""
    return shape if shape < len(memo) else shape & (1 << _SMALL_BITS) - 1, stock | (shape >> _SMALL_BITS) + 1 << 52


@inner
def _losing_facts(memo: Words, shape: int, facts: Facts) -> int:
    """-1 unless it is known to be lost, and then the cards whose parents may be to blame."""
    row, word = _row_and_word(memo, shape, facts.stock)
    for place in range(_HALF):
        if not (word & ~memo[row, place] | (word ^ memo[row, place]) >> 52):
            if memo.shape[1] == _PLACES:
                return 0
            straight, crossed = memo[row, _PLACES + place], memo[row, 2 * _PLACES + place]
            if not (straight & ~facts.straight | crossed & ~facts.crossed):
                return int(straight ^ crossed)
    return -1


@inner
def deadlocking_ties(puzzle: Record, at: Position, memo: Words) -> int:
    """Those of a position's ties with which it is known to be deadlocked, or -1 if it is not."""
    blamed = _losing_facts(memo, shape_of(at), facts_of(puzzle, at))
    return blamed if blamed <= 0 else either(blamed) & at.ties


@inner
def _known_won(memo: Words, shape: int, facts: Facts) -> bool:
    row, word = _row_and_word(memo, shape, facts.stock)
    for place in range(_HALF, _PLACES):
        if not (memo[row, place] & ~word | (word ^ memo[row, place]) >> 52) and (
            memo.shape[1] == _PLACES
            or not (facts.straight & ~memo[row, _PLACES + place] | facts.crossed & ~memo[row, 2 * _PLACES + place])
        ):
            return True
    return False


@inner
def _remember(memo: Words, shape: int, facts: Facts, won: bool) -> None:
    row, word = _row_and_word(memo, shape, facts.stock)
    words = (word, facts.straight, facts.crossed)
    for fact in range(memo.shape[1] // _PLACES):
        first = fact * _PLACES + (_HALF if won else 0)
        for place in range(first + _HALF - 1, first, -1):
            memo[row, place] = memo[row, place - 1]
        memo[row, first] = words[fact]


@inner
def is_deadlocked(puzzle: Record, at: Position, memo: Words, trail: Words) -> tuple[bool, int]:
    """Whether the easier game is proved lost within a step limit, and the steps taken."""
    dealt, covers, shape = at.dealt, at.up & at.dealt, shape_of(at)
    facts = essential(facts_of(puzzle, at), dealt)
    depth = steps = tried = 0
    while tried or (dealt != covers and not _known_won(memo, shape, facts)):
        # Each cover is tried on its foundation, then in the tableau.
        untried = covers >> (tried >> 1)
        if not untried:
            _remember(memo, shape, facts, False)
            if not depth:
                return True, steps
            depth -= 1
            row = trail[depth]
            dealt, covers, shape, tried, facts = row[0], row[1], row[2], row[3], Facts(row[4], row[5], row[6])
            continue
        if not untried & 1:
            tried = (tried >> 1) + lowest(untried) << 1
        card, home = tried >> 1, not tried & 1
        tried += 1
        steps += 1
        if steps > _FEWEST_STEPS + len(memo):
            return False, steps
        later = facts_after(puzzle, dealt, covers, facts, card, home)
        if later.stock < 0 or _losing_facts(memo, shape - puzzle.weight[card], later) >= 0:
            continue
        row = trail[depth]
        row[0], row[1], row[2], row[3] = dealt, covers, shape, tried
        row[4], row[5], row[6] = facts
        depth += 1
        dealt &= ~(1 << card | puzzle.beneath[card] & puzzle.floor & KINGS)
        covers = (covers | puzzle.beneath[card]) & dealt
        facts, shape, tried = later, shape - puzzle.weight[card], 0
    for level in range(depth):
        row = trail[level]
        _remember(memo, row[2], Facts(row[4], row[5], row[6]), True)
    return False, steps
