"""Writing rows as an Excel workbook, in which text stays text and times are times."""

import io
from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta
from typing import Any

from klondike.infra.core.slices import in_slices, let_others_run

_ROWS_OF_A_SHEET = 1_048_575  # under its header
_NUMBER_FORMATS = {str: "@", date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm:ss", timedelta: "[h]:mm:ss.000"}
_WIDE_TEXT = ("player_id", "name", "subject", "title", "goal", "seed", "deck")


class _PausingFile(io.BytesIO):
    """Compressing a large workbook is one long call, which writes as it goes."""

    def write(self, data: Any) -> int:
        let_others_run()
        return super().write(data)


def workbook_bytes(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> bytes:
    import xlsxwriter  # Few workers ever write one.

    file = _PausingFile()
    with xlsxwriter.Workbook(file, {"constant_memory": True, "remove_timezone": True}) as workbook:
        formats = {kind: workbook.add_format({"num_format": form}) for kind, form in _NUMBER_FORMATS.items()}
        bold = workbook.add_format({"bold": True})

        def new_sheet() -> Any:
            sheet = workbook.add_worksheet()
            for place, name in enumerate(header):
                # What is typed into an empty cell of these stays text too.
                width, style = (28, formats[str]) if name in _WIDE_TEXT else (max(12, len(name) + 4), None)
                sheet.set_column(place, place, width, style)
            sheet.write_row(0, 0, header, bold)
            sheet.freeze_panes(1, 0)
            return sheet

        sheet, line = new_sheet(), 0
        for row in in_slices(rows):
            sheet, line = (new_sheet(), 1) if line == _ROWS_OF_A_SHEET else (sheet, line + 1)
            for place, value in enumerate(row):
                _write(sheet, line, place, value, formats.get(type(value)))
    return file.getvalue()


def _write(sheet: Any, line: int, place: int, value: Any, style: Any) -> None:
    if not isinstance(value, str):
        sheet.write(line, place, value, style)
    elif value.startswith("<r>"):  # XlsxWriter would take it for its own markup, and not escape it.
        sheet.write_rich_string(line, place, *value[:2], value[2:], style)
    else:
        sheet.write_string(line, place, value.encode(errors="replace").decode(), style)
