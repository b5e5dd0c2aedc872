"""HTTP for players."""

from dataclasses import dataclass
from typing import Any

from klondike.infra.http.call import Call
from klondike.infra.http.credentials import ORGANISER, PLAYER, PUBLIC
from klondike.infra.http.replies import NO_CONTENT, Reply, json_reply, streamed_json_reply
from klondike.infra.http.routes import Answer, Routes
from klondike.infra.storage.limits import Limits
from klondike.infra.wire.outputs import EXAMPLE_ID
from klondike.infra.wire.paging import DEFAULT_LIMIT, PageQuery, page_of
from klondike.results.entries import Entry
from klondike.results.journal import Journal
from klondike.results.totals import game_totals

from ..accounts.stored import Player, the_player
from ..games import examples
from ..games.service import Games
from ..games.views import game_with_tokens
from ..progress.views import stats_view
from . import schemas, views
from .eraser import Eraser
from .restoring import Restoring
from .service import Players

routes = Routes("Players", "Guests, and a site's own users.")
_EXAMPLE_TOKEN = f"guest_{EXAMPLE_ID}_EXAMPLEexampleEXAMPL"
_EXAMPLE_ERASURES = {"erasures": [f"erased_{EXAMPLE_ID}_{examples.NOW}"]}


@dataclass(frozen=True)
class Context:
    players: Players
    eraser: Eraser
    restoring: Restoring
    games: Games
    limits: Limits

    def named(self, player_id: str) -> Player:
        return self.players.remains.load(player_id)


def _example() -> dict[str, Any]:
    journal, win = Journal(EXAMPLE_ID), Entry(True, 52, examples.NOW, 201_400, moves=131, variant="turn-one")
    journal.add_totals(game_totals(win, "daily"))
    journal.place_game(win)
    stats = stats_view(journal, {"daily": (1, 1)})
    player = Player(EXAMPLE_ID, "Player 1", examples.START, examples.START + 365 * 86_400_000, subject="user-1")
    return views.player_view(player, stats)


def _example_export() -> dict[str, Any]:
    games = [views.exported_game(examples.stored(), examples.NOW)]
    return {"player": _example(), "games": games, "entries": [], "standings": [], "groups": [], "matches": []}


_THE_PLAYER = {200: Answer("The player.", schemas.Player, _example)}
_THE_EXPORT = {200: Answer("Everything.", schemas.PlayerExport, _example_export)}


@routes.add(
    "POST /v1/players",
    "createGuest",
    {
        201: Answer(
            "The guest.", schemas.NewGuest, lambda: {"id": EXAMPLE_ID, "name": "Player 1", "token": _EXAMPLE_TOKEN}
        )
    },
    credentials=PUBLIC,
    body=schemas.Naming(),
    body_example={"name": "Player 1"},
    errors=["rate_limited"],
)
def create_guest(context: Context, call: Call) -> Reply:
    """Create a guest

    A site with its own log-in sends that JWT instead, and needs no call.
    """
    context.limits.spend_on_creating("guest", call.address())
    player, token = context.players.accounts.create_guest(call.body["name"])
    return json_reply({"id": player.id, "name": player.name, "token": token}, 201)


@routes.add("GET /v1/players/me", "getMe", _THE_PLAYER, credentials=PLAYER)
def get_me(context: Context, call: Call) -> Reply:
    """Read your profile and stats"""
    return json_reply(context.players.view(the_player(call.caller)))


@routes.add(
    "PATCH /v1/players/me",
    "renameMe",
    _THE_PLAYER,
    credentials=PLAYER,
    body=schemas.Naming(),
    body_example={"name": "Player 1"},
    errors=["forbidden", "rate_limited"],
)
def rename_me(context: Context, call: Call) -> Reply:
    """Change your name

    It holds whatever name your token brings. It is refused while you have `name_locked`.
    """
    context.limits.spend_on_creating("notice", call.address())
    return json_reply(context.players.view(context.players.rename(the_player(call.caller), call.body["name"])))


@routes.add("DELETE /v1/players/me", "eraseMe", {204: Answer("Erased.")}, credentials=PLAYER)
def erase_me(context: Context, call: Call) -> Reply:
    """Erase your profile, games, stats and leaderboard entries

    For a signed-in player, a ban stays, and so does the number of attempts used at each challenge, under a hash.
    """
    context.eraser.erase(the_player(call.caller).id)
    return NO_CONTENT


@routes.add(
    "GET /v1/players/me/games",
    "listMyGames",
    {
        200: Answer(
            "A page of the games.",
            schemas.PlayerGames,
            lambda: {"games": [game_with_tokens(examples.stored(), examples.NOW)], "has_more": False},
        )
    },
    credentials=PLAYER,
    query=schemas.GamesQuery(),
)
def list_my_games(context: Context, call: Call) -> Reply:
    """List your games, to resume one"""
    games, status = context.players.games(the_player(call.caller)), call.query.get("status")
    page, has_more = page_of((one for one in games if status in (None, "ended" if one.is_over else "open")), call.query)
    return json_reply({"games": [context.games.view_with_tokens(stored) for stored in page], "has_more": has_more})


@routes.add("GET /v1/players/me/export", "exportMe", _THE_EXPORT, credentials=PLAYER)
def export_me(context: Context, call: Call) -> Reply:
    """Export everything that is kept about you"""
    context.limits.spend("replays", call.address(), 10)
    return streamed_json_reply(context.players.export(the_player(call.caller)))


@routes.add(
    "POST /v1/players/me/merge",
    "mergeGuest",
    _THE_PLAYER,
    credentials=PLAYER,
    body=schemas.MergeRequest(),
    body_example={"guest_token": _EXAMPLE_TOKEN},
    errors=["forbidden"],
)
def merge_guest(context: Context, call: Call) -> Reply:
    """Bring a guest's results to your signed-in account

    Games, stats, streaks and leaderboard entries come along. Where both entered a challenge, only the earliest
    attempts within its limit stand. A board whose deal is public does not change. It is safe to repeat.
    The guest's name comes too, unless you have chosen one or have `name_locked`.
    """
    return json_reply(context.players.view(context.players.merge(the_player(call.caller), call.body["guest_token"])))


@routes.add(
    "GET /v1/players",
    "findPlayers",
    {200: Answer("A page of the players.", schemas.Players, lambda: {"players": [_example()], "has_more": False})},
    credentials=ORGANISER,
    needs="find_players",
    query=schemas.PlayerSearch(),
)
def find_players(context: Context, call: Call) -> Reply:
    """Find players

    A `subject` has one player for each issuer that has signed it in. With no parameter, all are listed by name.
    """
    page, has_more = page_of(context.players.search(call.query.get("subject"), call.query.get("name")), call.query)
    return json_reply({"players": [context.players.organisers_view(player) for player in page], "has_more": has_more})


@routes.add("GET /v1/players/{player_id}", "getPlayer", _THE_PLAYER, credentials=ORGANISER, needs="find_players")
def get_player(context: Context, call: Call, player_id: str) -> Reply:
    """Read a player's profile and stats"""
    return json_reply(context.players.organisers_view(context.named(player_id)))


@routes.add(
    "GET /v1/players/{player_id}/export", "exportPlayer", _THE_EXPORT, credentials=ORGANISER, needs="erase_players"
)
def export_player(context: Context, call: Call, player_id: str) -> Reply:
    """Export everything that is kept about a player"""
    return streamed_json_reply(context.players.export(context.named(player_id)))


@routes.add(
    "PATCH /v1/players/{player_id}",
    "moderatePlayer",
    _THE_PLAYER,
    credentials=ORGANISER,
    needs="moderate_players",
    body=schemas.Moderation(),
    body_example={"banned": True},
)
def moderate_player(context: Context, call: Call, player_id: str) -> Reply:
    """Rename, ban or reinstate a player"""
    return json_reply(context.players.organisers_view(context.players.moderate(player_id, call.body)))


@routes.add(
    "DELETE /v1/players/{player_id}",
    "erasePlayer",
    {204: Answer("Erased.")},
    credentials=ORGANISER,
    needs="erase_players",
)
def erase_player(context: Context, call: Call, player_id: str) -> Reply:
    """Erase a player or a guest

    It is the same as if they had asked. It also works once their profile has expired.
    """
    context.eraser.erase(context.named(player_id).id)
    return NO_CONTENT


@routes.add(
    "GET /v1/erasures",
    "listErasures",
    {200: Answer("A page of them.", schemas.Erasures, lambda: {**_EXAMPLE_ERASURES, "has_more": False})},
    credentials=ORGANISER,
    root_only=True,
    query=PageQuery(),
)
def list_erasures(context: Context, call: Call) -> Reply:
    """List every site's erasures

    Those of the last 400 days. Keep them outside the store, to make them again after restoring a backup.
    """
    page, has_more = context.restoring.erasures.page(
        call.query.get("offset", 0), call.query.get("limit", DEFAULT_LIMIT)
    )
    return json_reply({"erasures": list(map(str, page)), "has_more": has_more})


@routes.add(
    "POST /v1/erasures",
    "eraseAgain",
    {200: Answer("Done.", schemas.ErasedAgain, lambda: {"erased": 1})},
    credentials=ORGANISER,
    root_only=True,
    body=schemas.ErasuresToRepeat(),
    body_example=_EXAMPLE_ERASURES,
)
def erase_again(context: Context, call: Call) -> Reply:
    """Make erasures again, after a restore

    It goes through every site's players, and is safe to repeat. A player who came back after their erasure is spared.
    """
    return json_reply({"erased": context.restoring.erase_again(call.body.get("erasures", ()))})
