"""Finding the deals in a text, which may hold any number of them in any mix of formats."""

import json
import re
from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..engine import Deal, InvalidInput
from ..engine.cards import NAMES
from ..engine.errors import quoted
from .boards import cards_in, is_pile, label_of, read_board, read_cards, read_shootme
from .documents import read_document
from .numbers import deal_for_number
from .tables import Table

# Byte order marks, as where files were joined, and what web pages and word processors do to pasted text.
_PLAIN = str.maketrans("“”\xa0", '"" ', "\ufeff\u200b")
_COMMENT = re.compile("#|//|```")  # the last is a fence around text pasted from Markdown
_SHOOTME_GAME = re.compile(r"game\s*:\s*(.*)", re.IGNORECASE)
_DRAW_COUNT = re.compile(r"draw\s*(count)?\s*:\s*[0-9]$", re.IGNORECASE)  # Only the cards are imported.
_MARKUP = {
    "XML or HTML": re.compile(r"<\?xml|<!doctype|</[a-z][\w:-]*>|<[a-z][^<>]*/>", re.IGNORECASE),
    "RTF": re.compile(r"\A\{\\rtf"),
}
_JSON = re.compile(r"""\A[\[{]\s*(\Z|["'\[{])""")
_SUIT = "(?:club|diamond|heart|spade)s?"
_OTHER_CARDS = {
    "spelled out": re.compile(rf"\b\w{{1,5}}[ _-](?:of[ _-])?{_SUIT}\b", re.IGNORECASE),
    "written suit first": re.compile(r"(?:\b[cdhs]|[♣♦♥♠])-?(?:1[0-3]|0?[1-9]|[atjqk])\b", re.IGNORECASE),
    "written with a number for each rank": re.compile(r"\b(?:1[0-3]|0?[1-9])[cdhs]\b", re.IGNORECASE),
    "pictures": re.compile("[\U0001f0a1-\U0001f0de]"),
}
_DIGITS = re.compile(r"[0-9][0-9\s]*")
_SHOOTME_DIGITS = 156
_PART_OF_A_DECK, _MOST_OF_A_DECK = 7, 40


class _Line(NamedTuple):
    number: int
    text: str

    @property
    def content(self) -> str:
        """Without a comment at its end."""
        return _COMMENT.split(self.text, maxsplit=1)[0].strip()


def read_tables(text: str) -> Iterator[tuple[int, Table]]:
    """Each deal or position, after the number of the line on which it begins."""
    lines = _lines_of(text)
    if not lines:
        raise InvalidInput("There is no deal here, only blank lines or comments.")
    if form := _unread_form(lines):
        raise InvalidInput(f"{form}, which cannot be read. Give a PySol board, or 52 cards such as AS 10H.")
    while lines:
        number = lines[0].number
        try:
            tables = _take_tables(lines)
        except InvalidInput as fault:
            raise InvalidInput(f"The deal at line {number}: {fault}") from None
        for table in tables:
            yield number, table


def read_table(text: str) -> Table:
    """The one deal or position that a text holds."""
    tables = read_tables(text)
    _, table = next(tables)
    if second := next(tables, None):
        raise InvalidInput(f"A second deal begins at line {second[0]}. Give one at a time.")
    return table


def read_deal(text: str) -> Deal:
    """The one new deal that a text holds."""
    if not (deal := read_table(text).deal):
        raise InvalidInput("This is a position part of the way through. It can be solved, but a game needs a new deal.")
    return deal


def looks_like_deal(text: str) -> bool:
    """Whether a text is plainly meant as a deal, even a faulty one."""
    numbered = _lines_of(text)
    lines = [line.text for line in numbered]
    cards, pieces = sum(map(_count_cards, lines)), sum(len(_pieces(line)) for line in lines)
    return (
        any((label_of(line) == "talon" or is_pile(line)) and _count_cards(line) > 1 for line in lines)
        or any(re.search(r'"tableau( piles)?"\s*:|[0-9]{150}', line, re.IGNORECASE) for line in lines)
        or (bool(lines) and all(re.fullmatch(r"game:\s*[0-9]+", line, re.IGNORECASE) for line in lines))
        or cards >= max(_PART_OF_A_DECK, pieces // 2)
        or (cards >= _MOST_OF_A_DECK and len({*re.findall(r"\w+", text.upper())} & {*NAMES}) >= _MOST_OF_A_DECK)
        or bool(lines and _JSON.match(lines[0]))
        or _unread_form(numbered) is not None
    )


def _lines_of(text: str) -> deque[_Line]:
    lines = (_Line(number, line.strip()) for number, line in enumerate(text.translate(_PLAIN).splitlines(), start=1))
    return deque(line for line in lines if line.content and not _DRAW_COUNT.match(line.content))


def _count_cards(line: str) -> int:
    return sum(len(cards_in(word)) for word in _pieces(line))


def _pieces(line: str) -> list[str]:
    return re.findall(r"(?:[^\W_]|[♠-♧\ufe0f])+", line)


def _unread_form(lines: Sequence[_Line]) -> str | None:
    """The name of a form in which deals are written, and which is not one of those that are read."""
    text = "\n".join(line.content for line in lines)
    if markup := next((name for name, form in _MARKUP.items() if form.search(text)), None):
        return f"This is {markup}"
    cards, pieces = _count_cards(text), len(_pieces(text))
    for name, form in _OTHER_CARDS.items():
        found = form.findall(text)
        if len(set(found)) >= _MOST_OF_A_DECK and len(found) > max(cards, pieces // 4):
            return f"These cards are {name}"
    return None


def _take_tables(lines: deque[_Line]) -> list[Table]:
    """Read what begins on the first line, and remove the lines that it fills."""
    first = lines[0].content
    if first[0] in "{[":
        return _take_json(lines)
    if label_of(first) or is_pile(first):
        return [_take_board(lines)]
    if game := _SHOOTME_GAME.fullmatch(first):
        lines.popleft()
        return [Table.from_deck(deal_for_number("shootme", game[1]).deck)]
    if _DIGITS.fullmatch(first):
        return [_take_digits(lines)]
    if _count_cards(first):
        return [_take_cards(lines)]
    raise InvalidInput(
        f"{quoted(first)} does not begin a PySol board, a Solvitaire deal, a ShootMe string or a list of 52 cards. "
        "Put # before a comment."
    )


def _take_json(lines: deque[_Line]) -> list[Table]:
    taken: list[_Line] = []
    depth = 0
    while lines and (depth > 0 or not taken):
        taken.append(lines.popleft())
        outside_strings = re.sub(r'"(?:[^"\\]|\\.)*"?', "", taken[-1].text)
        depth += sum(map(outside_strings.count, "{[")) - sum(map(outside_strings.count, "}]"))
    source = "\n".join(line.text for line in taken)
    try:
        document, end = json.JSONDecoder().raw_decode(source)
    except json.JSONDecodeError as fault:
        raise InvalidInput(f"The JSON breaks at line {taken[fault.lineno - 1].number}: {fault.msg}.") from None
    except (ValueError, RecursionError):
        raise InvalidInput("The JSON is nested too deeply, or has too long a number.") from None
    if (rest := _Line(taken[-1].number, source[end:].lstrip(", \t"))).content:
        lines.appendleft(rest)
    return read_document(document)


def _take_board(lines: deque[_Line]) -> Table:
    taken: list[str] = []
    labels: list[str] = []
    while lines:
        line = lines[0].content
        label = label_of(line)
        has_all_piles = len(taken) - len(labels) == 7
        if label in labels or (has_all_piles and (label is None or (label == "talon" and not is_pile(taken[0])))):
            break
        labels += [label] if label else []
        taken.append(lines.popleft().content)
    return read_board(taken)


def _take_digits(lines: deque[_Line]) -> Table:
    """A string that a mail program has wrapped goes on in the lines after."""
    digits = ""
    while lines and _DIGITS.fullmatch(lines[0].content):
        more = "".join(lines[0].content.split())
        if digits and len(digits + more) > _SHOOTME_DIGITS:
            break
        digits += more
        lines.popleft()
    if len(digits) < 3 * _MOST_OF_A_DECK:
        raise InvalidInput(
            f"A ShootMe string has {_SHOOTME_DIGITS} digits, and this has {len(digits)}. "
            "A game number must be given as a number, with its program."
        )
    return read_shootme(digits)


def _take_cards(lines: deque[_Line]) -> Table:
    cards = b""
    while lines and len(cards) < 52 and not label_of(lines[0].content) and _count_cards(lines[0].content):
        more = read_cards(lines[0].content)
        if len(cards) >= _MOST_OF_A_DECK <= len(more):
            break
        cards += more
        lines.popleft()
    return Table.from_deck(cards)
