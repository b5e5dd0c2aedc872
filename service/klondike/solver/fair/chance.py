"""Repeatable random numbers, and guesses at where the unseen cards lie."""

from ..cardsets import KINGS
from ..compiled import bit_count, inner, lowest
from .board import FLOOR, Array, Board

NAMES_SIZE = FLOOR + 1 + 52  # each card's new name, then the unseen cards in a random order
# A 64-bit linear congruential generator.
_MULTIPLIER = 0x5851F42D4C957F2D
_INCREMENT = 0x14057B7EF767814F


@inner
def mixed(state: int, value: int) -> int:
    """One step of a 64-bit hash."""
    state = (state ^ value) * _MULTIPLIER + _INCREMENT
    return state ^ ((state >> 32) & 0xFFFFFFFF)


@inner
def roll(dice: Array, sides: int) -> int:
    """A number below `sides`. `dice` holds the generator's state."""
    state: int = dice[0] * _MULTIPLIER + _INCREMENT
    dice[0] = state
    return (((state >> 32) & 0xFFFFFFFF) * sides) >> 32


@inner
def shuffle(cards: Array, count: int, dice: Array) -> None:
    for place in range(1, count):
        other = roll(dice, place + 1)
        cards[place], cards[other] = cards[other], cards[place]


@inner
def shuffle_unseen(board: Board, names: Array, dice: Array) -> None:
    """Choose the order for `guess_unseen`. `names` is room for NAMES_SIZE bytes."""
    order, count = names[FLOOR + 1 :], 0
    for card in range(FLOOR + 1):
        names[card] = card
        if (board.unseen >> card) & 1:
            order[count] = card
            count += 1
    shuffle(order, count, dice)


@inner
def guess_unseen(board: Board, guess: Board, names: Array, turn: int) -> None:
    """Deal the unseen cards among their places in `guess`, which starts as a copy of `board`.

    Each `turn` moves the order on by one place, so a full round of turns tries every card in every place.
    """
    cards, count = board.unseen, bit_count(board.unseen)
    for place in range(count):
        names[lowest(cards)] = names[FLOOR + 1 + (place + turn) % count]
        cards &= cards - 1

    for card in range(52):
        guess.under[names[card]] = names[board.under[card]]
        guess.depth[names[card]] = board.depth[card]
    guess.stock = 0
    for place in range(board.talon_size):
        guess.talon[place] = names[board.talon[place]]
        guess.stock |= 1 << guess.talon[place]

    cards = board.fresh & board.up
    guess.up, guess.tops = board.up & ~cards, board.tops & ~cards
    guess.covers, guess.footers = board.covers & ~cards, board.footers & ~cards
    while cards:
        card = names[lowest(cards)]
        cards &= cards - 1
        guess.up |= 1 << card
        guess.tops |= 1 << card
        if guess.depth[card]:
            guess.covers |= 1 << card
        else:
            guess.footers |= (1 << card) & ~KINGS
    cards, guess.fresh = board.fresh, 0
    while cards:
        guess.fresh |= 1 << names[lowest(cards)]
        cards &= cards - 1


@inner
def see_fresh(board: Board) -> None:
    board.unseen &= ~board.fresh
    board.fresh = 0
