"""The formats written in lines: a PySol board, a ShootMe string, and a plain list of cards."""

import re
from collections.abc import Sequence

from ..engine import InvalidInput
from ..engine.cards import parse_card
from ..engine.errors import quoted
from .tables import DEALT_DOWN, Table, check_each_card_once, has_dealt_sizes

_LABEL = re.compile(r"(talon|stock|waste|foundations?)\s*:", re.IGNORECASE)
_PILE_LABEL = re.compile(r"(?:tableau|pile|column|col|t)\s*([1-7])\s*:", re.IGNORECASE)
# Cards may be written with nothing between them, as in 3♠J♣.
_CARD = r"(?:10|[2-9atjqk])[cdhs♣♦♥♠♧♢♡♤]\ufe0f?"
_RUN_OF_CARDS = re.compile(f"(?:{_CARD})+", re.IGNORECASE)
_ARROW = re.compile("==>|<==")  # ShootMe's solver prints them around the talon
_WORD = re.compile(r"""[^\s,;:"']+""")
_BOARD_WORD = re.compile(r"[<>]|[^\s,;:<>]+")


def words_of(line: str) -> list[str]:
    return [card for word in _WORD.findall(line) for card in cards_in(word) or [word]]


def cards_in(word: str) -> list[str]:
    """Empty, unless it is made of nothing else."""
    return re.findall(_CARD, word, re.IGNORECASE) if _RUN_OF_CARDS.fullmatch(word) else []


def is_pile(line: str) -> bool:
    """Whether a line is labelled as one."""
    return bool(_PILE_LABEL.match(line))


def label_of(line: str) -> str | None:
    """Which of "talon", "waste" and "foundations" a board's line begins with."""
    label = _LABEL.match(line)
    if not label:
        return None
    return {"stock": "talon", "foundation": "foundations"}.get(label[1].lower(), label[1].lower())


def read_cards(line: str) -> bytes:
    return bytes(parse_card(word) for word in words_of(line) if word != "-")


def read_shootme(digits: str) -> Table:
    """Three digits for each card: its rank from 01 to 13, then its suit from 1 to 4."""
    if len(digits) % 3:
        raise InvalidInput(f"A ShootMe string has 156 digits, three for each card. This has {len(digits)}.")
    cards = []
    for start in range(0, len(digits), 3):
        rank, suit = int(digits[start : start + 2]), int(digits[start + 2])
        if not (1 <= rank <= 13 and 1 <= suit <= 4):
            raise InvalidInput(
                f"Card {start // 3 + 1} of the ShootMe string is {digits[start : start + 3]}. "
                "A rank runs from 01 to 13, and a suit from 1 to 4."
            )
        cards.append(4 * (rank - 1) + suit - 1)
    return Table.from_deck(cards)


def read_board(lines: Sequence[str]) -> Table:
    """The labelled lines, and a line for each pile with its face-down cards in <>."""
    labelled = {label: line.partition(":")[2] for line in lines if (label := label_of(line))}
    written = [line for line in lines if not label_of(line)]
    numbers = [found[1] for line in written if (found := _PILE_LABEL.match(line))]
    if numbers != sorted(set(numbers)):
        raise InvalidInput(f"The piles must be in order, and these are numbered {', '.join(numbers)}.")
    read = [_read_pile(_PILE_LABEL.sub("", line)) for line in written]
    if len(read) != 7:
        raise InvalidInput(
            f"A board has a line for each of 7 piles, and this has {len(read)}. Write - for an empty one."
        )
    piles, down = tuple(pile for pile, _ in read), tuple(count for _, count in read)
    talon, waste = labelled.get("talon", ""), read_cards(labelled.get("waste", ""))
    stock = read_cards(re.sub("[<>]", " ", _ARROW.sub(" ", talon)))
    if numbers and any("|" in line for line in written):  # A board in this form has the stock's next card last.
        stock = stock[::-1]
    home = _read_foundations(labelled.get("foundations", ""))
    check_each_card_once(b"".join([*piles, stock, waste, home]))
    if has_dealt_sizes(piles, stock) and not any(down):
        down = DEALT_DOWN
    return Table(piles, down, stock, waste, home)


def _read_pile(line: str) -> tuple[bytes, int]:
    pile, down, bracketed = bytearray(), 0, False
    if "|" in line:  # The face-down cards are before it.
        line = "<" + line.replace("|", ">", 1)
    for word in (card for run in _BOARD_WORD.findall(line) for card in cards_in(run) or [run]):
        if word in "<>":
            bracketed = word == "<"
        elif word != "-":
            if bracketed and down < len(pile):
                raise InvalidInput(f"{quoted(word)} is face down, but lies on a face-up card.")
            pile.append(parse_card(word))
            down += bracketed
    return bytes(pile), down


def _read_foundations(text: str) -> bytes:
    """Each foundation's top card, as `5H` or as PySol's `H-5`."""
    home: set[int] = set()
    for word in words_of(text):
        suit, dash, rank = word.partition("-")
        if not dash or rank not in ("", "0"):
            top = parse_card(rank + suit)
            home.update(range(top & 3, top + 1, 4))
    return bytes(sorted(home))
