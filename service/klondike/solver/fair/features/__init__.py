"""What a judge is told about a position: a list of rows of its table, none of which depends on an unseen card.

Each row stands for a combination of facts about one card, such as "it lies on three face-down cards, one card that it
builds on is hidden and the other has gone home". Suits and colours share their rows. Any change here needs new judges.
"""

from ... import cardsets as sets
from ...compiled import inner
from ..board import Array, Board
from ..moves import fitting, within_reach
from .cards import describe_cards
from .plan import plan
from .prospects import describe_prospects
from .rows import MOST_ROWS, NOTES, OUTPUTS, TABLE_SIZE, WHOLE_POSITION
from .talon import describe_last_waste, describe_talon
from .whole import describe_whole

__all__ = ["MOST_ROWS", "NOTES", "OUTPUTS", "TABLE_SIZE", "WHOLE_POSITION", "describe"]


@inner
def _helpful(board: Board, hidden: int, fits: int) -> int:
    """The cards that would bring a stuck cover nearer to moving."""
    covers, stock = board.covers & ~hidden, board.stock & ~hidden
    to_build, to_home = sets.parents(covers & ~fits), sets.below(covers)
    for _ in range(2):
        to_build |= sets.parents(to_build & stock & ~fits)
        to_home |= sets.below(to_home & ~hidden & ~board.home)
    return to_build | to_home


@inner
def describe(board: Board, output: int, rows: Array, room: Array) -> int:
    """Write the position's rows and return their number. `room` is an array of one NOTES."""
    notes = room[0]
    notes.hidden = hidden = board.unseen | (sets.ALL & ~(board.home | board.up | board.stock))
    notes.fits = notes.soon = fitting(board.tops & ~hidden, board.spaces)
    for _ in range(3):
        notes.soon |= sets.children(notes.soon & board.stock & ~hidden)
    notes.helpful = _helpful(board, hidden, notes.fits)
    plan(board, notes)

    count = describe_cards(board, within_reach(board), notes, rows)
    count = describe_talon(board, notes, rows, count)
    count = describe_prospects(board, notes, rows, count)
    if board.recycles == 0 or board.reshuffle:
        count = describe_last_waste(board, notes, rows, count)
    return describe_whole(board, output, rows, count)
