"""Where `klondike solve` gets its deals."""

import csv
import re
from collections.abc import Iterator
from typing import Any, BinaryIO, NamedTuple

from klondike.engine import Deal, Game, InvalidInput, Rules
from klondike.engine.cards import NAMES
from klondike.engine.deals import clean_seed
from klondike.imports import Table, deal_for_number, looks_like_deal, read_tables
from klondike.imports.decoding import text_of
from klondike.imports.seeds import check_not_rewritten

_HEADINGS = ("seed", "seeds")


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
    text = text_of(file.read())
    if looks_like_deal(text):
        raise InvalidInput("This looks like a deal, not a list of seeds. Read it with --deal FILE, or --deal -.")
    deals, faults = [], []
    for number, seed in _seeds_in(text):
        try:
            check_not_rewritten(seed, "give it with --seed")
            deals.append(from_seed(seed, rules))
        except InvalidInput as fault:
            faults.append(f"Line {number}: {fault}")
    if faults:
        raise InvalidInput("\n".join(faults))
    return deals


def _seeds_in(text: str) -> Iterator[tuple[int, str]]:
    """Each line, after its number. Under a header, as a spreadsheet saves one, it is the cell of the column `seed`."""
    numbered = enumerate(re.split("\r\n|\r|\n", text), start=1)
    lines = [(number, line) for number, line in numbered if line.strip("\t\v\f ")]
    first = lines[0][1].lower() if lines else ""
    headings = [heading.strip('" ') for heading in re.split("[,;\t]", first)]
    column = next((place for place, heading in enumerate(headings) if heading in _HEADINGS), None)
    if column is None:
        yield from ((number, line.strip("\t\v\f ")) for number, line in lines)
        return
    delimiter = next((one for one in ",;\t" if one in first), "\t")
    for number, line in lines[1:]:
        try:
            cells = next(csv.reader([line], delimiter=delimiter, strict=True))
        except csv.Error:
            raise InvalidInput(f"Line {number}: A cell is too long, or its quotes do not close.") from None
        if any(map(str.strip, cells)):
            yield number, "".join(cells[column : column + 1]).strip("\t\v\f ")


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
        for place, (_, table) in enumerate(read_tables(text_of(file.read())), start=1):
            table.game(rules)  # refused now, before any work, if the rules rule it out
            deals.append(NamedDeal(f"{name}#{place}", rules, table))
    except InvalidInput as fault:
        raise InvalidInput(f"{name}: {fault}") from None
    return deals
