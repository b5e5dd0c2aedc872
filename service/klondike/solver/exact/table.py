"""The positions proved lost. Keys are exact; a full bucket forgets an entry, which costs only time."""

from ..compiled import Element, Words, entry, inner
from .position import Position, is_aligned

BUCKET = 8  # words: one cache line
_TURNED_SHIFT = 57
_FILLED = 1 << 62
CLOCK_BITS, _TURNED_BITS = 12, 5
_CLOCK = (1 << CLOCK_BITS) - 1


@inner
def entry_for(puzzle: Element, at: Position) -> tuple[int, int]:
    """A position as two words. The second is 0 unless passes are limited or runs move whole.

    Aligned wastes share a first word. With limited passes, the low bits of the second are a clock that tells them
    apart: a position that is lost at one time is lost at any later time. The high bits are the ties, and a position
    that is lost with some is lost with more.
    """
    key = at.key | _FILLED | (0 if is_aligned(puzzle, at) else at.turned << _TURNED_SHIFT)
    clock = (at.lap << _TURNED_BITS) | at.turned if puzzle.recycles >= 0 else 0
    return key, (at.ties << CLOCK_BITS) | clock


@inner
def _width(puzzle: Element) -> int:
    return 2 if puzzle.whole_runs or puzzle.recycles >= 0 else 1


@inner
def _mix(puzzle: Element, key: int, rest: int) -> int:
    # Passes with different orders cannot be compared.
    lap = (rest & _CLOCK) >> _TURNED_BITS if puzzle.reshuffle else 0
    mixed = (key ^ (lap * 0x1B873593CC9E2D51)) * 0x2545F4914F6CDD1D
    return (mixed ^ (mixed >> 32)) * 0x2545F4914F6CDD1D


@inner
def _bucket(table: Words, mixed: int) -> int:
    # The high bits choose it, so that copying to a larger table writes it in order.
    return ((((mixed >> 32) & 0xFFFFFFFF) * len(table)) >> 32) & -BUCKET


@inner
def _no_worse(puzzle: Element, rest: int, other: int) -> bool:
    """Compare the second words of two entries with the same first."""
    if puzzle.reshuffle and ((rest ^ other) & _CLOCK) >> _TURNED_BITS:
        return False
    return rest & _CLOCK <= other & _CLOCK and not (rest & ~other) >> CLOCK_BITS


@inner
def losing_ties(puzzle: Element, table: Words, key: int, rest: int) -> int:
    """Those of a position's ties with which it is known to be lost, or -1 if it is not."""
    place, width = _bucket(table, _mix(puzzle, key, rest)), _width(puzzle)
    stop = place + BUCKET
    while place < stop and table[place]:
        if table[place] == key:
            if width == 1:
                return 0
            if _no_worse(puzzle, table[place + 1], rest):
                return int(table[place + 1] >> CLOCK_BITS)
        place += width
    return -1


@inner
def mark_lost(puzzle: Element, table: Words, key: int, rest: int) -> int:
    """Returns the number of words written."""
    mixed, width = _mix(puzzle, key, rest), _width(puzzle)
    first = place = _bucket(table, mixed)
    while table[place] and not (table[place] == key and (width == 1 or _no_worse(puzzle, rest, table[place + 1]))):
        place += width
        if place == first + BUCKET:
            place = first + (((mixed >> 20) ^ ((rest * 0x2545F4914F6CDD1D) >> 58)) & (BUCKET - width))
            break
    table[place] = key
    if width == 2:
        table[place + 1] = rest
    return width


@entry
def copy_entries(puzzle: Element, old: Words, new: Words) -> None:
    width = _width(puzzle)
    for place in range(0, len(old), width):
        if old[place]:
            mark_lost(puzzle, new, old[place], old[place + 1] if width == 2 else 0)
