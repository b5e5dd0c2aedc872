"""How much a quick player likes each move: a sum of weighted features, none of which looks at an unseen card.

A cover lies on a face-down card and a footer on the floor. A move "blocks" a card's twin by taking its only place.
A card is helpful if playing it brings a cover nearer to moving, and useful if it can also be played next.
"""

from .. import cardsets as sets
from ..cardsets import KINGS
from ..compiled import bit_count, inner
from .board import FLOOR, Array, Board
from .moves import (
    HOME,
    LOOK,
    RECYCLES,
    STOCK,
    TABLEAU,
    a_draw_apart,
    base_of,
    card_of,
    fitting,
    kind_of,
    passes_to_spare,
    place_of,
    within_reach,
)
from .weights import Weights


@inner
def _reach_after(board: Board, move: int) -> int:
    """What is within reach once a stock card has been played."""
    size, step, place = board.talon_size, board.draw, place_of(move)
    cards = a_draw_apart(board, place + step, size) | (1 << board.talon[size - 1])
    if place:
        cards |= 1 << board.talon[place - 1]
    if board.recycles and not board.reshuffle and not (move & RECYCLES and board.recycles == 1):
        cards |= a_draw_apart(board, step - 1, place) | a_draw_apart(board, place // step * step + step, size)
    return int(cards & ~board.unseen & ~(1 << card_of(move)))


@inner
def _tableau_features(board: Board, move: int, reach: int, weights: Weights) -> int:
    card, homeward = card_of(move), base_of(move) == HOME
    bit = 1 << card
    if board.covers & bit:
        score = weights.cover_home if homeward else weights.cover_build
        score += ((weights.cover_depth * board.depth[card]) >> 1) + weights.last_cover * (board.depth[card] == 1)
    elif board.under[card] == FLOOR:
        score = weights.footer_home if homeward else weights.footer_build
        if not board.spaces:
            score += weights.space_for_cover * (board.covers & KINGS != 0)
            score += weights.space_for_stock * (reach & KINGS != 0)
    else:
        score = weights.built_home
    return int(score)


@inner
def _stock_features(board: Board, move: int, weights: Weights) -> int:
    place, last = place_of(move), board.talon_size - 1
    score = weights.stock_home if base_of(move) == HOME else weights.stock_build
    score += (weights.stock_place * place + weights.stock_size * last) >> 3
    score += weights.stock_last * (place == last) + weights.waste_top * (place == board.turned - 1)
    score += weights.in_step * ((place + 1) % board.draw == 0)
    if move & RECYCLES:
        score += weights.recycle
    return int(score)


@inner
def _build_features(board: Board, move: int, helpful: int, weights: Weights) -> int:
    card = card_of(move)
    bit, twin = 1 << card, 1 << (card ^ 1)
    bases, wanted = sets.parents(bit) & board.tops, sets.wanted(board.home)
    one_place = bit_count(bases) == 1
    score = (weights.build_rank * (card >> 2)) >> 3
    if base_of(move) == FLOOR:
        score += weights.king
        if board.spaces == 1:
            score += weights.king_blocks_cover * (board.covers & KINGS & ~bit != 0)
            score += weights.king_blocks_unseen * bit_count(board.unseen & KINGS)
    elif one_place:
        score += weights.blocks_cover * (board.covers & twin != 0)
        if board.unseen & twin:
            score += weights.move_blocks_unseen if kind_of(move) == TABLEAU else weights.blocks_unseen
        score += weights.blocks_stock * (board.stock & ~board.unseen & twin != 0)
    if base_of(move) != FLOOR and (one_place or not board.partial_runs):
        buried = board.up & sets.parents(bit) if board.partial_runs else 1 << base_of(move)
        score += weights.buries_wanted * (buried & (wanted | sets.above(wanted)) != 0)
    score += weights.build_nearly_wanted * (sets.above(wanted) & bit != 0)
    score += weights.build_wanted * (wanted & bit != 0)
    if kind_of(move) != TABLEAU:
        if board.tops & twin:
            score += weights.twin_on_top
        else:
            score += weights.build_helpful * (helpful & bit != 0)
            score += weights.place_for_unseen * bit_count(sets.children(bit) & board.unseen)
            score += weights.place_for_stock * bit_count(sets.children(bit) & board.stock & ~board.unseen)
    return int(score)


@inner
def _home_features(board: Board, move: int, helpful: int, weights: Weights) -> int:
    card = card_of(move)
    bit = 1 << card
    score = (weights.home_rank * (card >> 2)) >> 3
    score += weights.home_helpful * (helpful & bit != 0)
    score += weights.home_for_unseen * (sets.above(bit) & board.unseen != 0)
    if sets.safe(board.home) & bit:
        score += weights.home_safe
    else:
        homeless = bit_count(sets.children(bit) & (board.unseen | board.stock | board.covers | board.footers))
        score += homeless * (weights.strands_with_twin if board.up & sets.twins(bit) else weights.strands)
    return int(score)


@inner
def _prospects(board: Board, move: int, reach: int, to_build: int, to_home: int, weights: Weights) -> int:
    """What could be played next, leaving out any card that the move turns up."""
    card, base, kind = card_of(move), base_of(move), kind_of(move)
    bit = 1 << card
    tops, spaces, home = board.tops, board.spaces, board.home & ~bit
    if kind != TABLEAU:
        tops |= bit
    elif board.under[card] == FLOOR:
        spaces += 1
    elif not board.covers & bit:
        tops |= 1 << board.under[card]
    if base == HOME:
        home |= bit
        tops ^= bit if tops & bit else sets.twins(bit)
    elif base == FLOOR:
        spaces -= 1
    else:
        tops ^= 1 << base

    fits, wanted = fitting(tops, spaces), sets.wanted(home)
    free = (board.up & sets.either(tops) if board.partial_runs else tops) & wanted
    after = _reach_after(board, move) if kind == STOCK and board.draw > 1 else reach & ~bit
    covers = (fits | free) & board.covers & ~bit
    useful = after & ((fits & to_build) | (wanted & to_home))
    score = weights.next_covers * bit_count(covers) + weights.next_any_cover * (covers != 0)
    score += weights.next_footers * bit_count(fits & board.footers & ~bit)
    score += weights.next_home * bit_count(free) + weights.next_helpful_home * (free & to_home != 0)
    score += weights.next_useful * bit_count(useful) + weights.next_any_useful * (useful != 0)
    score += weights.next_stock_builds * bit_count(after & fits) + weights.next_stock_homes * bit_count(after & wanted)
    score += weights.next_safe * bit_count(after & wanted & sets.safe(home))
    score += weights.next_no_stock * (after & (fits | wanted) == 0)
    score += weights.next_lost * bit_count(reach & ~after & ~bit & (fits | wanted))
    score += weights.next_lost_helpful * bit_count(reach & ~after & ~bit & (to_build | to_home))
    score += weights.next_shown * bit_count(after & ~reach & (to_build | to_home))
    return int(score)


@inner
def score_moves(board: Board, moves: Array, count: int, table: Array, scores: Array) -> None:
    weights = table[(0 if passes_to_spare(board) else 2 if board.recycles else 4) + (board.draw == 1)]
    reach = within_reach(board)
    stock = board.stock & ~board.unseen
    fits = fitting(board.tops, board.spaces)
    # The cards that would bring a stuck cover nearer to moving, by being built or by going home.
    to_build = sets.parents(board.covers & ~fits)
    to_home = sets.below(board.covers)
    for _ in range(2):
        to_build |= sets.parents(to_build & stock & ~fits)
        to_home |= sets.below(to_home & (stock | board.up))

    for index in range(count):
        move = moves[index]
        kind = kind_of(move)
        if kind == LOOK:
            scores[index] = weights.look + (weights.recycle if move & RECYCLES else 0)
            continue
        if kind == TABLEAU:
            score = _tableau_features(board, move, reach, weights)
        elif kind == STOCK:
            score = _stock_features(board, move, weights)
        else:
            score = weights.take_back
        if base_of(move) == HOME:
            score += _home_features(board, move, to_home, weights)
        else:
            score += _build_features(board, move, to_build, weights)
        scores[index] = score + _prospects(board, move, reach, to_build, to_home, weights)
