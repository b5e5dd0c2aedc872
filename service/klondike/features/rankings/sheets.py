"""Leaderboards, standings and plans as files for a spreadsheet: CSVs and workbooks."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple, TypeAlias
from urllib.parse import quote, urlencode

from .ranking import Ranking, RankRange, Selection, read_page
from .workbooks import workbook_bytes

MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
# Once nobody can enter, a file is taken for the result. While it may still change, its name ends with this.
PROVISIONAL = "-provisional"
# A spreadsheet runs a cell that begins like this. Where the list separator is a semicolon, one begins a cell too.
_CELL_START, _FORMULA_AHEAD = r"(^|[;\r\n])", r'(?=[\s"]*[-=+@＝＋－＠])'
_FORMULA, _GUARDED_FORMULA = re.compile(_CELL_START + _FORMULA_AHEAD), re.compile(f"{_CELL_START}'{_FORMULA_AHEAD}")
_FIRST_COLUMNS = ("rank", "player_id", "name")
# The columns that a workbook holds as times: each one's heading there, and its value.
_TIMES: dict[str, tuple[str, Callable[[Any], Any]]] = {
    "elapsed_ms": ("elapsed", lambda ms: timedelta(milliseconds=ms)),
    "finished_at": ("finished_at (UTC)", datetime.fromisoformat),
}

Entries: TypeAlias = Iterable[Mapping[str, Any]]


class Sheet(NamedTuple):
    name: str
    format: str
    body: bytes | Iterator[bytes]
    total: int
    rows: range  # their ranks

    @property
    def media_type(self) -> str:
        return MEDIA_TYPES[self.format]

    def headers(self, parameters: Mapping[str, str]) -> list[tuple[str, str]]:
        """A row that said so would break programs, so a sheet that is not whole says it here, and in its name."""
        rows, headers = self.rows, [("X-Total-Count", str(self.total))]
        part = "" if len(rows) >= self.total else f"-rows-{rows.start}-to-{rows.stop - 1}-of-{self.total}"
        headers.append(("Content-Disposition", _attachment(f"{self.name}{part}.{self.format}")))
        if rows.stop <= self.total:
            following = {name: value for name, value in parameters.items() if name != "around"}
            headers.append(("Link", f'<?{urlencode(following | {"offset": rows.stop - 1})}>; rel="next"'))
        return headers


def is_asked_for(query: Mapping[str, Any]) -> bool:
    return query.get("format") in MEDIA_TYPES


def file_name(*parts: str) -> str:
    """Of words alone, so that any title will do."""
    return "-".join(re.findall(r"\w+", " ".join(part[:60] for part in parts)))


def _attachment(name: str) -> str:
    return f'attachment; filename="{name}"' if name.isascii() else f"attachment; filename*=UTF-8''{quote(name)}"


def read_sheet(
    name: str,
    ranking: Ranking | Selection,
    entries_of: Callable[[RankRange], Entries],
    columns: Sequence[str],
    query: Mapping[str, Any],
    own_member: str | None,
    *,
    for_organiser: bool,
) -> Sheet:
    """The organiser gets every row, unless they ask for a page."""
    file_format = query["format"]
    chunks = csv_chunks if file_format == "csv" else _workbook_chunks
    if for_organiser and not query.keys() & {"limit", "offset"}:
        total, ranges = ranking.whole()
        return Sheet(name, file_format, chunks(columns, map(entries_of, ranges)), total, range(1, total + 1))
    page = read_page(ranking, query, own_member)
    body = b"".join(chunks(columns, map(entries_of, page.ranks.pieces())))
    return Sheet(name, file_format, body, page.total, range(page.ranks.first_rank, page.last_rank + 1))


def sheet_of(name: str, file_format: str, header: Sequence[str], rows: Sequence[Sequence[Any]]) -> Sheet:
    """For rows that are no ranking."""
    body = _lines([header, *rows]).encode("utf-8-sig") if file_format == "csv" else workbook_bytes(header, rows)
    return Sheet(name, file_format, body, len(rows), range(1, len(rows) + 1))


def csv_chunks(columns: Sequence[str], ranges: Iterable[Entries]) -> Iterator[bytes]:
    # Without the byte order mark, Excel misreads names in other scripts.
    yield _lines([[*_FIRST_COLUMNS, *columns]]).encode("utf-8-sig")
    for entries in ranges:
        yield _lines([*_first_cells(one), *map(one.get, columns)] for one in entries).encode(errors="replace")


def _workbook_chunks(columns: Sequence[str], ranges: Iterable[Entries]) -> Iterator[bytes]:
    def cell(entry: Mapping[str, Any], column: str) -> Any:
        return _TIMES[column][1](entry[column]) if column in _TIMES else entry.get(column)

    header = [*_FIRST_COLUMNS, *(_TIMES[column][0] if column in _TIMES else column for column in columns)]
    rows = ([*_first_cells(one), *(cell(one, column) for column in columns)] for entries in ranges for one in entries)
    yield workbook_bytes(header, rows)


def _first_cells(entry: Mapping[str, Any]) -> tuple[int, str, str]:
    return entry["rank"], entry["player"]["id"], entry["player"]["name"]


def unguarded(cell: str) -> str:
    """A CSV's cell without the apostrophes that kept it from being run."""
    return _GUARDED_FORMULA.sub(r"\1", cell)


def _lines(rows: Iterable[Sequence[Any]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: Any) -> Any:
    if isinstance(value, bool):
        return str(value).lower()
    return _FORMULA.sub(r"\1'", value) if isinstance(value, str) else value
