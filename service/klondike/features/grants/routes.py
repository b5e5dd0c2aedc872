"""HTTP for grants."""

from dataclasses import dataclass

from klondike.infra.http.call import Call
from klondike.infra.http.credentials import ORGANISER
from klondike.infra.http.replies import Reply, json_reply
from klondike.infra.http.routes import Answer, Routes
from klondike.infra.wire import outputs as out
from klondike.infra.wire.outputs import EXAMPLE_ID

from ..games import examples, schemas, views
from .requests import GameGrant, PlayerGrant
from .service import GameGrants, Given, PlayerGrants

routes = Routes("Grants", "What your back end can give a player, after an advert or a purchase.")


@dataclass(frozen=True)
class Context:
    games: GameGrants
    players: PlayerGrants


class PlayerGrantResult(out.Output):
    player_id = out.text("For a guest who has been merged, their account's.")
    challenge_id = out.text(optional=True)
    attempts_left = out.integer("With `challenge_id`: how many more they may begin now.", optional=True)
    series = out.text(optional=True)
    excuse = out.text("With `series`: the day, as YYYY-MM-DD.", optional=True)


@routes.add(
    "POST /v1/games/{game_id}/grants",
    "grantToGame",
    {200: Answer("The game as it is now.", schemas.Game, lambda: views.game_view(examples.stored(), examples.NOW))},
    credentials=ORGANISER,
    needs="grant",
    is_routine=True,
    body=GameGrant(),
    body_example={"hints": 1, "undos": 3},
    headers=["Idempotency-Key"],
    errors=["game_over", "idempotency_key_reused", "limit_reached"],
)
def grant_to_game(context: Context, call: Call, game_id: str) -> Reply:
    """Add to a game's hints or undos

    `version` stays as it is, and what has no limit stays without one. A repeat with the same `Idempotency-Key` adds
    nothing, however late it comes.
    """
    return json_reply(context.games.grant(game_id, call.body, call.idempotency_key()))


@routes.add(
    "POST /v1/players/{player_id}/grants",
    "grantToPlayer",
    {
        200: Answer(
            "What they have now.",
            PlayerGrantResult,
            lambda: {"player_id": EXAMPLE_ID, "challenge_id": "daily-2030-01-31", "attempts_left": 1},
        )
    },
    credentials=ORGANISER,
    needs="grant",
    creates=True,
    body=PlayerGrant(),
    body_example={"challenge_id": "daily-2030-01-31", "attempts": 1},
    errors=["challenge_not_open", "limit_reached"],
)
def grant_to_player(context: Context, call: Call, player_id: str) -> Reply:
    """Grant a player an attempt, or excuse a day

    A granted attempt is ranked like any other. An excused day neither adds to their streak nor breaks it, unless they
    win it, when it adds as usual.
    """
    player = context.players.recipient(player_id)
    call.once(Given, lambda grant_id: context.players.grant(grant_id, player, call.body))
    return json_reply(context.players.view(player, call.body))
