"""Where each group of rows lies in a judge's table, and the notes from which a position's rows are worked out."""

from typing import Any, TypeAlias

import numpy as np

from ...compiled import inner, lowest
from ..board import Array
from . import cardwise
from .cardwise import Cardwise, each

MOST_ROWS = 400  # in one position
PAIRS = 21  # the states of a pair of twins
PARENTS = PAIRS + 6  # A king has no parents, so six more states say how near it is to a space.
ROUTES = 24  # what stands between a card and its foundation
EASES = 5  # how soon a stock card can be played
# When a card could move, or be reached: at once, in two steps, in four, later, with luck, with much luck, or never.
STAGES = 7
WITHOUT_LUCK = 3  # the last such stage

NOTES = np.dtype(
    [
        ("hidden", "i8"),  # unseen or face down
        ("fits", "i8"),  # these have a place in the tableau
        ("soon", "i8"),  # or will, once a few stock cards are built
        ("helpful", "i8"),
        ("moved", "i8", STAGES),  # in the plan, by each stage
        ("reached", "i8", STAGES),
        ("sure_fits", "i8"),  # in the plan, without luck
        ("sure_home", "i8"),
        ("parents", "u2", cardwise.SIZE),  # their state, for each card
        ("stages", "u2", cardwise.SIZE),  # at which each card moves in the plan
        ("eases", "u2", cardwise.SIZE),
        ("pending", "u2", (2, cardwise.SIZE)),  # a row for each card, of which some will be kept
        ("places", "u1", 52),  # in the talon
        ("loads", "u1", 52),  # how deeply a waste card is buried
    ],
    align=True,
)
Notes: TypeAlias = Any  # one record of that type

LOWER_IN_SUIT = np.array(
    [sum(1 << ((card - 4 * step) ^ (2 * (step & 1))) for step in range(1, card // 4 + 1)) for card in range(52)]
)

_sizes: list[int] = []


def _group(size: int) -> int:
    """The first of the next `size` rows."""
    _sizes.append(size)
    return sum(_sizes) - size


BUILDING = _group(11 * PARENTS * 3 * 2)
HOMING = _group(8 * ROUTES * 13)
EITHER_WAY = _group(5 * PARENTS * ROUTES)
TWINS = _group(PAIRS * PARENTS * 4)

TALON_PLACE = _group(20 * EASES * (EASES + 1) * 2)
TALON_BLOCK = _group(2 * 12 * PARENTS)
TALON_SHIFT = _group(3 * 4 * 4 * EASES * 2)
TALON_AHEAD = _group(3 * 3 * 4 * EASES * 2)

HEAD_PLAN = _group(7 * STAGES * 4 * PARENTS)
STOCK_PLAN = _group(STAGES * STAGES * 8 * 3 * 4)
HIDDEN_PLAN = _group(3 * 3 * 4 * 6 * 4)
COVERS_FREED = _group(7 * 7 * 3 * 8)
STOCK_STUCK = _group(25 * 9 * 3)
DEPTH_FREED = _group(22 * 22)
HEAD_OUTS = _group(7 * 5 * 4 * 8 * 2)
ALL_OUTS = _group(4 * 11 * 22)
FITTING_HIDDEN = _group(4 * 11 * 22)
KINGS_AND_SPACES = _group(3 * 3 * 4 * 3 * 4)

BURIED_RANK = _group(13 * 10 * 4)
BURIED_LATE = _group(10 * 5 * 5 * 3)
SUIT_RUN = _group(13 * 7 * 4 * 4)

WHOLE_POSITION = FACE_DOWN = _group(22 * 4)
TALON_SIZE = _group(25 * 4)
TALON_UNSEEN = _group(5 * 25)
WASTE_SIZE = _group(5 * 25)
FRESH = _group(10 * 4)
RULES = _group(2 * 16)

OUTPUTS = _group(4)  # the weights of the judge's outputs
TABLE_SIZE = sum(_sizes)


@inner
def state(card: int, ones: int, twos: int, fours: int) -> int:
    """A number below 8 that says which of three sets hold the card."""
    return ((ones >> card) & 1) + 2 * ((twos >> card) & 1) + 4 * ((fours >> card) & 1)


@inner
def states(ones: int, twos: int, fours: int) -> Cardwise:
    """The state of every card."""
    return each(ones, 1) + each(twos, 2) + each(fours, 4)


@inner
def add_rows(numbers: Cardwise, cards: int, notes: Notes, rows: Array, count: int) -> int:
    """Add the row that each of these cards has in `numbers`."""
    cardwise.store(notes.pending[0], numbers)
    while cards:
        rows[count] = notes.pending[0, lowest(cards)]
        cards &= cards - 1
        count += 1
    return count
