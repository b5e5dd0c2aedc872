"""A program that reads a workbook from standard input, and prints the rows of its visible sheets as JSON.

A small workbook can ask its reader for gigabytes, by compression or by one far-off cell. So no worker reads one itself.
"""

import io
import json
import resource
import sys
import zipfile
from datetime import date, datetime, time

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

_MOST_MEMORY = 256 * 2**20
_EXACT_DIGITS = 15


def _with_errors_as_text(data: bytes) -> io.BytesIO:
    """Calamine gives a failed formula as an empty cell, which would pass for one that was left blank."""
    if not data.startswith(b"PK"):
        return io.BytesIO(data)
    changed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(changed, "w") as new:
        for name in old.namelist():
            part = old.read(name)
            new.writestr(name, part.replace(b' t="e"', b' t="str"') if name.startswith("xl/worksheets/") else part)
    changed.seek(0)
    return changed


def _as_text(value: object) -> str:
    """As a spreadsheet would save it in a CSV, so that one reader serves both."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return f"{value:.{_EXACT_DIGITS}G}"
    if isinstance(value, datetime) and value.time() != time():
        return f"{value:%d-%b-%Y %H:%M:%S}"
    return f"{value:%d-%b-%Y}" if isinstance(value, date) else str(value)


def main() -> None:
    if sys.platform == "linux":  # macOS refuses this limit, and is left with the one on time.
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    workbook = CalamineWorkbook.from_filelike(_with_errors_as_text(sys.stdin.buffer.read()))
    sheets = {}
    for about in workbook.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            rows = workbook.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
            filled = ([(place, _as_text(cell)) for place, cell in enumerate(row) if cell != ""] for row in rows)
            sheets[about.name] = [(number, cells) for number, cells in enumerate(filled, start=1) if cells]
    printed = json.dumps(sheets)
    if len(printed) > int(sys.argv[1]):
        raise MemoryError
    print(printed)


if __name__ == "__main__":
    main()
