"""The latest facts with which each shape of the easier game was lost, and those with which it was won."""

import numpy as np

from ..compiled import Element, Words, inner
from .easier import Facts

LOST, WON = range(2)
_FEWEST_ROW_BITS = 7


def new_memo(puzzle: Element, *, small: bool = False) -> Words:
    """Indexed by row, fact, outcome and age. Shapes share rows."""
    if puzzle["take_back"]:  # the stock is then the only fact
        return np.zeros((256 if small else 32_768, 1, 2, 4), np.int64)
    return np.zeros((1 << _FEWEST_ROW_BITS if small else 8192, 3, 2, 16), np.int64)


@inner
def _row_and_word(memo: Words, shape: int, stock: int) -> tuple[int, int]:
    """Above the stock, the word tells apart the shapes that share a row."""
    return shape & (len(memo) - 1), stock | (((shape >> _FEWEST_ROW_BITS) + 1) << 52)


@inner
def losing_facts(memo: Words, shape: int, facts: Facts) -> int:
    """-1 unless it is known to be lost, and then the cards whose parents may be to blame."""
    row, word = _row_and_word(memo, shape, facts.stock)
    for age in range(memo.shape[3]):
        known = memo[row, 0, LOST, age]
        if not known:
            break
        if not ((word & ~known) | ((word ^ known) >> 52)):
            if memo.shape[1] == 1:
                return 0
            straight, crossed = memo[row, 1, LOST, age], memo[row, 2, LOST, age]
            if not ((straight & ~facts.straight) | (crossed & ~facts.crossed)):
                return int(straight ^ crossed)
    return -1


@inner
def known_won(memo: Words, shape: int, facts: Facts) -> bool:
    row, word = _row_and_word(memo, shape, facts.stock)
    for age in range(memo.shape[3]):
        known = memo[row, 0, WON, age]
        if not known:
            break
        if not ((known & ~word) | ((word ^ known) >> 52)) and (
            memo.shape[1] == 1
            or not ((facts.straight & ~memo[row, 1, WON, age]) | (facts.crossed & ~memo[row, 2, WON, age]))
        ):
            return True
    return False


@inner
def remember(memo: Words, shape: int, facts: Facts, outcome: int) -> None:
    """It takes the place of an entry that it implies, or else of the oldest."""
    row, word = _row_and_word(memo, shape, facts.stock)
    words = (word, facts.straight, facts.crossed)
    replaced = 0
    while replaced < memo.shape[3] - 1 and memo[row, 0, outcome, replaced]:
        unimplied = (memo[row, 0, outcome, replaced] ^ word) >> 52
        for fact in range(memo.shape[1]):
            old = memo[row, fact, outcome, replaced]
            unimplied |= words[fact] & ~old if (fact == 0) == (outcome == WON) else old & ~words[fact]
        if not unimplied:
            break
        replaced += 1
    for fact in range(memo.shape[1]):
        for age in range(replaced, 0, -1):
            memo[row, fact, outcome, age] = memo[row, fact, outcome, age - 1]
        memo[row, fact, outcome, 0] = words[fact]
