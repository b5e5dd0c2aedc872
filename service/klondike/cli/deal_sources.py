"""Where `klondike solve` gets its deals."""

import codecs
import re
from typing import Any, BinaryIO, NamedTuple

from klondike.engine import Deal, Game, InvalidInput, Rules
from klondike.engine.cards import NAMES
from klondike.engine.deals import clean_seed
from klondike.imports import Table, deal_for_number, looks_like_deal, read_tables


class NamedDeal(NamedTuple):
    name: str
    rules: Rules
    table: Table | None = None  # None where the name is a seed

    def game(self) -> Game:
        return self.table.game(self.rules) if self.table else Game.start(Deal.from_seed(self.name), self.rules)

    def as_json(self) -> dict[str, Any]:
        if not self.table:
            return {"seed": self.name, "rules": self.rules.as_json()}
        deck = {"deck": [NAMES[card] for card in deal.deck]} if (deal := self.table.deal) else {}
        return {"source": self.name, **deck, "rules": self.rules.as_json()}


def from_seed(seed: str, rules: Rules) -> NamedDeal:
    return NamedDeal(clean_seed(seed), rules)


def from_seeds_file(file: BinaryIO, rules: Rules) -> list[NamedDeal]:
    text = _text_of(file, "The seeds are")
    if looks_like_deal(text):
        raise InvalidInput("This looks like a deal, not a list of seeds. Read it with --deal FILE, or --deal -.")
    deals = []
    for number, line in enumerate(re.split("\r\n|\r|\n", text), start=1):
        try:
            if line.strip("\t\v\f "):
                deals.append(from_seed(line, rules))
        except InvalidInput as fault:
            raise InvalidInput(f"Line {number}: {fault}") from None
    return deals


def from_number(text: str, rules: Rules) -> NamedDeal:
    program, colon, value = text.partition(":")
    if not colon:
        raise InvalidInput("--number takes a program and a number, such as pysolfc:12345.")
    return NamedDeal(text, rules, Table.from_deck(deal_for_number(program, value).deck))


def from_deal_file(file: BinaryIO, rules: Rules) -> list[NamedDeal]:
    """Each deal is named after the file and its place there, from 1."""
    name = getattr(file, "name", "<stdin>")
    deals = []
    try:
        for place, (_, table) in enumerate(read_tables(_text_of(file, "The file is")), start=1):
            table.game(rules)  # refused now, before any work, if the rules rule it out
            deals.append(NamedDeal(f"{name}#{place}", rules, table))
    except InvalidInput as fault:
        raise InvalidInput(f"{name}: {fault}") from None
    return deals


def _text_of(file: BinaryIO, subject: str) -> str:
    data = file.read()
    try:
        return data.decode("utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig")
    except UnicodeDecodeError:
        raise InvalidInput(f"{subject} not UTF-8 text.") from None
