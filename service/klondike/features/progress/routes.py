"""HTTP for a player's progress. Their stats come with their profile."""

from dataclasses import dataclass

from klondike.infra.http.call import Call
from klondike.infra.http.credentials import PLAYER
from klondike.infra.http.replies import NO_CONTENT, Reply, json_reply
from klondike.infra.http.routes import Answer, Routes
from klondike.infra.storage.limits import Limits

from ..accounts.stored import the_player
from ..games import examples
from ..games.move_input import RecordRequest
from ..games.replays import replay_record
from ..games.schemas import ReplayedGame
from . import schemas
from .service import Progress

routes = Routes("Players", "Guests, and a site's own users.", schemas.COMPONENTS)


@dataclass(frozen=True)
class Context:
    progress: Progress
    limits: Limits


@routes.add(
    "GET /v1/players/me/series/{name}/days",
    "listMyDays",
    {200: Answer("The month.", schemas.MyDays, lambda: {"days": [{"date": "2030-01-31", "result": "won"}]})},
    credentials=PLAYER,
    query=schemas.MonthQuery(),
)
def list_my_days(context: Context, call: Call, name: str) -> Reply:
    """Read your calendar in a series"""
    days = context.progress.month(the_player(call.caller), name.strip().lower(), call.query.get("month"))
    return json_reply({"days": days})


@routes.add(
    "DELETE /v1/players/me/stats", "resetMyStats", {204: Answer("Reset.")}, credentials=PLAYER, errors=["rate_limited"]
)
def reset_my_stats(context: Context, call: Call) -> Reply:
    """Start your solo figures afresh

    `played`, `won`, `best_time_ms`, `vegas_balance`, `variants` and `offline` start again. Your series, matches and
    places on boards stay.
    """
    context.limits.spend_on_creating("notice", call.address())
    context.progress.start_afresh(the_player(call.caller))
    return NO_CONTENT


@routes.add(
    "POST /v1/players/me/offline-games",
    "addOfflineGame",
    {
        201: Answer(
            "The record was legal.",
            schemas.OfflineGame,
            lambda: {"counted": True, "won": False, "offline": {"played": 1, "won": 0}},
        )
    },
    credentials=PLAYER,
    body=RecordRequest(),
    body_example={**examples.DEAL, "moves": examples.MOVES},
    headers=["Idempotency-Key"],
    errors=["illegal_move"],
    refusal_state=("game", ReplayedGame),
)
def add_offline_game(context: Context, call: Call) -> Reply:
    """Hand in a game that was played offline

    The record is replayed, and counts in `stats.offline` and nowhere else, since the player could see the deal.
    Only a player's first game on a deal counts, so it is safe to send again at any time, with a key or without.
    """
    context.limits.spend_on_history(call.address(), len(call.body.actions), 1)
    game, _ = replay_record(call.body)
    context.limits.spend_on_creating("item", call.address())
    context.limits.spend_on_creating("notice", call.address())
    return json_reply(context.progress.count_offline(the_player(call.caller), game), 201)
