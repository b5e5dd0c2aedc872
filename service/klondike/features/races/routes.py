"""HTTP for races."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace

from klondike.infra.http.call import Call
from klondike.infra.http.credentials import ANYONE, ORGANISER, PLAYER
from klondike.infra.http.replies import NO_CONTENT, Reply, json_reply
from klondike.infra.http.routes import Answer, Routes
from klondike.infra.wire.outputs import EXAMPLE_ID
from klondike.play import streams

from ..accounts.stored import player_of, the_player
from ..challenges import examples as challenges
from ..challenges.race import Race, Racer
from ..challenges.reading import Reader
from ..challenges.schemas import Challenge
from ..challenges.service import Challenges
from ..games.examples import NOW, START
from ..games.move_input import EventsQuery
from . import schemas, views
from .changes import race_of
from .reading import RaceReader
from .seats import Seats

routes = Routes("Races", "A race is a challenge with `seats`.", {"RaceProgress": schemas.RaceProgress})
_THE_RACE = Answer("The race.", Challenge, challenges.challenge)


@dataclass(frozen=True)
class Context:
    challenges: Challenges
    seats: Seats
    races: RaceReader
    reader: Reader
    streams: streams.Streams


def _example() -> dict[str, Any]:
    racer = Racer(EXAMPLE_ID, EXAMPLE_ID, 2, "playing", START, 4200, cards=1, moves=2, timeline=((4200, 1),))
    return views.progress_view(replace(challenges.CHALLENGE, race=Race(2, racers=(racer,))), [challenges.PLAYER], NOW)


@routes.add(
    "POST /v1/challenges/{challenge_id}/seat",
    "takeSeat",
    {200: _THE_RACE},
    credentials=PLAYER,
    errors=["forbidden", "challenge_full", "challenge_not_open"],
)
def take_seat(context: Context, call: Call, challenge_id: str) -> Reply:
    """Take a seat in a race that is waiting

    Filling the last seat starts it. From `opens_at`, enter it as you would any challenge. It is safe to repeat.
    """
    challenge = context.seats.take(context.challenges.named(challenge_id), the_player(call.caller))
    return json_reply(context.reader.for_caller(challenge, call.caller))


@routes.add(
    "DELETE /v1/challenges/{challenge_id}/seat",
    "giveUpSeat",
    {204: Answer("You have no seat.")},
    credentials=PLAYER,
    errors=["challenge_not_open"],
)
def give_up_seat(context: Context, call: Call, challenge_id: str) -> Reply:
    """Give up your seat in a race that is waiting"""
    context.seats.give_up(context.challenges.named(challenge_id), the_player(call.caller))
    return NO_CONTENT


@routes.add(
    "POST /v1/challenges/{challenge_id}/start",
    "startRace",
    {200: _THE_RACE},
    credentials=(*PLAYER, *ORGANISER),
    needs="create_challenges",
    is_routine=True,
    errors=["forbidden", "challenge_not_open"],
)
def start_race(context: Context, call: Call, challenge_id: str) -> Reply:
    """Start a race, as its creator or the organiser

    It opens 3 seconds later. The organiser's start also seats the race's `players`, if all of them fit. A seat that is
    still free can be taken late, by entering, with the clock running from `opens_at`. It is safe to repeat.
    """
    challenge = context.seats.start(context.challenges.named(challenge_id), call.caller)
    return json_reply(context.reader.for_caller(challenge, call.caller))


@routes.add(
    "GET /v1/challenges/{challenge_id}/progress",
    "getRaceProgress",
    {200: Answer("Each racer's progress.", schemas.RaceProgress, _example)},
    credentials=ANYONE,
    needs="read_results",
)
def get_race_progress(context: Context, call: Call, challenge_id: str) -> Reply:
    """Read how far each racer has come

    No card or move is named.
    """
    return json_reply(context.races.progress(context.challenges.named(challenge_id), call.caller))


@routes.add(
    "GET /v1/challenges/{challenge_id}/stream",
    "streamRace",
    streams.answers("RaceProgress", _example),
    credentials=ANYONE,
    needs="read_results",
    query=EventsQuery(),
    headers=["Last-Event-ID"],
)
def stream_race(context: Context, call: Call, challenge_id: str) -> Reply:
    """Follow a race

    Each message is the whole progress, and the first is the present one. The last is `final`, or `voided`.
    """
    challenge = context.challenges.named(challenge_id)
    race_of(challenge)
    channel = context.challenges.records.key(challenge.id)
    return context.streams.open_snapshots(call, channel, partial(context.races.snapshot, challenge.id))


@routes.add(
    "POST /v1/challenges/{challenge_id}/rematch",
    "rematchRace",
    {200: Answer("The race that someone has already offered.", Challenge, challenges.challenge), 201: _THE_RACE},
    credentials=(*PLAYER, *ORGANISER),
    needs="create_challenges",
    is_routine=True,
    errors=["forbidden", "race_not_over"],
)
def rematch_race(context: Context, call: Call, challenge_id: str) -> Reply:
    """Race again, on the same terms and a new deal

    A racer may once they are done. The old race names the new one in `rematch_id`, and everyone who asks gets that one.
    It seats nobody. It is safe to repeat.
    """
    if player := player_of(call.caller):
        player.check_standing()
    new, is_new = context.seats.rematch(context.challenges.named(challenge_id), call.caller, call.address())
    view = context.reader.for_caller(new, call.caller)
    return json_reply(view, 201 if is_new else 200, call.link(f"/v1/challenges/{new.id}"))
