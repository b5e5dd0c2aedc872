"""Making a winning line shorter, counted in the player's actions."""

from collections.abc import Iterator

import numpy as np

from ..compiled import Element, Words
from .deadline import Deadline
from .outlook import fill_detours
from .sweep import MAX_WIDTH, Sweep
from .trimming import trimmed

_FIRST_WIDTH = 24
_GROWTH = 4


def shortened(puzzle: Element, line: Words, memo: Words, deadline: Deadline | None = None) -> tuple[Words, bool]:
    """A line that is no longer, and whether it is proved the shortest. With no deadline, it takes one quick look."""
    detours = np.empty(puzzle["shapes"], np.uint8)
    fill_detours(puzzle, detours)
    line, cost = trimmed(puzzle, line)
    for width in _widths(deadline):
        sweep, over = Sweep(puzzle, memo, detours, line, cost, width), False
        while not over and not (deadline and width > _FIRST_WIDTH and deadline.has_passed()):
            over = sweep.advance()
        if cheaper := sweep.cheaper_line():
            line, cost = trimmed(puzzle, np.array(cheaper))
        if over and sweep.missed_nothing:
            return line, True
        del sweep  # before the next takes its memory
    return line, False


def _widths(deadline: Deadline | None) -> Iterator[int]:
    """Ever wider, but a sweep finds its wins at its end, so the last is sized to fit the time left."""
    width = _FIRST_WIDTH
    while True:
        before = deadline.seconds_left() if deadline else 0
        yield width
        if not deadline or width == MAX_WIDTH:
            return
        left = deadline.seconds_left()
        affordable = 0.8 * left / max(before - left, 1e-6)
        if affordable < 1.2:
            return
        # Two more sweeps are worth their time only if the second can be much the wider.
        growth = _GROWTH if affordable > 3 * _GROWTH else affordable
        width = min(int(width * growth), MAX_WIDTH)
