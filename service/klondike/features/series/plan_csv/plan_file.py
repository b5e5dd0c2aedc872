"""A series' planned days, read from a workbook or a CSV. It stores nothing, so a bad file changes nothing."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from itertools import islice
from typing import Any, NamedTuple

from klondike.engine import VARIANTS, Conditions, Goal, InvalidInput, rules_for
from klondike.engine.conditions import MAX_MOVE_LIMIT, MAX_UNDO_LIMIT, SCOUTINGS
from klondike.engine.errors import quoted
from klondike.engine.rules import MAX_PASSES, SCORINGS
from klondike.imports.decoding import text_of
from klondike.infra.core.slices import in_slices

from ...games.grants import MAX_HINT_LIMIT
from . import plan_cells as cells
from .goal_text import read_goal
from .plan_cells import DateOrder
from .workbooks import is_workbook, read_sheets

MAX_BYTES = 350_000  # In base64, this fits in the body of a request.
MOST_DAYS = 400
MOST_FAULTS = 100
_MOST_ROWS = 1000  # with titles and repeated headers
_TOO_LONG = f"A file can plan at most {MOST_DAYS} days."

_FIELDS: dict[str, Callable[[str], Any]] = {
    "title": cells.read_title,
    "seed": cells.read_seed,
    "deck": cells.read_deck,
    "variant": cells.choice(VARIANTS),
    "difficulty": cells.choice(("easy", "medium", "hard"), or_none="any"),
    "winnable": cells.read_flag,
    "goal": lambda text: read_goal(text).as_json(),
    "move_limit": cells.whole(1, MAX_MOVE_LIMIT, or_unlimited=True),
    "scouting": cells.choice(SCOUTINGS),
    "rank_by": cells.choice(("time", "moves", "score")),
    "attempts": cells.whole(1, 100),
    "time_limit_seconds": cells.whole(1, 7 * 86_400),
    "hints": cells.read_flag,
    "hint_limit": cells.whole(0, MAX_HINT_LIMIT, or_unlimited=True),
    "undo_limit": cells.whole(0, MAX_UNDO_LIMIT, or_unlimited=True),
    "peek": cells.read_flag,
    "guests": cells.read_flag,
    "rank_suspect": cells.read_flag,
}
_RULES: dict[str, Callable[[str], Any]] = {
    "draw": cells.whole(1, 3),
    "passes": cells.whole(1, MAX_PASSES, or_unlimited=True),
    "scoring": cells.choice(SCORINGS),
    **dict.fromkeys(("reshuffle", "blind_draw", "partial_runs", "take_back", "thoughtful", "undo"), cells.read_flag),
}
TERMS = (*_FIELDS, *_RULES)
_FOR_THE_EDITOR = ("day", "weekday", "note", "notes", "comment", "comments", "remarks")
_COLUMNS = {cells.plain(name): name for name in ("date", *_FIELDS, *_RULES, *_FOR_THE_EDITOR)}
_FORMULA_ERROR = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|ERROR!)")


class PlanRow(NamedTuple):
    line: int
    date: date
    body: dict[str, Any]  # for PUT /v1/series/{name}/days/{date}; an empty cell gives no field


class Fault(NamedTuple):
    line: int
    detail: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.detail}"


class BadPlan(Exception):
    def __init__(self, *faults: Fault) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


class _SheetRow(NamedTuple):
    """Both are by place in the row, and leave out empty cells, with which a spreadsheet may pad it."""

    line: int
    cells: dict[int, str]
    columns: dict[int, str]  # if this is the header, what its cells name


def read_plan(data: bytes, date_order: DateOrder | None = None) -> list[PlanRow]:
    """The days in order of date, or else raise `BadPlan` with the faults. Past `MOST_FAULTS`, a last one says so."""
    above, header, rows = _table(data)
    faults = list(islice(_header_faults(header, above), MOST_FAULTS + 1))
    date_place = next(place for place, column in header.columns.items() if column == "date")
    date_order = date_order or cells.order_shown_by(row.cells.get(date_place, "") for row in in_slices(rows))
    days: dict[date, PlanRow] = {}
    for row in in_slices(rows):
        if len(faults) > MOST_FAULTS:
            break
        if row.columns == header.columns:
            continue
        day, body, details = _read_row(row, header, date_place, date_order)
        if day in days:
            details.append(f"{day} is already planned on line {days[day].line}.")
        elif day:
            days[day] = PlanRow(row.line, day, body)
        faults += [Fault(row.line, detail) for detail in details]
        if len(days) > MOST_DAYS:
            faults.append(Fault(row.line, _TOO_LONG))
            break
    if len(faults) > MOST_FAULTS:
        faults[MOST_FAULTS:] = [Fault(faults[MOST_FAULTS].line, "More faults follow. Correct those above first.")]
    if faults or not days:
        raise BadPlan(*faults or [Fault(header.line, "No day follows the header.")])
    return [days[day] for day in sorted(days)]


def _table(data: bytes) -> tuple[list[_SheetRow], _SheetRow, list[_SheetRow]]:
    """The rows above the header, the header and the rest."""
    if len(data) > MAX_BYTES:
        raise BadPlan(Fault(1, f"The file is over {MAX_BYTES:,} bytes, which is too large for a plan."))
    try:
        rows = _workbook_table(data) if is_workbook(data) else _csv_table(text_of(data))
    except InvalidInput as fault:
        raise BadPlan(Fault(1, str(fault))) from None
    if (header := _header_in(rows)) is None:
        raise BadPlan(Fault(1, "No row is a header with a column called date, such as: date,title,goal"))
    if len(rows) > _MOST_ROWS:
        raise BadPlan(Fault(rows[-1].line, f"There are over {_MOST_ROWS:,} rows. {_TOO_LONG}"))
    place = rows.index(header)
    return rows[:place], header, rows[place + 1 :]


def _header_in(rows: Iterable[_SheetRow]) -> _SheetRow | None:
    """The first of the rows that name the most columns."""
    return max((row for row in rows if "date" in row.columns.values()), key=_merit, default=None)


def _merit(header: _SheetRow) -> tuple[int, int]:
    return len(header.columns), -header.line


def _workbook_table(data: bytes) -> list[_SheetRow]:
    plans = {}
    for name, sheet in in_slices(read_sheets(data).items()):
        rows = list(islice((row for line, raw in in_slices(sheet) for row in _unless_empty(line, raw)), _MOST_ROWS + 1))
        if _header_in(rows):
            plans[name] = rows
    if len(plans) > 1:
        first, second, *_ = map(quoted, plans)
        raise InvalidInput(f"The sheets {first} and {second} both have a date column. Hide all but the one to plan.")
    return next(iter(plans.values()), [])


def _csv_table(text: str) -> list[_SheetRow]:
    """The separator is the one that gives the best header."""
    headers = {one: _header_in(islice(_csv_rows(text, one, strict=False), _MOST_ROWS)) for one in ",;\t|"}
    merits = {delimiter: _merit(header) for delimiter, header in headers.items() if header}
    if not merits:
        return []
    return list(islice(_csv_rows(text, max(merits, key=merits.__getitem__), strict=True), _MOST_ROWS + 1))


def _csv_rows(text: str, delimiter: str, *, strict: bool) -> Iterator[_SheetRow]:
    """The rows that hold anything, each with the line on which it begins."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for row in in_slices(reader):
            yield from _unless_empty(line, enumerate(row))
            line = reader.line_num + 1
    except csv.Error:
        detail = "A quoted cell does not end at a separator. Close its quotes, and double any quote inside it."
        raise BadPlan(Fault(line, detail)) from None


def _unless_empty(line: int, row: Iterable[tuple[int, str]]) -> Iterator[_SheetRow]:
    if filled := {place: stripped for place, cell in row if (stripped := cell.strip())}:
        named = ((place, _COLUMNS.get(cells.plain(cell))) for place, cell in in_slices(filled.items()))
        yield _SheetRow(line, filled, {place: column for place, column in named if column})


def _header_faults(header: _SheetRow, above: list[_SheetRow]) -> Iterator[Fault]:
    for row in in_slices(above):
        if len(row.cells) > 1 and cells.is_date(row.cells.get(0, "")):
            yield Fault(row.line, f"This day is above the header, which is on line {header.line}. Move it below.")
    for place, cell in header.cells.items():
        if place not in header.columns:
            known = ", ".join(["date", *_FIELDS, *_RULES, "notes"])
            yield Fault(header.line, f"{quoted(cell)} is not a column. Choose from {known}.")
    for column, count in Counter(header.columns.values()).items():
        if count > 1 and column not in _FOR_THE_EDITOR:
            yield Fault(header.line, f"There are {count} columns called {column}.")


def _read_row(
    row: _SheetRow, header: _SheetRow, date_place: int, date_order: DateOrder | None
) -> tuple[date | None, dict[str, Any], list[str]]:
    """The row's date, its body and what is wrong with it."""
    readers = {"date": lambda text: cells.read_date(text, date_order), **_FIELDS, **_RULES}
    filled = {place: cell for place, cell in row.cells.items() if cell.lower() not in cells.BLANKS}
    values: dict[str, Any] = {}
    details = [] if date_place in filled else ["The row has no date."]
    for place, cell in in_slices(filled.items()):
        if place not in header.cells:
            details.append(f"{quoted(cell)} is under no heading. A cell that holds the separator needs quotes.")
        elif (column := header.columns.get(place)) and column in readers:
            try:
                if _FORMULA_ERROR.fullmatch(cell):
                    raise InvalidInput(f"The spreadsheet's formula failed with {cell}.")
                values[column] = readers[column](cell)
            except InvalidInput as fault:
                details.append(f"{column}: {fault}")
    body = {name: values[name] for name in _FIELDS if name in values}
    if rules := {name: values[name] for name in _RULES if name in values}:
        body["rules"] = rules
    return values.get("date"), body, [*details, *_contradictions(body)]


def _contradictions(body: dict[str, Any]) -> Iterator[str]:
    """Those that need no knowledge of the series."""
    if "seed" in body and "deck" in body:
        yield "Give a seed or a deck, not both."
    if body.get("difficulty") and ("seed" in body or "deck" in body):
        yield "A difficulty asks the service to choose the deal, so leave out either it or the seed or deck."
    if body.get("difficulty") and body.get("winnable") is False:
        yield "Only a winnable deal has a difficulty."
    if "variant" in body:
        try:
            rules = rules_for(body["variant"], **body.get("rules", {}))
            Conditions(Goal.from_json(body.get("goal", {"type": "win"}))).check(rules)
        except InvalidInput as fault:
            yield str(fault)
        else:
            if body.get("rank_by") == "score" and rules.scoring == "none":
                yield "Ranking by score needs a variant, or rules, with a scoring system."
