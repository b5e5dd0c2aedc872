"""A player's days in a series: their calendar and their streaks.

A voided or excused day is passed over, as if the calendar did not have it.
"""

from calendar import monthrange
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from klondike.results.marks import EXCUSED, MADE_UP, PLAYED, WON, Marks

RESULTS = ("won", "played", "made_up", "excused", "voided")
_VOIDED = 128
# The first of these that a day has is its result.
_RESULT_BY_BIT = {_VOIDED: "voided", WON: "won", EXCUSED: "excused", MADE_UP: "made_up", PLAYED: "played"}
_PASSED_OVER = bytes(mark for mark in range(256) if mark & _VOIDED or (mark & EXCUSED and not mark & WON))
_NOT_WON = bytes(mark for mark in range(256) if not mark & WON)


class Streak(NamedTuple):
    latest: int
    longest: int
    needs: date | None  # the day that the latest must be continued on


def with_voided(days: Marks, voided_dates: Iterable[str]) -> Marks:
    return days.with_marks((date.fromisoformat(day).toordinal(), _VOIDED) for day in voided_dates)


def month_of(days: Marks, first: date) -> list[dict[str, str]]:
    dates = (first.replace(day=number + 1) for number in range(monthrange(first.year, first.month)[1]))
    marked = ((day, days.at(day.toordinal())) for day in dates)
    return [
        {"date": day.isoformat(), "result": next(result for bit, result in _RESULT_BY_BIT.items() if mark & bit)}
        for day, mark in marked
        if mark
    ]


def streak_of(days: Marks) -> Streak:
    to_last_win = days._replace(marks=days.marks.rstrip(_NOT_WON))
    if not to_last_win.marks:
        return Streak(0, 0, None)
    streaks, following = to_last_win.streaks(_PASSED_OVER), to_last_win.end
    while days.at(following) in _PASSED_OVER:
        following += 1
    return Streak(streaks[-1], max(streaks), date.fromordinal(following))
