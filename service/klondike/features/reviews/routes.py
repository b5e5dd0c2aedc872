"""HTTP for reviews."""

from typing import Any

from klondike.infra.http.call import Call
from klondike.infra.http.credentials import ITS_READERS, PUBLIC
from klondike.infra.http.replies import Reply, json_reply
from klondike.infra.http.routes import Answer, Routes

from ..games import examples
from ..games.move_input import RecordRequest
from ..games.schemas import ReplayedGame
from .schemas import Review
from .service import Reviews

routes = Routes("Reviews", "A game's chances move by move, its mistakes and its luck. A full queue gets 503.")


def _example() -> dict[str, Any]:
    played, better = examples.MOVES
    mistake = {"version": 1, "move": played, "better": better, "reason": "sees_stock", "loss": 0.06}
    return {
        "measure": "win",
        "steps": [{"version": version, "chance": chance} for version, chance in enumerate((0.58, 0.55, 0.61))],
        "mistakes": [mistake | {"grade": "inaccuracy"}],
        "accuracy": 94.0,
        "luck": 0.09,
        "winnable": True,
        "lost_at": None,
        "unlucky": False,
    }


_THE_REVIEW = {200: Answer("The review.", Review, _example)}


@routes.add(
    "POST /v1/games/{game_id}/review",
    "reviewGame",
    _THE_REVIEW,
    credentials=ITS_READERS,
    needs="read_games",
    is_routine=True,
    errors=["deal_still_secret", "rate_limited"],
)
def review_game(reviews: Reviews, call: Call, game_id: str) -> Reply:
    """Review a game

    This works once the game has ended and its deal is no secret, and for the organiser at any time. It is charged as
    solver time. An ended game keeps its review, so asking again is free and gives the same answer.
    """
    return json_reply(reviews.of_game(game_id, call.caller, call.address()))


@routes.add(
    "POST /v1/reviews",
    "reviewRecord",
    _THE_REVIEW,
    credentials=PUBLIC,
    body=RecordRequest(),
    body_example={**examples.DEAL, "moves": examples.MOVES},
    errors=["illegal_move", "rate_limited"],
    refusal_state=("game", ReplayedGame),
)
def review_record(reviews: Reviews, call: Call) -> Reply:
    """Review a record

    The game need not have ended. It is charged as solver time, and nothing is stored.
    """
    return json_reply(reviews.of_record(call.body, call.address()))
