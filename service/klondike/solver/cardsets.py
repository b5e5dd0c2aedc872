"""Sets of cards as 52-bit integers.

The numbering is lonelybot's, not the engine's. Twins (equal in rank and colour) differ in bit 0 of their number,
and the cards that a card builds on are four higher, so "what fits on these" is a shift.
"""

from klondike.engine.cards import is_red

from .compiled import inner

ALL = (1 << 52) - 1
ACES = 0xF
KINGS = ACES << 48
FIRST_TWINS = ALL // 3
_FIRST_PAIRS = ALL // 5


def _renumbered(card: int) -> int:
    rank, suit = divmod(card, 4)
    pair = is_red(card) ^ (rank % 2)  # The colours change places from rank to rank.
    twin = suit // 2
    return 4 * rank + 2 * pair + twin


FROM_ENGINE = bytes(map(_renumbered, range(52)))
TO_ENGINE = bytes(FROM_ENGINE.index(card) for card in range(52))


@inner
def suit_of(card: int) -> int:
    odd_rank_swap = (card >> 1) & 2
    return (card ^ odd_rank_swap) & 3


@inner
def twins(cards: int) -> int:
    return ((cards & FIRST_TWINS) << 1) | ((cards >> 1) & FIRST_TWINS)


@inner
def recoloured(cards: int) -> int:
    return ((cards & _FIRST_PAIRS) << 2) | ((cards >> 2) & _FIRST_PAIRS)


@inner
def above(cards: int) -> int:
    """The next card in each one's suit."""
    return (recoloured(cards) << 4) & ALL


@inner
def below(cards: int) -> int:
    return recoloured(cards) >> 4


@inner
def either(cards: int) -> int:
    """Both twins, wherever the set has at least one."""
    return cards | twins(cards)


@inner
def both(cards: int) -> int:
    """Both twins, wherever the set has both."""
    return cards & twins(cards)


@inner
def and_higher(cards: int) -> int:
    """The cards, and every higher card of their suits."""
    cards |= above(cards)
    cards |= cards << 8
    cards |= cards << 16
    return (cards | (cards << 32)) & ALL


@inner
def higher(cards: int) -> int:
    """Every card that is higher than one of these in its suit."""
    return and_higher(above(cards))


@inner
def and_lower(cards: int) -> int:
    """The cards, and every lower card of their suits."""
    cards |= below(cards)
    cards |= cards >> 8
    cards |= cards >> 16
    return cards | (cards >> 32)


@inner
def wanted(home: int) -> int:
    """The card that each foundation needs next."""
    return (above(home) | ACES) & ~home


@inner
def foundation_tops(home: int) -> int:
    return home & ~below(home)


@inner
def children(cards: int) -> int:
    """The cards that build on any of these."""
    return either(cards) >> 4


@inner
def parents(cards: int) -> int:
    """The cards on which any of these builds."""
    return (either(cards) << 4) & ALL


@inner
def safe(home: int) -> int:
    """The cards that the tableau has no more use for: whatever builds on them can go home instead."""
    pairs = recoloured(both(home))
    return ((pairs << 8) | 0xFF) & ((pairs << 12) | 0xFFF) & ALL
