"""Cards as the integers 0 to 51: four times the rank (ace is 0) plus the suit's place in CDHS."""

from collections.abc import Sequence
from typing import TypeAlias

from .errors import InvalidInput, quoted

Card: TypeAlias = int

RANKS = "A23456789TJQK"
SUITS = "CDHS"
NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)
CARDS = {name: card for card, name in enumerate(NAMES)}
KINGS = (48, 49, 50, 51)

_RANK_WORDS = ("ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king")
_SUIT_WORDS = ("clubs", "diamonds", "hearts", "spades")
# Phones follow a suit symbol with a variation selector.
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")


def is_red(card: Card) -> bool:
    return (card & 3) in (1, 2)


# The cards that build on each card in the tableau.
BUILDS_ON = tuple(
    tuple(card for card in range(52) if (card >> 2) == (base >> 2) - 1 and is_red(card) != is_red(base))
    for base in range(52)
)


def count_played(wanted: Sequence[Card]) -> int:
    """How many cards are on foundations that want these next, one for each suit."""
    suits = 0 + 1 + 2 + 3  # Each card is four times its rank, plus its suit.
    return (sum(wanted) - suits) // 4


def card_name(card: Card) -> str:
    return NAMES[card]


def parse_card(text: str) -> Card:
    """Read `TH`, `th`, `10H` or `T♥`."""
    name = "".join(text.translate(_SYMBOLS).split()).upper().replace("10", "T")
    if name not in CARDS:
        raise InvalidInput(f"{quoted(text)} is not a card. Give a rank from {RANKS}, then a suit from {SUITS}.")
    return CARDS[name]


def spoken(card: Card) -> str:
    return f"{_RANK_WORDS[card >> 2]} of {_SUIT_WORDS[card & 3]}"
