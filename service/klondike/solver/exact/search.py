"""Depth-first search with restarts, run in short slices so that the caller can watch the clock.

Only positions that are proved lost enter the table, so a restart keeps all that was learned. Moves between the
tableau and the foundations can go round in a circle; the positions that they connect stay "open", and are marked
lost together when the search backs out of the move that led to the first of them.
"""

import numpy as np

from ..cardsets import ALL, either, wanted
from ..compiled import Element, Words, entry, inner
from .choices import MAX_CHOICES, MOVE, list_choices
from .deadline import Deadline
from .deadlock import TRAIL_SHAPE, deadlocking_ties, is_deadlocked
from .memo import new_memo
from .position import CARD, FIELDS, RESHUFFLE, Position, after, load, needs_slide, store, uncovered
from .table import BUCKET, CLOCK_BITS, copy_entries, entry_for, losing_ties, mark_lost

SEARCHING, WON, LOST = range(3)
MAX_DEPTH = 1024
MAX_TABLE_WORDS = 15 << 20
_FIRST_TABLE_WORDS = 1 << 12
_COPY_WORDS = 1 << 14
_MAX_OPEN = 8192
_SLICE_STEPS = 8000
_RESTART_STEPS = 400
# How far chance may move a choice in the order. It grows with each descent after the first.
_LUCK, _MORE_LUCK, _MOST_LUCK = 112, 4, 255

_STATE = np.dtype(
    [
        ("steps", np.int64),
        ("written", np.int64),  # words put in the table
        ("descents", np.int64),
        ("restart_at", np.int64),
        ("depth", np.int64),
        ("positions", np.int64, (MAX_DEPTH, FIELDS)),
        ("choices", np.int64, (MAX_DEPTH, MAX_CHOICES)),
        ("untried", np.int64, MAX_DEPTH),
        ("circle", np.int64, MAX_DEPTH),  # where this position's part of `open` begins
        ("blamed", np.int64, MAX_DEPTH),  # the ties without which this position might not be lost
        ("opened", np.int64),
        ("open", np.int64, (_MAX_OPEN, 2)),
        ("trail", np.int64, TRAIL_SHAPE),
    ]
)


class Search:
    """One search of one puzzle. It shares nothing with any other."""

    def __init__(self, puzzle: Element) -> None:
        self._puzzle = puzzle
        self._state: Element = np.empty(1, _STATE)[0]
        self._state["steps"] = 0
        # Most deals are decided in less time than it takes to clear a large table or memo.
        self._table: Words = np.zeros(_FIRST_TABLE_WORDS, np.int64)
        self.memo, self._has_small_memo = new_memo(puzzle, small=True), True

    def run(self, deadline: Deadline) -> int:
        """Search until there is an answer or the deadline passes."""
        while True:
            outcome = _advance(self._puzzle, self._state, self._table, self.memo)
            if outcome != SEARCHING or deadline.has_passed():
                return outcome
            if self._has_small_memo:
                self.memo, self._has_small_memo = new_memo(self._puzzle), False
            if 2 * self._state["written"] > len(self._table) < MAX_TABLE_WORDS:
                self.grow(deadline)

    def line(self) -> Words:
        """The winning moves, once `run` has said WON."""
        depth = self._state["depth"] + 1
        moves: Words = self._state["choices"][np.arange(depth), self._state["untried"][:depth]] & MOVE
        return moves

    def grow(self, deadline: Deadline) -> None:
        """Move to a table four times as large, unless the deadline comes first."""
        larger = _new_table(min(4 * len(self._table), MAX_TABLE_WORDS))
        for start in range(0, len(self._table), _COPY_WORDS):
            if deadline.has_passed():
                return
            copy_entries(self._puzzle, self._table[start : start + _COPY_WORDS], larger)
        self._table = larger


def _new_table(words: int) -> Words:
    """Zeroes, with each bucket on one cache line."""
    room = np.zeros(words + BUCKET, np.int64)
    start = -room.ctypes.data // 8 % BUCKET
    return room[start : start + words]


@inner
def _is_open(state: Element, circle: int, key: int, rest: int) -> bool:
    found = False
    for place in range(circle, state.opened):
        found |= state.open[place, 0] == key and state.open[place, 1] == rest
    state.steps += (state.opened - circle) >> 4
    return found


@inner
def _enter(puzzle: Element, state: Element, memo: Words, at: Position, depth: int, circle: int) -> None:
    deadlocked = False
    # The first descent wins most easy deals, and does so sooner without looking for deadlocks.
    if circle == state.opened and state.descents > 1:
        deadlocked, work = is_deadlocked(puzzle, at, memo, state.trail)
        # A step of that search costs about a quarter of one here. It does not bring a restart nearer.
        state.steps += work >> 2
        state.restart_at += work >> 2
    state.open[state.opened, 0], state.open[state.opened, 1] = entry_for(puzzle, at)
    state.opened += 1
    state.depth, state.circle[depth] = depth, circle
    store(state.positions[depth], at)
    luck = min(_LUCK + _MORE_LUCK * state.descents, _MOST_LUCK) if state.descents > 1 else 0
    dice = (state.steps << 16) | luck
    state.untried[depth] = 0 if deadlocked else list_choices(puzzle, at, state.choices[depth], dice)
    # In a circle, the blame that a position shares with those still open is not known.
    barred = either(needs_slide(at) & wanted(at.home) & uncovered(at)) >> 4
    if deadlocked:
        barred = deadlocking_ties(puzzle, at, memo)
    state.blamed[depth] = at.ties if puzzle.take_back else at.ties & barred


@inner
def _back_out(puzzle: Element, state: Element, table: Words) -> None:
    circle, blamed = state.circle[state.depth], state.blamed[state.depth] & load(state.positions[state.depth]).ties
    state.depth -= 1
    state.blamed[state.depth] |= blamed
    if circle != state.circle[state.depth]:
        state.open[circle, 1] &= ((blamed + 1) << CLOCK_BITS) - 1
        for place in range(circle, state.opened):
            state.written += mark_lost(puzzle, table, state.open[place, 0], state.open[place, 1])
        state.opened = circle


@entry
def _advance(puzzle: Element, state: Element, table: Words, memo: Words) -> int:
    if not state.steps:
        state.written = state.descents = state.restart_at = 0
    # Early slices are short, so that a small table grows before it overflows.
    stop = state.steps + min(_SLICE_STEPS, len(table) // 2)
    while state.steps < stop:
        if state.steps >= state.restart_at:
            state.descents += 1
            state.restart_at = state.steps + _RESTART_STEPS * (state.descents & -state.descents)
            depth = circle = state.opened = 0
            at = load(puzzle.start)
        elif not state.untried[state.depth]:
            if not state.depth:
                return LOST
            _back_out(puzzle, state, table)
            continue
        else:
            state.steps += 1
            depth, circle = state.depth, state.circle[state.depth]
            state.untried[depth] -= 1
            move = state.choices[depth, state.untried[depth]] & MOVE
            before = load(state.positions[depth])
            at = after(puzzle, before, move, puzzle.whole_runs != 0)
            if at.home == ALL:
                return WON
            key, rest = entry_for(puzzle, at)
            if not puzzle.take_back or move == RESHUFFLE or ((before.dealt | before.stock) >> (move & CARD)) & 1:
                circle = state.opened
            elif _is_open(state, circle, key, rest):
                continue
            blamed = deadlocking_ties(puzzle, at, memo)
            if blamed < 0:
                blamed = losing_ties(puzzle, table, key, rest)
            if blamed >= 0:
                state.blamed[depth] |= blamed
                continue
            depth += 1
            if depth == MAX_DEPTH or state.opened == _MAX_OPEN:
                state.restart_at = 0
                continue
        _enter(puzzle, state, memo, at, depth, circle)
    return SEARCHING
