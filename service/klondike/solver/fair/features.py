"""What a judge is told about a position: a list of rows of its table, none of which depends on an unseen card.

Each row stands for a combination of facts about one card, such as "it lies on three face-down cards, one card that it
builds on is hidden and the other has gone home". Suits and colours share their rows. Any change here needs new judges.
"""

from itertools import accumulate, combinations_with_replacement

import numpy as np

from .. import cardsets as sets
from ..cardsets import ALL
from ..compiled import bit_count, inner, lowest
from .board import UNLIMITED, Array, Board
from .moves import fitting, within_reach

MOST_ROWS = 288  # in one position

# A card is 0 home, 1 covered, 2 on top of a pile, 3 hidden, 4 within reach in the stock, or 5 out of reach there.
# A pair of twins has 21 states. A king has no parents, so six more say how near it is to a space.
_PAIR = np.zeros(64, np.uint8)
for _number, (_one, _other) in enumerate(combinations_with_replacement(range(6), 2)):
    _PAIR[_one * 8 + _other] = _PAIR[_other * 8 + _one] = _number
_PAIRS, _PARENTS = 21, 27
_ROUTES = 24  # what stands between a card and its foundation
_EASES = 5  # how soon a stock card can be played

_LOWER_IN_SUIT = np.array(
    [sum(1 << ((card - 4 * step) ^ (2 * (step & 1))) for step in range(1, card // 4 + 1)) for card in range(52)]
)

_SIZES = (
    11 * _PARENTS * 3 * 2,
    8 * _ROUTES * 13,
    5 * _PARENTS * _ROUTES,
    _PAIRS * _PARENTS * 4,
    20 * _EASES * (_EASES + 1) * 2,
    2 * 12 * _PARENTS,
    3 * 4 * 4 * _EASES * 2,
    3 * 3 * 4 * _EASES * 2,
    22 * 4,
    25 * 4,
    5 * 25,
    5 * 25,
    10 * 4,
    2 * 16,
    3,
)
(
    _BUILDING,
    _HOMING,
    _EITHER_WAY,
    _TWINS,
    _TALON_PLACE,
    _TALON_BLOCK,
    _TALON_SHIFT,
    _TALON_AHEAD,
    _FACE_DOWN,
    _TALON_SIZE,
    _TALON_UNSEEN,
    _WASTE_SIZE,
    _FRESH,
    _RULES,
    OUTPUTS,  # the weights of the judge's three outputs
    TABLE_SIZE,
) = accumulate(_SIZES, initial=0)


@inner
def _state(card: int, ones: int, twos: int, fours: int) -> int:
    return ((ones >> card) & 1) + 2 * ((twos >> card) & 1) + 4 * ((fours >> card) & 1)


@inner
def _route(card: int, hidden: int, stock: int, reach: int, up: int) -> int:
    lower: int = _LOWER_IN_SUIT[card]
    in_stock = (lower & stock != 0) + (lower & stock & ~reach != 0)
    return (min(bit_count(lower & hidden), 3) * 3 + in_stock) * 2 + (lower & up != 0)


@inner
def _describe_cards(board: Board, hidden: int, reach: int, soon: int, rows: Array, parents: Array) -> int:
    """Also note the state of each card's parents, by pair of twins."""
    up, tops, stock = board.up & ~hidden, board.tops & ~hidden, board.stock & ~hidden
    covers, footers = board.covers & up, board.footers & up
    ones, twos, fours = (up & ~tops) | hidden | (stock & ~reach), tops | hidden, stock
    parents[24] = parents[25] = _PAIRS + min(board.spaces, 2) * 2 + (footers != 0)
    count = 0
    for pair in range(25, -1, -1):
        state = _PAIR[_state(2 * pair, ones, twos, fours) * 8 + _state(2 * pair + 1, ones, twos, fours)]
        if pair >= 2:
            parents[pair - 2] = state
        rows[count] = _TWINS + (state * _PARENTS + parents[pair]) * 4 + ((pair + 4) >> 3)
        count += state != 0

    free = sets.either(tops) if board.partial_runs else tops
    unplaced = covers | footers | stock
    cards = up & ~unplaced
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        route = _route(card, hidden, stock, reach, up)
        rows[count] = _HOMING + ((5 + ((free >> card) & 1)) * _ROUTES + route) * 13 + (card >> 2)
        count += 1

    cards = unplaced | hidden
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        # 0 on the floor, 1 hidden, 2 within reach, 3 out of reach, 4 on a face-down card
        kind = _state(card, hidden | (stock & ~reach), stock, covers)
        place = kind + ((covers >> card) & 1) * board.depth[card]
        twin = _state(card ^ 1, unplaced, hidden, 0)
        route, parent = _route(card, hidden, stock, reach, up), parents[card >> 1]
        rows[count] = _BUILDING + ((place * _PARENTS + parent) * 3 + twin) * 2 + ((soon >> card) & 1)
        rows[count + 1] = _HOMING + ((kind + 3 * (((covers & free) >> card) & 1)) * _ROUTES + route) * 13 + (card >> 2)
        rows[count + 2] = _EITHER_WAY + (kind * _PARENTS + parent) * _ROUTES + route
        count += 3
    return count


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
def _describe_talon(board: Board, hidden: int, fits: int, soon: int, rows: Array, parents: Array, count: int) -> int:
    wanted, helpful = sets.wanted(board.home), _helpful(board, hidden, fits)
    playable = wanted | fits
    near = playable | soon | sets.above(wanted & ~hidden)
    possible = near | sets.children(hidden | board.stock) | sets.KINGS
    size, step, turned = board.talon_size, board.draw, board.turned
    last_pass = board.recycles == 0 or board.reshuffle
    ahead_matters = board.recycles != UNLIMITED or board.thrifty or turned % step != 0

    beneath = shifts = phase = 0
    ease_beneath = _EASES
    for place in range(size):
        card = board.talon[place]
        in_last_waste = last_pass and place < turned
        if last_pass and place == turned:
            phase = shifts = 0
        if phase == 0 and not in_last_waste:
            beneath, ease_beneath = 0, _EASES
        on_top = phase == step - 1
        if (hidden >> card) & 1:
            ease_beneath = _EASES
        else:
            ease = (
                4 - ((possible >> card) & 1) - ((near >> card) & 1) - ((playable >> card) & 1) - ((wanted >> card) & 1)
            )
            helps = (helpful >> card) & 1
            slot = 12 + min(turned - 1 - place, 7) if in_last_waste else phase + 3 * (place // 6)
            rows[count] = _TALON_PLACE + ((slot * _EASES + ease) * (_EASES + 1) + ease_beneath) * 2 + helps
            blocks = bit_count((beneath >> ((card & ~1) + 4)) & 3) * 4 + (beneath & _LOWER_IN_SUIT[card] != 0) * 2
            blocks += ((beneath << 4) >> (card & ~1)) & 3 != 0
            rows[count + 1] = _TALON_BLOCK + (in_last_waste * 12 + blocks) * _PARENTS + parents[card >> 1]
            count += 1 + (beneath != 0)
            if step > 1 and not in_last_waste:
                shift = (phase * 4 + min(shifts, 3)) * 4 + min(size - 1 - place, 3)
                rows[count] = _TALON_SHIFT + (shift * _EASES + ease) * 2 + helps
                count += 1
                shifts += on_top and ease < 2
            if ahead_matters and not last_pass and place >= turned - 1:
                passes = 0 if board.recycles == UNLIMITED else min(board.recycles, 2)
                ahead = (passes * 3 + (place + 1 - turned) % step) * 4 + min((place + 3 - turned) // 3, 3)
                rows[count] = _TALON_AHEAD + (ahead * _EASES + ease) * 2 + helps
                count += 1
            beneath |= 1 << card
            ease_beneath = ease
        phase = 0 if on_top else phase + 1
    return count


@inner
def _describe_whole(board: Board, output: int, rows: Array, count: int) -> int:
    passes = 4 if board.recycles == UNLIMITED else min(board.recycles, 3)
    turned_up = board.fresh & board.up
    fresh = 3 + board.depth[lowest(turned_up)] if turned_up else min(bit_count(board.fresh), 2)
    turned = board.turned if passes < 4 or board.thrifty else board.turned % board.draw
    rules = board.partial_runs + 2 * board.take_back + 4 * board.reshuffle + 8 * (board.draw == 2)
    rows[count] = _FACE_DOWN + board.face_down * 4 + min(board.spaces, 3)
    rows[count + 1] = _TALON_SIZE + board.talon_size * 4 + min(passes, 3)
    rows[count + 2] = _TALON_UNSEEN + passes * 25 + bit_count(board.stock & board.unseen)
    rows[count + 3] = _WASTE_SIZE + passes * 25 + turned
    rows[count + 4] = _FRESH + fresh * 4 + min(board.spaces, 3)
    rows[count + 5] = _RULES + (output != 0) * 16 + rules
    return count + 6


@inner
def describe(board: Board, output: int, rows: Array, parents: Array) -> int:
    """Write the position's rows and return their number. `parents` is room for 26 numbers."""
    hidden = board.unseen | (ALL & ~(board.home | board.up | board.stock))
    fits = soon = fitting(board.tops & ~hidden, board.spaces)
    for _ in range(3):
        soon |= sets.children(soon & board.stock & ~hidden)
    count = _describe_cards(board, hidden, within_reach(board), soon, rows, parents)
    count = _describe_talon(board, hidden, fits, soon, rows, parents, count)
    return _describe_whole(board, output, rows, count)
