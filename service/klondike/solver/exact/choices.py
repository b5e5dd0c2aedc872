"""Which moves the search tries in a position, and in what order. No rule here can lose a win."""

from ..cardsets import KINGS, above, both, either, foundation_tops, recoloured, twins, wanted
from ..compiled import Element, Words, inner, lowest
from .position import (
    HOME,
    RESHUFFLE,
    Position,
    fitting,
    may_reshuffle,
    needs_slide,
    places_in_reach,
    stock_place,
    turns_to,
    uncovered,
)

MAX_CHOICES = 40
_NEXT_PASS = 1 << 32
MOVE = 255  # a choice is a move in these bits, below its rank in the order


@inner
def safe_cards(puzzle: Element, home: int) -> int:
    """The cards that are of no more use in the tableau: whatever could lie on them can go home instead."""
    safe = ((recoloured(both(home)) << 8) | 0xFF) & ((recoloured(twins(home)) << 12) | 0xFFF)
    return safe if puzzle.take_back else safe | (both(home) << 4)


@inner
def _insert(choices: Words, size: int, move: int, rank: int, dice: int) -> int:
    """Keep the lowest rank last. The low byte of `dice` says how far chance may move a rank."""
    luck = ((dice >> 8) + move) * 0x2545F4914F6CDD1D
    luck = (((luck ^ (luck >> 29)) * 0x2545F4914F6CDD1D) >> 40) & 255
    choice = ((rank + ((luck * (dice & 255)) >> 8)) << 8) | move
    place = size
    while place and choices[place - 1] < choice:
        choices[place] = choices[place - 1]
        place -= 1
    choices[place] = choice
    return size + 1


@inner
def _reach_up_to(puzzle: Element, at: Position, cards: int) -> int:
    """At draw 1, the places that come up before any of these cards is passed, and bit 0 if the pass can end."""
    first = 2 * _NEXT_PASS
    while cards:
        place = stock_place(puzzle, at, lowest(cards))
        first = min(first, place if place >= at.turned else _NEXT_PASS + place)
        cards &= cards - 1
    if first < _NEXT_PASS:
        return ((2 << first) - (1 << at.turned)) & ~1
    return -1 if first == 2 * _NEXT_PASS else ((2 << (first - _NEXT_PASS)) - 1) | (-1 << at.turned)


@inner
def worth_trying(puzzle: Element, at: Position, by_cost: bool) -> tuple[int, int, int]:
    """The cards to try on their foundations, those to try in the tableau, and the stock's places to take them from.

    Place 0 stands for a reshuffle. With `by_cost`, no shortest win is lost either.
    """
    tops, needed, safe = uncovered(at), wanted(at.home), safe_cards(puzzle, at.home)
    if tops & needed & safe:
        return 1 << lowest(tops & needed & safe), 0, 0
    reach = places_in_reach(puzzle, at) | 1
    spare = at.stock & needed & safe
    # Taking a card out of the stock shifts the others, which is harmless only at draw 1.
    if puzzle.draw == 1:
        if puzzle.take_back and not by_cost:
            # A foundation gives a card back more readily than the waste, and a safe card under it is not missed.
            spare |= at.stock & needed & above(safe)
        if spare and puzzle.recycles < 0 and not by_cost:
            return spare & -spare, 0, reach & ~1
        if spare:
            reach &= _reach_up_to(puzzle, at, spare)
            if reach == 1 << at.turned and at.turned:
                return spare, 0, reach
    returning = foundation_tops(at.home) & ~safe if puzzle.take_back else 0
    rising = needed & (tops | at.stock) & ~(needs_slide(at) if puzzle.whole_runs else 0)
    landing = fitting(at, tops) & ((at.up & at.dealt) | (at.stock & ~spare) | returning)
    return rising, landing, reach if may_reshuffle(puzzle, at) else reach & ~1


@inner
def list_choices(puzzle: Element, at: Position, choices: Words, dice: int) -> int:
    """Write the moves worth trying, the most promising last, and return how many there are."""
    rising, landing, reach = worth_trying(puzzle, at, False)
    covers, fits = at.up & at.dealt, fitting(at, uncovered(at))
    hosts = either(covers & ~fits) << 4
    king_waits = KINGS & (covers | at.stock) and not fits & KINGS

    size, cards = 0, rising | landing
    while cards:
        card = lowest(cards)
        bit = 1 << card
        cards ^= bit
        if at.stock & bit:
            place = stock_place(puzzle, at, card)
            if not (reach >> place) & 1:
                continue
            turns = turns_to(puzzle, at, place)
            rise, land = 30 + 2 * turns, (25 if hosts & bit else 40) + 2 * turns
        elif covers & bit:
            rise = land = 12 - 2 * puzzle.depth[card]
            if puzzle.floor & bit and not king_waits:
                rise, land = 30, 70
        else:
            rise, land = 30, 80 if hosts & bit else 120
        if rising & bit:
            size = _insert(choices, size, card | HOME, rise, dice)
        if landing & bit:
            size = _insert(choices, size, card, land + 1, dice)
    if reach & 1:
        size = _insert(choices, size, RESHUFFLE, 100, dice)
    return size
