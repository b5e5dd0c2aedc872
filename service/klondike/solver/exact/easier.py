"""An easier game than Klondike, whose losses are losses of the real one.

Stock cards may be played at any time, except that the first few keep their order (`puzzle.front`), and between two
moves of dealt cards the other cards may be rearranged at will. All that is asked is that, as each dealt card moves,
every card that has to be in the tableau has a parent there. So a position is its shape and a few `Facts`.
"""

from typing import NamedTuple

from ..cardsets import ALL, FIRST_TWINS, KINGS, and_higher, and_lower, both, either, twins
from ..compiled import Element, bit_count, inner
from .position import Position


class Facts(NamedTuple):
    """A position that is lost is also lost with less in `stock` or more in the other two.

    Those two are empty if cards can be taken back. Otherwise a card on its foundation is in both, and where runs move
    whole, a card that stays on one parent until it goes home is in one.
    """

    stock: int  # the most that can be left in the stock
    straight: int  # at home, or on the parent with the same bit 0
    crossed: int  # at home, or on the other


@inner
def facts_of(puzzle: Element, at: Position) -> Facts:
    home = 0 if puzzle.take_back else at.home
    fixed = at.up & ~at.dealt if puzzle.whole_runs and not puzzle.take_back else 0
    straight, crossed = either(at.ties & FIRST_TWINS), either(at.ties & ~FIRST_TWINS)
    return Facts(at.stock, home | (fixed & straight), home | (fixed & crossed))


@inner
def _held_back(cards: int, straight: int, crossed: int) -> int:
    """The cards, and all that cannot go home before them."""
    while True:
        cards = and_higher(cards)
        under = ((cards & straight) | twins(cards & crossed)) << 4
        if not under & ~cards:
            return cards
        cards |= under


@inner
def _sent_ahead(cards: int, straight: int, crossed: int) -> int:
    """The cards, and all that must go home before them."""
    while True:
        cards = and_lower(cards)
        over = ((cards >> 4) & straight) | ((twins(cards) >> 4) & crossed)
        if not over & ~cards:
            return cards
        cards |= over


@inner
def essential(facts: Facts, dealt: int) -> Facts:
    """Without what seldom matters and would crowd the memo: the facts of cards that no held-back card needs."""
    stock, straight, crossed = facts
    if not straight | crossed:
        return facts
    held = _held_back(dealt, straight, crossed)
    hosts = either(held) << 4
    for ranks in (1, 2, 4, 8):
        hosts |= hosts << (4 * ranks)
    kept = (straight & crossed & hosts) | held
    return Facts(stock, straight & kept, crossed & kept)


@inner
def facts_after(puzzle: Element, dealt: int, covers: int, facts: Facts, card: int, to_home: bool) -> Facts:
    """What holds once this dealt card has moved. The stock is -1 if it cannot move."""
    stock, straight, crossed = facts
    impossible = Facts(stock | -1, straight, crossed)
    spaces = 7 - bit_count(covers)
    bit = 1 << card
    dealt, covers = dealt ^ bit, covers ^ bit
    home, placed = straight & crossed, 0 if to_home else bit
    if to_home:
        home |= _sent_ahead(bit, straight, crossed)
    if home & dealt:
        return impossible
    free = ALL & ~dealt & ~home
    one_host, two_hosts = either(covers), both(covers)
    while True:
        stock &= ~placed & ~home
        if puzzle.front[0] & ~stock:
            stock &= ~puzzle.front[1]
        if puzzle.front[1] & ~stock:
            stock &= ~puzzle.front[2]
        # A card that is out of the stock and cannot be on its foundation is loose in the tableau.
        loose = _held_back(dealt | placed, straight, crossed) & free & ~stock
        # Each pair of twins must supply at least `one` or `two` loose cards: its own, or parents for those below.
        one, two = either(loose), both(loose)
        while True:
            more_one = one | ((((one << 4) & ~one_host) | ((two << 4) & ~two_hosts)) & ALL)
            more_two = two | ((two << 4) & ~one_host & ALL)
            if more_one & ~either(free) or more_two & ~both(free):
                return impossible
            if more_one == one and more_two == two:
                break
            one, two = more_one, more_two
        if bit_count(one & KINGS) + bit_count(two & KINGS) > 2 * spaces:
            return impossible
        placed = loose | (free & (two | (one & ~both(free))))
        if placed == loose:
            break
    if puzzle.take_back:
        return Facts(stock, straight, crossed)
    if puzzle.whole_runs:
        # A loose card lies on one parent if the other is out of play or taken by its twin.
        gone = ((dealt & ~covers) | home) >> 4
        straight, crossed = (
            straight | (loose & twins(gone | (loose & straight))),
            crossed | (loose & (gone | twins(loose & crossed))),
        )
        if straight & crossed & loose:
            return impossible
    return essential(Facts(stock, straight | home, crossed | home), dealt)
