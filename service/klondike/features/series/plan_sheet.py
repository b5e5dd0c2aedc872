"""A series' plan as a spreadsheet, which reads back as the same plan."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from klondike.engine import Goal

from ..challenges.setups import Changes
from ..rankings.sheets import Sheet, sheet_of
from .plan_csv import plan_cells as cells
from .plan_csv.goal_text import goal_in_words
from .plan_csv.plan_file import TERMS

_ALWAYS_SHOWN = ("title", "difficulty", "goal", "seed")
_NULLS = {"title": cells.NO_TITLE, "difficulty": "any"}


def plan_sheet(series: str, days: Mapping[date, Changes], file_format: str) -> Sheet:
    """A day with no plan has a row with only its date, to be filled in."""
    terms = {day: changes | changes.get("rules", {}) for day, changes in days.items()}
    used = {name for given in terms.values() for name in given}
    columns = [*_ALWAYS_SHOWN, *(name for name in TERMS if name in used and name not in _ALWAYS_SHOWN)]
    rows = [
        [day, *(_cell(name, given[name]) if name in given else None for name in columns)]
        for day, given in terms.items()
    ]
    return sheet_of(f"{series}-plan-{min(days)}-to-{max(days)}", file_format, ["date", *columns], rows)


def _cell(name: str, value: Any) -> str | int:
    if value is None:
        return _NULLS.get(name, "none")
    if isinstance(value, bool):
        return "yes" if value else "no"
    if name == "goal":
        return goal_in_words(Goal.from_json(value))
    if name in ("title", "seed"):
        return cells.marked(value)
    return " ".join(value) if name == "deck" else value if isinstance(value, int) else str(value)
