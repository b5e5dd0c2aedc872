"""Reading a workbook, within bounds on time and memory."""

import json
import subprocess
import sys
import threading
from pathlib import Path
from typing import TypeAlias

from klondike.engine import InvalidInput

# A row's number, and the place and text of each cell that is not empty.
Row: TypeAlias = tuple[int, list[tuple[int, str]]]

_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx and .ods; .xls
_PROGRAM = Path(__file__).with_name("workbook_process.py")
_MOST_SECONDS, _MOST_PRINTED = 10, 2_000_000
_ONE_AT_A_TIME = threading.Lock()


def is_workbook(data: bytes) -> bool:
    return data.startswith(_SIGNATURES)


def read_sheets(data: bytes) -> dict[str, list[Row]]:
    """The visible sheets, by name."""
    command = [sys.executable, "-P", str(_PROGRAM), str(_MOST_PRINTED)]
    try:
        with _ONE_AT_A_TIME:
            printed = subprocess.run(command, input=data, capture_output=True, timeout=_MOST_SECONDS, check=True).stdout
    except subprocess.SubprocessError:
        raise InvalidInput(
            "This cannot be read as a workbook: it is damaged, has a password, or holds far more than a plan. "
            "Copy the plan's cells to a new workbook, and save that as .xlsx."
        ) from None
    sheets: dict[str, list[Row]] = json.loads(printed)
    return sheets
