"""How requests describe challenges, and ask for their entries."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from marshmallow import ValidationError

from klondike.infra.core.clock import DAY_MS
from klondike.infra.core.errors import invalid
from klondike.infra.wire import inputs
from klondike.infra.wire.inputs import Input, Value
from klondike.infra.wire.paging import PageQuery

from ..accounts.names import read_line
from ..games.deal_input import ChosenDealInput, ConditionsInput, RulesInput, WinnableInput
from ..games.grants import MAX_HINT_LIMIT
from ..games.requests import PlayerReference
from . import moderation
from .race import MOST_SEATS, STARTS, Race
from .setups import ORGANISERS_TERMS, PLAYERS_TERMS, Setup

RANKINGS = ("time", "moves", "score")
STATUSES = ("scheduled", "open", "closed", "waiting")


def line_field(longest: int, description: str, **options: Any) -> Value:
    json_schema = {"type": "string", "minLength": 1, "maxLength": longest}
    return Value(lambda value: read_line(value, longest), json_schema, description, **options)


class SetupInput(RulesInput, WinnableInput, ConditionsInput):
    title = line_field(100, "For players to see.")
    rank_by = inputs.choice(
        RANKINGS, "By `time` and `moves`, the goal and then more cards come first. Default: `time`."
    )
    attempts = inputs.whole(1, 100, "For each player, whose best is ranked. Default: 1.")
    time_limit_seconds = inputs.whole(1, 7 * 86_400, "For each attempt. Default: 3600.")
    hints = inputs.flag("Allow fair hints. Default: false, but true with a `hint_limit`.")
    hint_limit = inputs.whole(0, MAX_HINT_LIMIT, "For each attempt, and each practice game. Default: any number.")
    peek = inputs.flag("Allow peeking hints in practice. A ranked attempt never gets one. Default: true.")
    guests = inputs.flag("Admit guests. Default: true.")
    rank_suspect = inputs.flag("Rank wins of under 150 ms a move. Default: false, but true in a player's challenge.")


class ChallengeRequest(NamedTuple):
    setup: Setup  # with the organiser's defaults
    players_setup: Setup
    opens_at: int | None
    closes_at: int | None
    race: Race | None = None
    players: Sequence[dict[str, str]] = ()  # each a `PlayerReference`

    def window(self, now: int, path: str = "") -> tuple[int, int]:
        """`path` is where in the body this request lies, for a refusal to name."""
        opens_at = self.opens_at or now
        closes_at = self.closes_at or opens_at + DAY_MS
        if closes_at <= opens_at:
            raise invalid({f"{path}closes_at": ["Must be after opens_at, which is now unless given."]})
        if closes_at > now + 366 * DAY_MS:
            field = "closes_at" if self.closes_at else "opens_at"
            raise invalid({f"{path}{field}": ["A challenge must close within a year."]})
        return opens_at, closes_at


class NewChallenge(SetupInput, ChosenDealInput):
    opens_at = inputs.moment("Default: now.")
    closes_at = inputs.moment("No attempt begins from then on. Default: a day after `opens_at`.")
    seats = inputs.whole(
        2,
        MOST_SEATS,
        "Makes it a race, which ends once every seat's attempts have. Default: as many as `players` names.",
    )
    players = inputs.list_of(
        PlayerReference().load,
        inputs.component("PlayerReference"),
        MOST_SEATS,
        "The only players who may enter. Only the organiser can name them by `subject`.",
    )
    start = inputs.choice(
        STARTS, "`together`: the race is `waiting` until it is started, or `closes_at`. Default: `anytime`."
    )

    def build(self, given: dict[str, Any]) -> ChallengeRequest:
        setup, players_setup = Setup.of(given, ORGANISERS_TERMS), Setup.of(given, PLAYERS_TERMS)
        return ChallengeRequest(
            setup,
            players_setup,
            given.get("opens_at"),
            given.get("closes_at"),
            _race_of(given),
            given.get("players", ()),
        )


def _race_of(given: dict[str, Any]) -> Race | None:
    if "players" in given and not given["players"]:
        raise ValidationError("Name at least one player, or leave it out.", "players")
    seats, together = given.get("seats", len(given.get("players", ()))), given.get("start") == "together"
    if together and seats < 2:
        raise ValidationError("A common start needs seats, or two or more players.", "seats")
    if together and "opens_at" in given:
        raise ValidationError("A race that starts together opens when it is started. Leave it out.", "opens_at")
    return Race(seats, together, is_waiting=together) if seats >= 2 else None


class EntryRequest(Input):
    practice = inputs.flag("Play the deal unranked, once it is public.")


class Ruling(Input):
    disqualified = inputs.flag("False reinstates the entry, and ranks it even if it is suspect.", required=True)
    reason = line_field(500, "The player sees it. It replaces any earlier one.")


class EntriesQuery(PageQuery):
    limit = inputs.whole_in_query(1, 100, f"Default: {moderation.DEFAULT_LIMIT}.")
    show = inputs.choice(moderation.SHOWN, "`flagged` is wins that are suspect or have a signal. Default: `all`.")


class ChallengesQuery(PageQuery):
    series = Value(lambda text: inputs.read_text(text).strip().lower(), {"type": "string"}, "Only its days.")
    ladder = Value(lambda text: inputs.read_text(text).strip().lower(), {"type": "string"}, "Only its races.")
    status = inputs.choice(STATUSES, "Default: any.")
