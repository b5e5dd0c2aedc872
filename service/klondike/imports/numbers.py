"""The deal that another program gives for a game number."""

import random
import re
from collections.abc import Callable, Iterable
from math import factorial
from typing import NamedTuple

from ..engine import Deal, InvalidInput
from ..engine.cards import SUITS, Card
from ..engine.errors import quoted

# Programs show a long number in groups.
_NUMBER = re.compile(r"#?\s*(ms)?\s*([0-9]+(?:[\s,._-][0-9]{3,})*)")
_LONGEST_TEXT = 128
_FIRST_TWISTER_GAME = 32_000
_LAST_MS_GAME = 2**33 - 1


def _by_suit(suits: str) -> list[Card]:
    return [4 * rank + SUITS.index(suit) for suit in suits for rank in range(13)]


def _shuffled(cards: Iterable[Card], pick_below: Callable[[int], int]) -> list[Card]:
    """Fisher and Yates's shuffle, read from its end."""
    deck = list(cards)
    for place in range(51, 0, -1):
        other = pick_below(place + 1)
        deck[place], deck[other] = deck[other], deck[place]
    return deck[::-1]


def _freecell(number: int) -> list[Card]:
    """The shuffle of Windows FreeCell, with the two further ranges of FreeCell Pro."""
    state = number

    def pick_below(limit: int) -> int:
        nonlocal state
        state = (state * 214013 + 2531011) % 2**32
        if number >= 2**32:
            return ((state >> 16) + 1) % limit
        return (state >> 16 & 0x7FFF | (0x8000 if number >= 2**31 else 0)) % limit

    return _shuffled(range(52), pick_below)


def _dealt_as_pysol(cards: list[Card]) -> list[Card]:
    """PySol deals from right to left: all the face-down rows, then the seven face-up cards."""
    places = [(row, pile) for row in range(6) for pile in range(6, row, -1)]
    places += [(pile, pile) for pile in range(6, -1, -1)]
    return [card for _, card in sorted(zip(places, cards[:28], strict=True))] + cards[28:]


def _pysolfc(number: int) -> list[Card]:
    if number < _FIRST_TWISTER_GAME:
        return _dealt_as_pysol(_freecell(number))
    twister = random.Random(number)
    return _dealt_as_pysol(_shuffled(_by_suit("CSHD"), lambda limit: int(twister.random() * limit)))


def _greenfelt(number: int) -> list[Card]:
    deck = _by_suit("CDHS")
    for place in [*range(52)] * 7:
        number = number * 16807 % (2**31 - 1)
        other = number % 52
        deck[place], deck[other] = deck[other], deck[place]
    return deck[::-1]


def _microsoft(number: int) -> list[Card]:
    def pick_below(limit: int) -> int:
        nonlocal number
        number, digit = divmod(number, limit)
        return digit

    return _shuffled(_by_suit("SHCD"), pick_below)


def _shootme(number: int) -> list[Card]:
    value, mix, twist = number, 51651237, 895213268

    def step() -> int:
        nonlocal value, mix, twist
        gap = twist - mix
        stirred = gap ^ twist ^ value ^ mix
        mix ^= twist ^ value
        value ^= twist - mix
        twist = _as_int32(twist ^ value ^ stirred)
        value = _as_int32(value ^ twist << 7 ^ _as_int32(mix) >> 16 ^ stirred << 8)
        return value & 0x7FFFFFFF

    for _ in range(50):
        step()
    value = 0x9417B3AF ^ number ^ number >> 15
    for _ in range(950):
        step()
    deck = _by_suit("CDSH")
    for _ in range(269):
        one, other = step() % 52, step() % 52
        deck[one], deck[other] = deck[other], deck[one]
    return deck


def _as_int32(number: int) -> int:
    return (number + 2**31) % 2**32 - 2**31


class _Program(NamedTuple):
    shuffle: Callable[[int], list[Card]]
    first: int
    last: int


_PROGRAMS = {
    "pysolfc": _Program(_pysolfc, 1, 10**20),
    "kpat": _Program(_freecell, 1, 2**31 - 1),
    "greenfelt": _Program(_greenfelt, 1, 2**32 - 1),
    "microsoft": _Program(_microsoft, 0, factorial(52) - 1),
    "shootme": _Program(_shootme, 0, 2**31 - 1),
}
_PYSOLFC_MS = _Program(lambda number: _dealt_as_pysol(_freecell(number)), 1, _LAST_MS_GAME)
PROGRAMS = tuple(_PROGRAMS)


def deal_for_number(program: str, value: str) -> Deal:
    """`value` is the number as that program shows it, such as `12345`, `#12,345` or PySolFC's `ms12345`."""
    name = program.strip().lower()
    if name not in _PROGRAMS:
        raise InvalidInput(f"{quoted(program)} is not a known program. Choose from {', '.join(PROGRAMS)}.")
    written = _NUMBER.fullmatch(value.strip().lower()) if len(value) <= _LONGEST_TEXT else None
    if not written or (written[1] and name != "pysolfc"):
        raise InvalidInput(f"{quoted(value)} is not a game number of {name}. Give its digits.")
    shuffle, first, last = _PYSOLFC_MS if written[1] else _PROGRAMS[name]
    number, prefix = int(re.sub("[^0-9]", "", written[2])), written[1] or ""
    if not first <= number <= last:
        raise InvalidInput(f"The game numbers of {name} run from {prefix}{first} to {prefix}{last}.")
    return Deal.from_deck(shuffle(number))
