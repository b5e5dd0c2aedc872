"""Cards laid out for Klondike, whatever format they came in, and whether a game can look like that."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from ..engine import Deal, Game, InvalidInput, Rules
from ..engine.cards import BUILDS_ON, NAMES, Card
from ..engine.layout import Layout, deal_layout

DEALT_DOWN = tuple(range(7))
STOCK_SIZE = 24
_MOST_NAMED = 13


def check_each_card_once(cards: Sequence[Card]) -> None:
    counts = Counter(cards)
    repeated = [NAMES[card] for card in range(52) if counts[card] > 1]
    missing = [NAMES[card] for card in range(52) if not counts[card]]
    faults = [
        f"{len(names) if len(names) > _MOST_NAMED else ' '.join(names)} {'are' if names[1:] else 'is'} {fault}"
        for fault, names in (("repeated", repeated), ("missing", missing))
        if names
    ]
    if faults:
        raise InvalidInput(f"Each of the 52 cards must appear once: {', '.join(faults)}.")


def has_dealt_sizes(piles: Sequence[bytes], stock: bytes) -> bool:
    return [len(pile) - 1 for pile in piles] == list(DEALT_DOWN) and len(stock) == STOCK_SIZE


@dataclass(frozen=True, slots=True)
class Table:
    """A new deal or a later position. Making one that no game can reach raises `InvalidInput`."""

    piles: tuple[bytes, ...]  # bottom card first
    down: tuple[int, ...]  # how many cards of each pile are face down
    stock: bytes  # the next card first
    waste: bytes = b""  # the top card last
    home: bytes = b""  # the cards on the foundations, in any order
    pass_number: int = 1

    def __post_init__(self) -> None:
        if len(self.piles) != 7:
            raise InvalidInput(f"Klondike has 7 piles, not {len(self.piles)}.")
        check_each_card_once(b"".join([*self.piles, self.stock, self.waste, self.home]))
        for number, (pile, down) in enumerate(zip(self.piles, self.down, strict=True), start=1):
            _check_pile(number, pile, down)
        # Programs differ in the order of their piles.
        if any(down > most for down, most in zip(sorted(self.down), DEALT_DOWN, strict=True)):
            counts = ", ".join(map(str, self.down))
            raise InvalidInput(f"The piles have {counts} cards face down, but a deal gives them only 0, 1, 2 … 6.")
        if (size := len(self.stock) + len(self.waste)) > STOCK_SIZE:
            raise InvalidInput(f"The stock and the waste hold {size} cards, but a deal gives them only {STOCK_SIZE}.")
        for card in self.home:
            if card >= 4 and card - 4 not in self.home:
                raise InvalidInput(f"{NAMES[card]} is on its foundation, but {NAMES[card - 4]} is not.")

    @classmethod
    def from_deck(cls, cards: Sequence[Card]) -> "Table":
        check_each_card_once(cards)
        layout = deal_layout(bytes(cards))
        return cls(layout.piles, layout.down, layout.talon)

    @property
    def deal(self) -> Deal | None:
        """The deal, if nothing has been played yet."""
        if not has_dealt_sizes(self.piles, self.stock) or self.down != DEALT_DOWN or self.pass_number != 1:
            return None
        return Deal.from_deck([pile[row] for row in range(7) for pile in self.piles[row:]] + list(self.stock))

    def game(self, rules: Rules) -> Game:
        """A game that stands here. Unless it is a new deal it has no past, so it serves to solve and not to keep."""
        if deal := self.deal:
            return Game.start(deal, rules)
        if rules.passes is not None and self.pass_number > rules.passes:
            raise InvalidInput(f"The position is in pass {self.pass_number}, but the rules allow {rules.passes}.")
        talon = self.waste + self.stock
        if rules.reshuffle and self.pass_number != rules.passes and len(talon) > 1:
            raise InvalidInput("A position does not tell how reshuffle will order the waste. Give the deal and moves.")
        layout = Layout(self.piles, self.down, talon, len(self.waste), min(1, len(self.waste)), self.pass_number, 0)
        wanted = tuple(suit + 4 * sum(card & 3 == suit for card in self.home) for suit in range(4))
        return Game(Deal.from_deck(range(52)), rules, layout, wanted)


def _check_pile(number: int, pile: bytes, down: int) -> None:
    if pile and down == len(pile):
        raise InvalidInput(f"Pile {number} has no face-up card. Turn {NAMES[pile[-1]]} up.")
    for under, over in pairwise(pile[down:]):
        if over not in BUILDS_ON[under]:
            raise InvalidInput(
                f"In pile {number}, {NAMES[over]} lies on a face-up {NAMES[under]}, "
                "but piles build down in alternating colours."
            )
