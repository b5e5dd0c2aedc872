"""HTTP for players."""

from dataclasses import dataclass
from itertools import islice
from typing import Any

from ..games import examples
from ..games.views import game_with_tokens
from ..http.call import Call
from ..http.openapi import EXAMPLE_ID
from ..http.organiser import ORGANISER, Organiser
from ..http.replies import NO_CONTENT, Reply, json_reply
from ..http.routes import Answer, Routes
from ..storage.limits import Limits
from . import schemas, views
from .accounts import Player
from .service import Players
from .stats import stats_view

routes = Routes("Players", "Guests, and a site's own users.", {"SeriesStats": schemas.SeriesStats})
PLAYER = ("playerToken",)
_NAMING, _MERGE, _MODERATION, _QUERY = (
    schemas.Naming(),
    schemas.MergeRequest(),
    schemas.Moderation(),
    schemas.GamesQuery(),
)
_EXAMPLE_TOKEN = f"guest_{EXAMPLE_ID}_EXAMPLEexampleEXAMPL"


@dataclass(frozen=True)
class Context:
    players: Players
    limits: Limits
    organiser: Organiser

    def caller(self, call: Call) -> Player:
        return self.players.accounts.identify(call.bearer())

    def view(self, player: Player) -> dict[str, Any]:
        return views.player_view(player, self.players.stats(player))


def _example() -> dict[str, Any]:
    totals = {"played": 1, "won": 1, "best_time_ms": 201_400}
    counters = totals | {f"{field} daily": number for field, number in totals.items()}
    stats = stats_view([counters | {"day daily 2030-01-31": examples.NOW + 1}], examples.NOW)
    return views.player_view(Player(EXAMPLE_ID, "Player 1", examples.START, examples.START + 365 * 86_400_000), stats)


_THE_PLAYER = {200: Answer("The player.", schemas.Player, _example)}


@routes.add(
    "POST /v1/players",
    "createGuest",
    {
        201: Answer(
            "The guest.", schemas.NewGuest, lambda: {"id": EXAMPLE_ID, "name": "Player 1", "token": _EXAMPLE_TOKEN}
        )
    },
    body=_NAMING,
    body_example={"name": "Player 1"},
    errors=["rate_limited"],
)
def create_guest(context: Context, call: Call) -> Reply:
    """Create a guest

    A site with its own log-in signs a JWT instead, and needs no call.
    """
    name = call.body(_NAMING)["name"]
    context.limits.spend("guests", call.address())
    player, token = context.players.accounts.create_guest(name)
    return json_reply({"id": player.id, "name": player.name, "token": token}, 201)


@routes.add("GET /v1/players/me", "getMe", _THE_PLAYER, credentials=PLAYER)
def get_me(context: Context, call: Call) -> Reply:
    """Read your profile and stats"""
    return json_reply(context.view(context.caller(call)))


@routes.add(
    "PATCH /v1/players/me",
    "renameMe",
    _THE_PLAYER,
    credentials=PLAYER,
    body=_NAMING,
    body_example={"name": "Player 1"},
    errors=["forbidden"],
)
def rename_me(context: Context, call: Call) -> Reply:
    """Change your name

    It holds until a signed token brings a name that differs from the last token's.
    """
    return json_reply(context.view(context.players.rename(context.caller(call), call.body(_NAMING)["name"])))


@routes.add("DELETE /v1/players/me", "eraseMe", {204: Answer("Erased.")}, credentials=PLAYER)
def erase_me(context: Context, call: Call) -> Reply:
    """Erase your profile, games, stats and leaderboard entries

    Only a ban, and the number of attempts used at each challenge, stay under the player's id.
    """
    context.players.erase(context.caller(call))
    return NO_CONTENT


@routes.add(
    "GET /v1/players/me/games",
    "listMyGames",
    {
        200: Answer(
            "The games.", schemas.PlayerGames, lambda: {"games": [game_with_tokens(examples.stored(), examples.NOW)]}
        )
    },
    credentials=PLAYER,
    query=_QUERY,
)
def list_my_games(context: Context, call: Call) -> Reply:
    """List your games, to resume one

    The list holds those of the newest 1,000 that have not expired.
    """
    games, query = context.players.games(context.caller(call)), call.query(_QUERY)
    wanted = (one for one in games if query.get("status") in (None, "ended" if one.game.is_over else "open"))
    page = islice(wanted, query.get("offset", 0), query.get("offset", 0) + query.get("limit", 20))
    return json_reply({"games": [game_with_tokens(stored, context.players.clock()) for stored in page]})


@routes.add(
    "GET /v1/players/me/export",
    "exportMe",
    {
        200: Answer(
            "Everything.",
            schemas.PlayerExport,
            lambda: views.export_view(_example(), [examples.stored()], [], examples.NOW),
        )
    },
    credentials=PLAYER,
)
def export_me(context: Context, call: Call) -> Reply:
    """Export everything that is kept about you"""
    players, player = context.players, context.caller(call)
    context.limits.spend("replays", call.address(), 10)
    profile = context.view(player)
    return json_reply(views.export_view(profile, players.games(player), players.entries(player), players.clock()))


@routes.add(
    "POST /v1/players/me/merge",
    "mergeGuest",
    _THE_PLAYER,
    credentials=PLAYER,
    body=_MERGE,
    body_example={"guest_token": _EXAMPLE_TOKEN},
    errors=["forbidden"],
)
def merge_guest(context: Context, call: Call) -> Reply:
    """Bring a guest's results to your signed-in account

    Games, stats, streaks and leaderboard entries come along. Where both entered a challenge, the better entry
    stays. It is safe to repeat.
    """
    return json_reply(context.view(context.players.merge(context.caller(call), call.body(_MERGE)["guest_token"])))


@routes.add(
    "PATCH /v1/players/{player_id}",
    "moderatePlayer",
    _THE_PLAYER,
    credentials=ORGANISER,
    body=_MODERATION,
    body_example={"banned": True},
)
def moderate_player(context: Context, call: Call, player_id: str) -> Reply:
    """Rename, ban or reinstate a player"""
    context.organiser.require(call)
    given = call.body(_MODERATION)
    player = context.players.moderate(player_id, given.get("name"), given.get("name_locked"), given.get("banned"))
    return json_reply(context.view(player))
