"""Changing a judge's weights to fit its lessons: gradient descent on the cross-entropy."""

from typing import NamedTuple

import numpy as np

from ...compiled import entry, inner
from .. import judge, lanes
from ..aims import ACTIONS
from ..board import Array
from ..features import MOST_ROWS, NOTES, OUTPUTS, TABLE_SIZE, describe
from .lessons import RIVALS

# How many times an error counts if it sets a lesson apart from its rivals. Such errors hold less luck.
_CONTRAST = 8


class Desk(NamedTuple):
    """The memory that studying uses."""

    paces: Array  # for each row of the weights
    uses: Array
    rows: Array  # for each lesson of a group
    counts: Array
    sums: Array
    errors: Array
    notes: Array


def new_desk(uses: Array) -> Desk:
    return Desk(
        np.zeros(TABLE_SIZE, np.float32),
        uses,
        np.zeros((RIVALS, MOST_ROWS), np.uint16),
        np.zeros(RIVALS, np.int64),
        np.zeros((RIVALS, lanes.WIDTH), np.float32),
        np.zeros(RIVALS),
        np.zeros(1, NOTES),
    )


def set_pace(desk: Desk, pace: float) -> None:
    """A row that is seldom used takes longer steps."""
    desk.paces[:] = pace / np.sqrt(0.01 + (desk.uses + 1) / (desk.uses[OUTPUTS] + 1))
    desk.paces[OUTPUTS:] = pace / 4


@inner
def _summed(weights: Array, rows: Array) -> lanes.Lanes:
    sums = lanes.spread(0.0)
    for row in rows:
        sums = lanes.add(sums, lanes.load(weights, row))
    return sums


@inner
def _move_row(weights: Array, row: int, slope: lanes.Lanes, pace: float) -> None:
    lanes.store(weights, row, lanes.add(lanes.load(weights, row), lanes.multiply(slope, lanes.spread(pace))))


@inner
def _correct_output(weights: Array, output: int, sums: lanes.Lanes, error: float, paces: Array) -> lanes.Lanes:
    """Move an output's weights, and return the slope of the sums."""
    slope = lanes.multiply(lanes.where_positive(sums, lanes.load(weights, OUTPUTS + output)), lanes.spread(error))
    _move_row(weights, OUTPUTS + output, lanes.where_positive(sums, sums), error * paces[OUTPUTS + output])
    return slope


@entry
def study(groups: Array, order: Array, weights: Array, desk: Desk) -> None:
    """A group is a lesson alone, or rivals followed by any blanks."""
    outputs = weights[OUTPUTS:]
    for number in order:
        group, size, total = groups[number], 0, 0.0
        while size < len(group) and group[size].stake:
            lesson = group[size]
            desk.counts[size] = describe(lesson.board, lesson.output, desk.rows[size], desk.notes)
            sums = _summed(weights, desk.rows[size, : desk.counts[size]])
            lanes.store(desk.sums, size, sums)
            target = (lesson.target - lesson.banked) / lesson.stake
            desk.errors[size] = target - judge.share_from(outputs, lesson.output, sums)
            total += desk.errors[size]
            size += 1
        for place in range(size):
            lesson, sums, shared = group[place], lanes.load(desk.sums, place), total / size
            error = shared / size + _CONTRAST * (desk.errors[place] - shared)
            delay = lesson.wins * (lesson.actions - judge.extra_actions(outputs, sums)) / judge.ACTIONS_A_UNIT
            slope = lanes.add(
                _correct_output(weights, lesson.output, sums, error, desk.paces),
                _correct_output(weights, ACTIONS, sums, delay, desk.paces),
            )
            for row in desk.rows[place, : desk.counts[place]]:
                _move_row(weights, row, slope, desk.paces[row])
                desk.uses[row] += 1
        desk.uses[OUTPUTS] += size
