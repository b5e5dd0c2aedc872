"""The shapes of requests and replies about a player's progress."""

import re
from datetime import date
from typing import Any

from klondike.engine import InvalidInput
from klondike.infra.wire import inputs
from klondike.infra.wire import outputs as out
from klondike.results.ratings import PROVISIONAL_RACES

from .days import RESULTS

_MONTH = re.compile(r"([1-9][0-9]{3})-(0[1-9]|1[0-2])")


def _read_month(value: Any) -> date:
    if not (found := _MONTH.fullmatch(inputs.read_text(value, 100).strip())):
        raise InvalidInput("Must be a month as YYYY-MM, such as 2031-05.")
    return date(int(found[1]), int(found[2]), 1)


class MonthQuery(inputs.Input):
    month = inputs.Value(
        _read_month,
        {"type": "string", "pattern": f"^{_MONTH.pattern}$"},
        "As YYYY-MM. Default: the series' present month.",
    )


class MyDay(out.Output):
    date = out.text("As YYYY-MM-DD.")
    result = out.one_of(RESULTS, "`made_up` is a past day that was won as practice. It adds to no board or streak.")


class MyDays(out.Output):
    days = out.nested(MyDay, "Each day of the month that has a result, in order.", many=True)


class Totals(out.Output):
    played = out.integer("Games that have ended, or expired after an action.")
    won = out.integer()
    best_time_ms = out.integer(null=True)


class SeriesStats(Totals):
    current_streak = out.integer("Challenge dates won in a row, up to today or yesterday.")
    longest_streak = out.integer()


class VariantStats(Totals):
    fewest_moves = out.integer("In a win.", null=True)
    best_score = out.integer(null=True)
    current_streak = out.integer("Games won in a row.")
    longest_streak = out.integer()


class LadderStats(out.Output):
    rating = out.integer("A new player has 1500.")
    provisional = out.flag(f"They have had fewer than {PROVISIONAL_RACES} rated races.")
    played = out.integer("Rated races.")
    won = out.integer("Those in which they did better than every rival.")


class OfflineStats(out.Output):
    played = out.integer()
    won = out.integer()


class MatchStats(out.Output):
    played = out.integer("Matches that began, and have ended.")
    won = out.integer()


class OfflineGame(out.Output):
    counted = out.flag("False if the player had already handed in a game on this deal, under these rules.")
    won = out.flag()
    offline = out.nested(OfflineStats, "The player's totals now.")


class Stats(Totals):
    best_time_ms = out.integer("Of the games in `variants`.", null=True)
    offline = out.nested(OfflineStats, "Games that were handed in as records. They count nowhere else.")
    matches = out.nested(MatchStats, "They count nowhere else.")
    vegas_balance = out.integer("The sum of the scores of the games in `variants` that had Vegas scoring.")
    variants = out.raw(
        {"type": "object", "additionalProperties": inputs.component("VariantStats")},
        "By name. Only games under a variant's own rules, with the goal `win`, count here.",
    )
    series = out.raw({"type": "object", "additionalProperties": inputs.component("SeriesStats")}, "By name.")
    ladders = out.raw({"type": "object", "additionalProperties": inputs.component("LadderStats")}, "By name.")


COMPONENTS = {"LadderStats": LadderStats, "SeriesStats": SeriesStats, "VariantStats": VariantStats}
