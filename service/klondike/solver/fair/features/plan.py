"""How soon each card could move, if no move ever got in the way of another: a cheap and hopeful plan.

A judge sees one card's neighbours at a time, and cannot follow a long chain of "this frees that". The plan does.
"""

from ... import cardsets as sets
from ...compiled import inner, lowest
from ..board import FLOOR, Array, Board
from ..moves import fitting
from .cardwise import Cardwise, each
from .rows import STAGES, WITHOUT_LUCK, Notes

_STEPS_A_STAGE = (1, 1, 2, 16, 2, 16)
_ON_TOP_OF_A_DRAW = (0xFFFFFF, 0xAAAAAA, 0x924924)  # places in the talon, for each size of draw


@inner
def _places_in_reach(board: Board, played: int) -> int:
    """The talon's places that could come to the top of the waste, given those whose cards could be played."""
    size, turned, in_step = board.talon_size, board.turned, _ON_TOP_OF_A_DRAW[board.draw - 1]
    places = (played >> 1) | ((1 << size) >> 1) | ((1 << turned) >> 1) | (in_step << turned)
    if board.recycles and not board.reshuffle:
        # Each card that is played moves the later ones up by one for the next pass.
        first = played & -played
        second = (played ^ first) & -(played ^ first)
        places |= in_step | ((in_step << 1) & -first) | -second
    return int(places & ((1 << size) - 1))


@inner
def _cards_at(board: Board, places: int) -> int:
    cards = 0
    while places:
        cards |= 1 << board.talon[lowest(places)]
        places &= places - 1
    return cards


@inner
def _each_of(cards: int, numbers: Array) -> int:
    """The set of the numbers that these cards have."""
    found = 0
    while cards:
        found |= 1 << numbers[lowest(cards)]
        cards &= cards - 1
    return found


@inner
def plan(board: Board, notes: Notes) -> None:
    """Fill in `moved`, `reached`, `sure_fits` and `sure_home`. Luck means that any hidden card is at hand."""
    hidden = notes.hidden
    up, stock, footers = board.up & ~hidden, board.stock & ~hidden, board.footers & ~hidden
    heads = (board.covers & ~hidden) | footers
    takes_back = sets.foundation_tops(board.home) if board.take_back else 0
    for place in range(board.talon_size):
        notes.places[board.talon[place]] = place

    tops, home, has_space = board.tops & ~hidden, board.home, board.spaces > 0
    moved = at_hand = played_places = reached_places = 0
    for stage in range(STAGES - 1):
        if stage > WITHOUT_LUCK:
            at_hand |= hidden
        for _ in range(_STEPS_A_STAGE[stage]):
            new_places = _places_in_reach(board, played_places) & ~reached_places
            reached_places |= new_places
            at_hand |= _cards_at(board, new_places) & stock
            free = up & sets.either(tops) if board.partial_runs else tops
            homeward = (at_hand | free) & sets.wanted(home)
            built = (at_hand | heads | takes_back) & fitting(tops, has_space)
            new = (homeward | built) & ~moved
            if not (new or homeward or built & ~tops & ~heads):
                break
            bared = _each_of(new & up & ~heads, board.under)
            moved |= new
            home |= homeward
            tops |= (built & ~heads) | (bared & sets.ALL)
            has_space |= ((new & footers) | (bared >> FLOOR)) != 0
            played_places |= _each_of(new & stock, notes.places)
        notes.moved[stage], notes.reached[stage] = moved, at_hand
        if stage == WITHOUT_LUCK:
            notes.sure_fits, notes.sure_home = fitting(tops, has_space), home | sets.wanted(home)


@inner
def stages_of(stages: Array) -> Cardwise:
    """The first of these growing sets that holds each card."""
    first = each(~stages[0], 1)
    for stage in range(1, STAGES - 1):
        first = first + each(~stages[stage], 1)
    return first
