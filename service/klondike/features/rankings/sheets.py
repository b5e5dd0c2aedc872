"""Leaderboards and standings as CSV."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias
from urllib.parse import urlencode

from .ranking import Ranking, RankRange, Selection, read_page

MEDIA_TYPE = "text/csv; charset=utf-8"
# Once nobody can enter, a file is taken for the result. While it may still change, its name ends with this.
PROVISIONAL = "-provisional"
# A spreadsheet runs a cell that begins like this. Where the list separator is a semicolon, one begins a cell too.
_FORMULA = re.compile(r'(^|[;\r\n])(?=[\s"]*[-=+@＝＋－＠])')

Entries: TypeAlias = Iterable[Mapping[str, Any]]


class Sheet(NamedTuple):
    name: str
    body: bytes | Iterator[bytes]
    total: int
    rows: range  # their ranks

    def headers(self, parameters: Mapping[str, str]) -> list[tuple[str, str]]:
        """A row that said so would break programs, so a sheet that is not whole says it here, and in its name."""
        rows, headers = self.rows, [("X-Total-Count", str(self.total))]
        part = "" if len(rows) >= self.total else f"-rows-{rows.start}-to-{rows.stop - 1}-of-{self.total}"
        headers.append(("Content-Disposition", f'attachment; filename="{self.name}{part}.csv"'))
        if rows.stop <= self.total:
            following = {name: value for name, value in parameters.items() if name != "around"}
            headers.append(("Link", f'<?{urlencode(following | {"offset": rows.stop - 1})}>; rel="next"'))
        return headers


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
    if for_organiser and not query.keys() & {"limit", "offset"}:
        total, ranges = ranking.whole()
        return Sheet(name, csv_chunks(columns, map(entries_of, ranges)), total, range(1, total + 1))
    page = read_page(ranking, query, own_member)
    body = b"".join(csv_chunks(columns, map(entries_of, page.ranks.pieces())))
    return Sheet(name, body, page.total, range(page.ranks.first_rank, page.last_rank + 1))


def csv_chunks(columns: Sequence[str], ranges: Iterable[Entries]) -> Iterator[bytes]:
    # Without the byte order mark, Excel misreads names in other scripts.
    yield _lines([["rank", "player_id", "name", *columns]]).encode("utf-8-sig")
    for entries in ranges:
        rows = ([one["rank"], one["player"]["id"], one["player"]["name"], *map(one.get, columns)] for one in entries)
        yield _lines(rows).encode(errors="replace")


def _lines(rows: Iterable[Sequence[Any]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: Any) -> Any:
    if isinstance(value, bool):
        return str(value).lower()
    return _FORMULA.sub(r"\1'", value) if isinstance(value, str) else value
