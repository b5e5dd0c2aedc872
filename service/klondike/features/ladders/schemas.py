"""The shapes of requests and replies about ladders."""

from typing import Any

from klondike.infra.wire import inputs
from klondike.infra.wire import outputs as out
from klondike.infra.wire.paging import Page

from ..challenges import schemas as challenges
from ..challenges.race import MOST_SEATS
from ..challenges.requests import SetupInput
from ..challenges.setups import Setup
from ..games.schemas import PlayerName
from ..progress.schemas import LadderStats
from .service import USUAL_TERMS


class LadderRequest(SetupInput):
    winnable = inputs.flag("Deal only what is proved winnable. Default: true.")
    attempts = inputs.whole(1, 1, "A racer has one.")
    time_limit_seconds = inputs.whole(1, 86_400, "For each racer. Default: 600.")
    seats = inputs.whole(2, MOST_SEATS, "In each race. Default: 2.")

    def build(self, given: dict[str, Any]) -> dict[str, Any]:
        given = {"winnable": True, "seats": 2, "scouting": "blocked", **given}
        Setup.of(given, USUAL_TERMS)
        return given


class Ladder(challenges.Setup):
    name = out.text()
    seats = out.integer()
    retired = out.flag()


class Ladders(out.Output):
    ladders = out.nested(Ladder, "All of them, by name. A site has at most 100.", many=True)


class LadderStanding(LadderStats):
    rank = out.integer("In `me`, `null` if `group` or `players` leaves the player out.", null=True)
    player = out.nested(PlayerName)


class LadderStandings(Page):
    total = out.integer("Players with a rated race.")
    entries = out.nested(LadderStanding, "By rating, with the provisional after the rest.", many=True)
    me = out.nested(LadderStanding, "With a player's token. `null` until they are rated.", null=True, optional=True)
