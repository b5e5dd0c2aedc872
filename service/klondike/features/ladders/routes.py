"""HTTP for ladders."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from klondike.infra.http.call import Call
from klondike.infra.http.credentials import ANYONE, ORGANISER, PLAYER, PUBLIC
from klondike.infra.http.replies import NO_CONTENT, Reply, json_reply
from klondike.infra.http.routes import Answer, Routes

from ..accounts.stored import player_of, the_player
from ..challenges import examples as challenges
from ..challenges.views import setup_view
from ..games.schemas import GameWithTokens
from ..games.service import Games
from ..rankings import sheets
from ..rankings.requests import RankingQuery
from . import schemas
from .pairing import Pairer
from .service import QUICK, QUICK_SETUP, Ladder, Ladders
from .standings import COLUMNS, LadderStandings

routes = Routes("Ladders", "Rated races between strangers. The ladder `quick` exists from the first start.")


@dataclass(frozen=True)
class Context:
    ladders: Ladders
    pairer: Pairer
    standings_of: Callable[[str], LadderStandings]
    games: Games


def _view(ladder: Ladder) -> dict[str, Any]:
    return {"name": ladder.id, "seats": ladder.seats, "retired": ladder.retired, **setup_view(ladder.setup)}


def _example() -> dict[str, Any]:
    return _view(Ladder.of(QUICK, QUICK_SETUP, 2, 0))


_THE_LADDER = {200: Answer("The ladder.", schemas.Ladder, _example)}
_STANDING = {"rank": 1, "player": challenges.PLAYER, "rating": 1712, "provisional": False, "played": 24, "won": 17}


@routes.add(
    "GET /v1/ladders",
    "listLadders",
    {200: Answer("Every ladder, retired ones too.", schemas.Ladders, lambda: {"ladders": [_example()]})},
    credentials=PUBLIC,
)
def list_ladders(context: Context, call: Call) -> Reply:
    """List the ladders"""
    return json_reply({"ladders": list(map(_view, context.ladders.all()))})


@routes.add("GET /v1/ladders/{name}", "getLadder", _THE_LADDER, credentials=PUBLIC)
def get_ladder(context: Context, call: Call, name: str) -> Reply:
    """Read a ladder"""
    return json_reply(_view(context.ladders.named(name)))


@routes.add(
    "PUT /v1/ladders/{name}",
    "putLadder",
    _THE_LADDER,
    credentials=ORGANISER,
    needs="plan",
    body=schemas.LadderRequest(),
    body_example={"variant": "turn-one", "time_limit_seconds": 300, "guests": False},
)
def put_ladder(context: Context, call: Call, name: str) -> Reply:
    """Create, replace or revive a ladder

    What is left out takes its default, and that of `scouting` is `blocked`. Ratings stay, and a race that is waiting
    keeps its terms.
    """
    return json_reply(_view(context.ladders.put(name, call.body, call.address())))


@routes.add("DELETE /v1/ladders/{name}", "retireLadder", {204: Answer("Retired.")}, credentials=ORGANISER, needs="plan")
def retire_ladder(context: Context, call: Call, name: str) -> Reply:
    """Retire a ladder

    It gives no more games. Those under way run to their end, and its standings stay.
    """
    context.ladders.retire(name)
    return NO_CONTENT


@routes.add(
    "POST /v1/ladders/{name}/games",
    "enterLadder",
    {
        200: Answer("The game that is under way.", GameWithTokens, challenges.attempt),
        201: Answer("A new game. Its clock is running.", GameWithTokens, challenges.attempt),
    },
    credentials=PLAYER,
    creates=True,
    errors=["forbidden", "too_many_games"],
)
def enter_ladder(context: Context, call: Call, name: str) -> Reply:
    """Race on a ladder

    The game comes at once. Its `challenge_id` names its race: one that someone near your rating has opened, or else a
    new one, which waits a day for a rival. The game counts as it stands when it ends, even if you resign or leave.
    """
    ladder, player, games = context.ladders.named(name, hurried=True), the_player(call.caller), context.games
    stored, is_new = call.once(
        games.loop.find,
        lambda new_id: context.pairer.enter(new_id, ladder, player, call.address(), call.likely_address()),
    )
    view = games.view_as_dealt(stored) if is_new else games.view_with_tokens(stored)
    return json_reply(view, 201 if is_new else 200, call.link(f"/v1/games/{stored.id}"))


@routes.add(
    "GET /v1/ladders/{name}/standings",
    "getLadderStandings",
    {
        200: Answer(
            "A page of the standings.",
            schemas.LadderStandings,
            lambda: {"total": 1, "entries": [_STANDING], "has_more": False},
            lambda: challenges.csv_media(COLUMNS, [_STANDING]),
        )
    },
    credentials=ANYONE,
    needs="read_results",
    query=RankingQuery(),
)
def get_ladder_standings(context: Context, call: Call, name: str) -> Reply:
    """Read a ladder's standings"""
    standings = context.standings_of(context.ladders.named(name).id)
    if sheets.is_asked_for(call.query):
        sheet = standings.sheet(call.query, call.caller)
        return Reply(200, sheet.body, sheet.media_type, sheet.headers(call.parameters_in_query()))
    return json_reply(standings.page(call.query, player_of(call.caller)))
