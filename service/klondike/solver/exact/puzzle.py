"""A game as the compiled search reads it: the rules, what never changes in the deal, and the first position."""

import numpy as np

from klondike.engine import Game
from klondike.engine.layout import recycles_left
from klondike.engine.rules import MAX_PASSES

from ..cardsets import FROM_ENGINE, KINGS, and_lower, suit_of
from ..compiled import Element, bit_count, entry, lowest
from .position import FIELDS, HEIGHTS_SHIFT, SLOTS_SHIFT, Position, store

_PUZZLE = np.dtype(
    [
        ("draw", np.int64),
        ("recycles", np.int64),  # how many are left, or -1 for as many as could be of use
        ("recycle_cost", np.int64),  # what one adds to the length of a line
        ("reshuffle", np.int64),
        ("whole_runs", np.int64),
        ("take_back", np.int64),
        ("floor", np.int64),  # the bottom card of each pile
        ("shapes", np.int64),  # how many values `shape_of` can take
        ("front", np.int64, 3),  # the first cards of the stock, as sets, if each can leave it only after the next
        ("start", np.int64, FIELDS),
        ("start_ties", np.int64),  # `start` has them only where runs move whole
        ("beneath", np.int64, 52),  # for a dealt card, the set that holds the card under it
        ("weight", np.int64, 52),  # and what it adds to the shape
        ("depth", np.uint8, 52),  # and how many cards lie under it
        ("heaps", np.int64, (7, 53)),  # each pile's dealt cards that have to move, as sets, from the lowest
        ("slot", np.uint8, (MAX_PASSES, 52)),  # a card's place in the stock, by reshuffles from now
        ("order", np.uint8, (MAX_PASSES, 24)),  # and the card in each place
    ],
    align=True,
)
_RENUMBER = FROM_ENGINE.ljust(256)
_MOST_IN_STOCK = 24


def puzzle_for(game: Game, *, by_cost: bool = False) -> Element:
    """`by_cost` keeps reshuffles that change only how long a win takes."""
    layout, rules, talon = game.layout, game.rules, game.layout.talon
    recycles = recycles_left(layout, rules)
    # Reaching a card takes one recycle at most, unless a shuffle can keep it out of step.
    if recycles is None or (recycles >= len(talon) and not (rules.reshuffle and (by_cost or rules.draw > 1))):
        recycles = -1
    # A reshuffle sorts the waste by a fixed key, so one order for each pass serves whichever cards remain.
    orders = talon
    if rules.reshuffle:
        orders += b"".join(game.deal.reshuffle(talon, layout.pass_number + 1 + lap) for lap in range(recycles))

    puzzle: Element = np.zeros(1, _PUZZLE)[0]
    tops = bytes([card - 4 for card in game.wanted if card >= 4])
    cards = (b"".join(layout.piles) + orders + tops).translate(_RENUMBER)
    sizes = bytes([*map(len, layout.piles), *layout.down, len(talon)])
    settings = (rules.draw, recycles, int(rules.reshuffle), int(not rules.partial_runs), int(rules.take_back))
    if len(talon) > _MOST_IN_STOCK or not _fill(puzzle, cards, sizes, layout.turned, settings):
        raise ValueError("No deal leads to this position: its stock or its piles are too large.")
    return puzzle


@entry
def _fill(puzzle: Element, cards: bytes, sizes: bytes, turned: int, settings: tuple[int, int, int, int, int]) -> bool:
    """`cards` has the piles, each order of the stock, then the foundations' tops. Returns whether the shapes fit."""
    puzzle.draw, puzzle.recycles, reshuffle, puzzle.whole_runs, puzzle.take_back = settings
    puzzle.reshuffle, puzzle.recycle_cost, puzzle.shapes = reshuffle and puzzle.recycles > 0, 1, 1
    up = dealt = ties = home = stock = key = read = 0
    for pile in range(7):
        size, down, under = sizes[pile], sizes[7 + pile], 0
        crowned = (KINGS >> cards[read]) & 1 if size else 0
        for depth in range(size):
            card = cards[read + depth] + 0
            if not depth:
                puzzle.floor |= 1 << card
            if depth >= down:
                up |= 1 << card
            if depth > down:
                ties |= 1 << ((card & ~1) | ((card ^ lowest(under)) & 1))
            elif down or card < 48:  # a king on the floor counts as dealt only while it is face down
                dealt |= 1 << card
                puzzle.beneath[card], puzzle.weight[card], puzzle.depth[card] = under, puzzle.shapes, depth
                if depth >= crowned:
                    puzzle.heaps[pile, depth - crowned] = 1 << card
            under = 1 << card
        if size:
            puzzle.shapes *= down + 2 - crowned
        read += size

    size = sizes[14]
    for lap in range(puzzle.recycles + 1 if puzzle.reshuffle else 1):
        for slot in range(size):
            card = cards[read + slot] + 0
            stock |= 1 << card
            puzzle.slot[lap, card], puzzle.order[lap, slot] = slot, card
            # No draw stops short of the first `draw` cards, so they are reached only by playing them in reverse.
            if slot < puzzle.draw and not puzzle.reshuffle and not 0 < turned < puzzle.draw:
                puzzle.front[slot] = 1 << card
        read += size
    for place in range(read, len(cards)):
        card = cards[place] + 0
        home |= and_lower(1 << card)
        key |= ((card >> 2) + 1) << (HEIGHTS_SHIFT + 4 * suit_of(card))

    key |= (puzzle.shapes - 1) | (((1 << bit_count(stock)) - 1) << SLOTS_SHIFT)
    puzzle.start_ties = ties
    store(puzzle.start, Position(up, dealt, home, stock, ties * puzzle.whole_runs, key, turned, 0))
    return bool(puzzle.shapes <= 1 << HEIGHTS_SHIFT)
