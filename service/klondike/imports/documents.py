"""The JSON formats: a Solvitaire deal, this service's own game, and an array of cards."""

from contextlib import suppress
from typing import Any

from ..engine import InvalidInput
from ..engine.cards import parse_card
from ..engine.rules import MAX_PASSES
from .tables import DEALT_DOWN, Table, check_each_card_once, has_dealt_sizes

_LONGEST_LIST = 104


def read_document(document: Any) -> list[Table]:
    """An array may hold several deals."""
    if isinstance(document, list) and document and all(isinstance(item, dict | list) for item in document):
        tables = []
        for number, item in enumerate(document, start=1):
            try:
                tables.append(_read_one(item))
            except InvalidInput as fault:
                raise InvalidInput(f"Deal {number} of the array: {fault}") from None
        return tables
    return [_read_one(document)]


def _read_one(document: Any) -> Table:
    if isinstance(document, list):
        return Table.from_deck(_cards(document, "The deck"))
    fields = _lower_keys(document)
    if "tableau piles" in fields:
        return _read_solvitaire(fields)
    if "tableau" in fields:
        return read_position(fields)
    if "deck" in fields:
        return Table.from_deck(_cards(fields["deck"], "deck"))
    raise InvalidInput('A deal in JSON has "tableau piles", "tableau" or "deck".')


def _lower_keys(fields: dict[str, Any]) -> dict[str, Any]:
    return {name.lower(): value for name, value in fields.items()}


def read_position(position: Any) -> Table:
    """Read the fields of a `thoughtful` game that say where its cards lie. Any others are passed over."""
    piles = position.get("tableau") if isinstance(position, dict) else None
    if not isinstance(piles, list) or not all(isinstance(pile, dict) for pile in piles):
        raise InvalidInput('A position has a tableau of 7 piles, each such as {"down": ["4S"], "up": ["9H", "8C"]}.')
    piles = [_lower_keys(pile) for pile in piles]
    down = [_cards(pile.get("down"), f"Pile {number}") for number, pile in enumerate(piles, start=1)]
    up = [_cards(pile.get("up"), f"Pile {number}") for number, pile in enumerate(piles, start=1)]
    pass_number = 1 if position.get("pass") is None else position["pass"]
    if type(pass_number) is not int or pass_number < 1:
        raise InvalidInput("pass must be a whole number, from 1.")
    return Table(
        tuple(hidden + shown for hidden, shown in zip(down, up, strict=True)),
        tuple(map(len, down)),
        _cards(position.get("stock"), "stock")[::-1],
        _cards(position.get("waste"), "waste"),
        _foundations(position.get("foundations")),
        min(pass_number, MAX_PASSES + 1),  # any later pass is past every limit too
    )


def _read_solvitaire(fields: dict[str, Any]) -> Table:
    written = fields["tableau piles"]
    if not isinstance(written, list):
        raise InvalidInput('"tableau piles" must be an array of 7 arrays of cards.')
    piles = tuple(_cards(pile, f"Pile {number}") for number, pile in enumerate(written, start=1))
    stock, waste = _cards(fields.get("stock"), "stock")[::-1], _cards(fields.get("waste"), "waste")
    home = _foundations(fields.get("foundations"))
    check_each_card_once(b"".join([*piles, stock, waste, home]))
    lower_case = [[name != name.upper() for name in pile or ()] for pile in written]
    down = tuple(map(sum, lower_case))
    marks_are_sound = all(marks == sorted(marks, reverse=True) for marks in lower_case)
    if has_dealt_sizes(piles, stock):
        # In a new deal the case is only spelling, unless it marks one of the rare positions with the same sizes.
        if marks_are_sound:
            with suppress(InvalidInput):
                return Table(piles, down, stock)
        return Table(piles, DEALT_DOWN, stock)
    try:
        if not marks_are_sound:
            raise InvalidInput("A face-down card lies on a face-up one.")
        return Table(piles, down, stock, waste, home)
    except InvalidInput as fault:
        raise InvalidInput(f"{fault} (This is not a new deal, so lower case marks the face-down cards.)") from None


def _foundations(value: Any) -> bytes:
    """By suit, as an array of piles, or as one array."""
    piles = list(value.values()) if isinstance(value, dict) else value
    if isinstance(piles, list) and all(isinstance(pile, list) for pile in piles):
        piles = [card for pile in piles for card in pile]
    return _cards(piles, "foundations")


def _cards(value: Any, where: str) -> bytes:
    if value is None:
        return b""
    if isinstance(value, list) and None in value:
        raise InvalidInput(f"{where} has a hidden card. Every card must be named, as in a thoughtful game.")
    if not isinstance(value, list) or len(value) > _LONGEST_LIST or not all(isinstance(card, str) for card in value):
        raise InvalidInput(f'{where} must be an array of cards, such as ["JS", "10H"].')
    return bytes(map(parse_card, value))
