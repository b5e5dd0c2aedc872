"""Examples for the OpenAPI document."""

from typing import Any

from klondike.infra.core.clock import DAY_MS
from klondike.infra.wire.outputs import EXAMPLE_ID
from klondike.results.totals import Sum

from ..challenges import examples as challenges
from ..challenges.assessor import Assessed
from ..games.examples import NOW
from .reading import COLUMNS, tournament_summary
from .rounds import round_plan_view
from .tournaments import Tournament

_ENTRY = {"rank": 1, "player": challenges.PLAYER, **Sum(4, 3, 171, 1_104_200)._asdict()}
_CUP = Tournament(EXAMPLE_ID, "Winter Cup", True, (EXAMPLE_ID,), NOW, NOW + DAY_MS, NOW, NOW + 1095 * DAY_MS)


def standings() -> dict[str, Any]:
    period = {"period": "week", "from": "2030-01-28", "to": "2030-02-03"}
    return period | {"total": 1, "pending": 0, "final": False, "entries": [_ENTRY], "has_more": False, "me": _ENTRY}


def tournament_standings() -> dict[str, Any]:
    return standings() | {"period": "all", "from": None, "to": None}


def csv_media() -> dict[str, Any]:
    return challenges.csv_media(COLUMNS, [_ENTRY])


def tournament_round() -> dict[str, Any]:
    place = {"tournament": EXAMPLE_ID, "tournament_title": _CUP.title, "round": 1}
    return challenges.challenge() | {"id": EXAMPLE_ID, "series": None, "date": None, **place}


def round_plan() -> dict[str, Any]:
    one = challenges.CHALLENGE
    return round_plan_view(one.setup, (one.opens_at, one.closes_at), Assessed(one.deal), is_chosen=False)


def tournament() -> dict[str, Any]:
    return _summary() | {"rounds": [tournament_round()]}


def tournaments() -> dict[str, Any]:
    return {"tournaments": [_summary()], "has_more": False}


def _summary() -> dict[str, Any]:
    return tournament_summary(_CUP, NOW)
