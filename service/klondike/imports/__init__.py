"""Other programs' deals: their files, their game numbers, and positions part of the way through.

Like the engine, this has no I/O, and refuses with `InvalidInput`. docs/imports.md describes the formats.
"""

from .documents import read_position
from .numbers import PROGRAMS, deal_for_number
from .tables import Table
from .text import looks_like_deal, read_deal, read_table, read_tables

__all__ = [
    "PROGRAMS",
    "Table",
    "deal_for_number",
    "looks_like_deal",
    "read_deal",
    "read_position",
    "read_table",
    "read_tables",
]
