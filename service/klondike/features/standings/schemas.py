"""The shapes of requests and replies about standings and tournaments."""

from typing import Any

from marshmallow import ValidationError

from klondike.infra.wire import inputs
from klondike.infra.wire import outputs as out
from klondike.infra.wire.paging import Page

from ..challenges import requests, setups
from ..challenges.schemas import Challenge, Setup
from ..games.deal_input import DEAL_FIELDS, ChosenDealInput, deal_request
from ..games.schemas import PlayerName
from ..rankings.requests import RankingQuery
from ..series.requests import date_field
from .periods import KINDS
from .tournaments import MOST_ROUNDS


class StandingsQuery(RankingQuery):
    period = inputs.choice(KINDS, "Weeks are ISO weeks, from Monday, of the series' own dates. Default: `week`.")
    date = date_field("Any date in the week or month. Default: the series' present date.")


class NewRound(requests.SetupInput, ChosenDealInput):
    winnable = inputs.flag("Prove the goal within reach. A deal of your own is refused if it is not.")
    opens_at = inputs.moment("Default: now.")
    closes_at = inputs.moment("No attempt begins from then on. Default: a day after `opens_at`.")

    def build(self, given: dict[str, Any]) -> requests.ChallengeRequest:
        chosen = {name: given.pop(name) for name in DEAL_FIELDS if name in given}
        if chosen and given.get("difficulty"):
            raise ValidationError("A difficulty has the server choose the deal, so leave it out.", "difficulty")
        setup = setups.Setup.of(given, setups.ORGANISERS_TERMS)
        setup = setup._replace(deal=setup.deal._replace(deal=deal_request(chosen).deal))
        return requests.ChallengeRequest(setup, setup, given.get("opens_at"), given.get("closes_at"))


def _rounds_field() -> inputs.Value:
    each = NewRound()
    field = inputs.list_of(
        each.load,
        inputs.component("NewRound"),
        MOST_ROUNDS,
        "Each is a challenge. None opens before the one before it.",
    )
    field.required, field.json_schema = True, field.json_schema | {"minItems": 1}
    return field


class TournamentChanges(inputs.Input):
    title = requests.line_field(100, "For players to see.")
    listed = inputs.flag("Anyone can find it in `GET /v1/tournaments`. At first: true.")


class NewTournament(TournamentChanges):
    title = requests.line_field(100, "For players to see.", required=True)
    rounds = _rounds_field()

    def build(self, given: dict[str, Any]) -> dict[str, Any]:
        if not given["rounds"]:
            raise ValidationError("Give at least one round.", "rounds")
        return given


class _Sum(out.Output):
    player = out.nested(PlayerName)
    played = out.integer("Days or rounds with a ranked entry.")
    won = out.integer()
    cards = out.integer()
    elapsed_ms = out.integer()


class Standing(_Sum):
    rank = out.integer()


class MyStanding(_Sum):
    rank = out.integer("`null` if `group` or `players` leaves the player out.", null=True)


class Standings(Page):
    period = out.one_of(KINDS, "`all` for a tournament.")
    first = out.text("The period's first date.", null=True, data_key="from")
    last = out.text("The period's last date.", null=True, data_key="to")
    total = out.integer("Ranked players.")
    pending = out.integer("Attempts that are still under way, or not counted yet, at challenges that have closed.")
    final = out.flag(
        "The period or tournament is over, and each of its boards is final. Only a ruling, a ban, a voiding, a merge "
        "or an erasure can now change them. A series' all-time standings never are."
    )
    entries = out.nested(Standing, "By most won, then most cards, then least time.", many=True)
    me = out.nested(MyStanding, "With a player's token. `null` if they have no ranked entry.", null=True, optional=True)


class TournamentSummary(out.Output):
    id = out.text()
    title = out.text()
    listed = out.flag()
    status = out.one_of(
        ("scheduled", "open", "closed"),
        "`open` from the first round's opening to the last one's close. Attempts may run on after that, "
        "so take winners from standings that are `final`.",
    )
    opens_at = out.instant()
    closes_at = out.instant()
    expires_at = out.instant("Its standings are kept until then.")
    round_ids = out.raw({"type": "array", "items": {"type": "string"}})


class Tournament(TournamentSummary):
    rounds = out.nested(Challenge, "In order of opening. One that has expired is only in `round_ids`.", many=True)


class RoundPlan(Setup):
    opens_at = out.instant()
    closes_at = out.instant()
    seed = out.text(optional=True)
    deck = out.list_of("Card", "In place of `seed`, if the round was given no seed but a deal.", optional=True)
    dealt_by = out.one_of(["server", "creator"])
    verdict = out.one_of(["winnable", "unwinnable", "unknown"], "Whether the goal is within reach.")
    par = out.integer("The fewest moves known.", null=True)
    solution = out.list_of("Action", "A line to the goal, which the engine has replayed.", null=True)


class Tournaments(Page):
    tournaments = out.nested(TournamentSummary, "The newest first.", many=True)
