"""The search's view of a position, and its moves.

A position does not say which of two twin parents a card lies on, except by `ties` (see ties.py). Turning the stock is
not a move: a move names any card that turning can bring up.
"""

from typing import NamedTuple

from ..cardsets import KINGS, both, either, foundation_tops, suit_of, wanted
from ..compiled import Element, Words, bit_count, inner, lowest
from .ties import pinned, ties_after

# A move is a card and this flag. The card's place in the position tells where it comes from.
CARD = 63
HOME = 64  # to its foundation; otherwise to the tableau
RESHUFFLE = 52  # in place of a card: a recycle that shuffles, the only kind that is a move of its own

HEIGHTS_SHIFT, SLOTS_SHIFT = 17, 33


class Position(NamedTuple):
    up: int  # the face-up tableau cards
    dealt: int  # the face-down cards and the card on each heap of them, or alone on the floor; others are "loose"
    home: int  # the cards on the foundations
    stock: int  # the cards in stock and waste
    ties: int  # which parent the loose cards lie on, where that is settled and the search cares
    key: int  # the four sets, packed: the shape, the foundations' heights, the stock's filled slots
    turned: int  # the size of the waste
    lap: int  # recycles so far, where they are limited


FIELDS = len(Position._fields)


@inner
def load(row: Words) -> Position:
    return Position(row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7])


@inner
def store(row: Words, at: Position) -> None:
    row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7] = at


@inner
def tied_start(puzzle: Element) -> Position:
    """The first position, for a search that counts slides."""
    row = puzzle.start
    return Position(row[0], row[1], row[2], row[3], puzzle.start_ties, row[5], row[6], row[7])


@inner
def shape_of(at: Position) -> int:
    """How many dealt cards each pile has, as one mixed-radix number."""
    return at.key & ((1 << HEIGHTS_SHIFT) - 1)


@inner
def uncovered(at: Position) -> int:
    """The face-up cards that are on top of a pile, or would be after a slide to the twin parent."""
    loose = at.up & ~at.dealt
    return at.up & (~(either(loose) << 4) | (both(at.up) & ~(both(loose) << 4)))


@inner
def needs_slide(at: Position) -> int:
    """The cards that cannot go home before what lies on them has slid away, which whole runs forbid."""
    return pinned(at.up & ~at.dealt, at.ties)


@inner
def fitting(at: Position, tops: int) -> int:
    """The cards that have a place in the tableau."""
    return (either(tops) >> 4) | (KINGS if bit_count(at.up & (at.dealt | KINGS)) < 7 else 0)


@inner
def stock_place(puzzle: Element, at: Position, card: int) -> int:
    """The size of the waste when this card tops it."""
    slot = puzzle.slot[at.lap if puzzle.reshuffle else 0, card]
    return bit_count((at.key >> SLOTS_SHIFT) & ((2 << slot) - 1))


@inner
def _in_step(draw: int, start: int) -> int:
    """Bit `start`, and every `draw`th bit above it."""
    return (0x1249249 if draw == 3 else 0x1555555 if draw == 2 else 0x1FFFFFF) << start


@inner
def is_aligned(puzzle: Element, at: Position) -> bool:
    """Whether the waste is as a pass with no card played would have it."""
    return bool((_in_step(puzzle.draw, 0) >> at.turned) & 1) or at.turned == bit_count(at.stock)


@inner
def places_this_pass(puzzle: Element, at: Position) -> int:
    return _in_step(puzzle.draw, at.turned) | (1 << bit_count(at.stock))


@inner
def places_in_reach(puzzle: Element, at: Position) -> int:
    """A bit for each `stock_place` that turning can bring up."""
    later = 0 if puzzle.reshuffle or at.lap == puzzle.recycles else _in_step(puzzle.draw, 0)
    return places_this_pass(puzzle, at) | later


@inner
def draws_for(puzzle: Element, cards: int) -> int:
    return (cards + 2) // 3 if puzzle.draw == 3 else (cards + 1) >> 1 if puzzle.draw == 2 else cards


@inner
def turns_to(puzzle: Element, at: Position, place: int) -> int:
    """What it costs to bring up a place in reach, or place 0 of the next pass."""
    if place and (places_this_pass(puzzle, at) >> place) & 1:
        return draws_for(puzzle, place - at.turned)
    recycle: int = puzzle.recycle_cost
    return draws_for(puzzle, bit_count(at.stock) - at.turned) + recycle + draws_for(puzzle, place)


@inner
def move_cost(puzzle: Element, at: Position, move: int) -> int:
    """The player's actions for a move: itself, and any turns of the stock or slide before it."""
    if move == RESHUFFLE:
        return turns_to(puzzle, at, 0)
    card = move & CARD
    if (at.stock >> card) & 1:
        return 1 + turns_to(puzzle, at, stock_place(puzzle, at, card))
    return 1 + ((needs_slide(at) >> card) & 1 if move & HOME else 0)


@inner
def may_reshuffle(puzzle: Element, at: Position) -> bool:
    return bool(puzzle.reshuffle) and at.lap < puzzle.recycles and at.stock != 0


@inner
def is_legal(puzzle: Element, at: Position, move: int) -> bool:
    if move == RESHUFFLE:
        return may_reshuffle(puzzle, at)
    card = move & CARD
    tops = uncovered(at)
    if move & HOME:
        cards = wanted(at.home) & (tops | at.stock) & ~(needs_slide(at) if puzzle.whole_runs else 0)
    else:
        returning = foundation_tops(at.home) if puzzle.take_back else 0
        cards = fitting(at, tops) & ((at.up & at.dealt) | at.stock | returning)
    if ((cards & at.stock) >> card) & 1:
        return bool((places_in_reach(puzzle, at) >> stock_place(puzzle, at, card)) & 1)
    return bool((cards >> card) & 1)


@inner
def _reshuffled(puzzle: Element, at: Position) -> Position:
    key, cards = at.key & ((1 << SLOTS_SHIFT) - 1), at.stock
    while cards:
        key |= 1 << SLOTS_SHIFT << puzzle.slot[at.lap + 1, lowest(cards)]
        cards &= cards - 1
    return Position(at.up, at.dealt, at.home, at.stock, at.ties, key, 0, at.lap + 1)


@inner
def after(puzzle: Element, at: Position, move: int, tied: bool) -> Position:
    """The position that a legal move leads to. Its ties are kept only if `tied`."""
    if move == RESHUFFLE:
        return _reshuffled(puzzle, at)
    up, dealt, home, stock, _, key, turned, lap = at
    card = move & CARD
    ties = ties_after(up, up & ~dealt, at.ties, card, move & HOME != 0) if tied else 0
    bit, height = 1 << card, 1 << (HEIGHTS_SHIFT + 4 * suit_of(card))
    if stock & bit:
        place = stock_place(puzzle, at, card)
        stock ^= bit
        key ^= 1 << SLOTS_SHIFT << puzzle.slot[lap if puzzle.reshuffle else 0, card]
        if puzzle.recycles > 0 and not (places_this_pass(puzzle, at) >> place) & 1:
            lap += 1
        turned = place - 1
    elif dealt & bit:
        up |= puzzle.beneath[card]
        dealt &= ~(bit | (puzzle.beneath[card] & puzzle.floor & KINGS))
        key -= puzzle.weight[card]
    elif home & bit:
        home ^= bit
        key -= height
    if move & HOME:
        return Position(up & ~bit, dealt, home | bit, stock, ties, key + height, turned, lap)
    return Position(up | bit, dealt, home, stock, ties, key, turned, lap)
