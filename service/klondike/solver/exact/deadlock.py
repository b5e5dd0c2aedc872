"""Proofs that the face-down cards can never all be turned up, by a search of the easier game."""

from ..cardsets import KINGS, either
from ..compiled import Element, Words, inner, lowest
from .easier import Facts, essential, facts_after, facts_of
from .memo import LOST, WON, known_won, losing_facts, remember
from .position import Position, shape_of

_STEP_LIMIT = 50_000
_STEPS_A_ROW = 8  # a longer search would overrun a small memo
TRAIL_SHAPE = (52, 7)


@inner
def deadlocking_ties(puzzle: Element, at: Position, memo: Words) -> int:
    """Those of a position's ties with which it is known to be deadlocked, or -1 if it is not."""
    blamed = losing_facts(memo, shape_of(at), facts_of(puzzle, at))
    return blamed if blamed <= 0 else either(blamed) & at.ties


@inner
def is_deadlocked(puzzle: Element, at: Position, memo: Words, trail: Words) -> tuple[bool, int]:
    """Whether the easier game is proved lost within a step limit, and the steps taken."""
    dealt, covers, shape = at.dealt, at.up & at.dealt, shape_of(at)
    facts = essential(facts_of(puzzle, at), dealt)
    depth = steps = tried = 0
    while tried or (dealt != covers and not known_won(memo, shape, facts)):
        # Each cover is tried in the tableau, which settles fewer facts, and then on its foundation.
        untried = covers >> (tried >> 1)
        if not untried:
            remember(memo, shape, facts, LOST)
            if not depth:
                return True, steps
            depth -= 1
            row = trail[depth]
            dealt, covers, shape, tried, facts = row[0], row[1], row[2], row[3], Facts(row[4], row[5], row[6])
            continue
        if not untried & 1:
            tried = ((tried >> 1) + lowest(untried)) << 1
        card, home = tried >> 1, tried & 1 != 0
        tried += 1
        steps += 1
        if steps > min(_STEP_LIMIT, _STEPS_A_ROW * len(memo)):
            return False, steps
        later = facts_after(puzzle, dealt, covers, facts, card, home)
        if later.stock < 0 or losing_facts(memo, shape - puzzle.weight[card], later) >= 0:
            continue
        row = trail[depth]
        row[0], row[1], row[2], row[3] = dealt, covers, shape, tried
        row[4], row[5], row[6] = facts
        depth += 1
        dealt &= ~((1 << card) | (puzzle.beneath[card] & puzzle.floor & KINGS))
        covers = (covers | puzzle.beneath[card]) & dealt
        facts, shape, tried = later, shape - puzzle.weight[card], 0
    for level in range(depth):
        row = trail[level]
        remember(memo, row[2], Facts(row[4], row[5], row[6]), WON)
    return False, steps
