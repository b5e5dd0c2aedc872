"""HTTP for solutions and grades."""

from klondike.infra.http.call import Call
from klondike.infra.http.credentials import PUBLIC
from klondike.infra.http.replies import Reply, json_reply
from klondike.infra.http.routes import Answer, Routes
from klondike.infra.wire import outputs as out
from klondike.infra.wire.inputs import component

from ..games.schemas import Event, ReplayedGame
from .solutions import GradeRequest, SolutionRequest, Solutions

_CARDS = {"type": "array", "items": component("Card"), "maxItems": 52}
_POSITION = {
    "type": "object",
    "description": "A game part of the way through, as a `thoughtful` game shows it. Its other fields are passed over.",
    "required": ["tableau"],
    "properties": {
        "tableau": {
            "type": "array",
            "minItems": 7,
            "maxItems": 7,
            "items": {"type": "object", "properties": {"down": _CARDS, "up": _CARDS}},
            "description": "Each pile's cards, bottom first.",
        },
        "stock": {**_CARDS, "description": "The next card last."},
        "waste": {**_CARDS, "description": "The top card last."},
        "foundations": {"type": "object", "properties": dict.fromkeys("CDHS", _CARDS)},
        "pass": {"type": "integer", "minimum": 1, "description": "The trip through the stock. Default: 1."},
        "rules": component("RuleOverrides"),
    },
}
routes = Routes("Solver", "Hints and solutions. A full queue gets 503.", {"Position": _POSITION})


class Solution(out.Output):
    verdict = out.named("Verdict")
    moves = out.list_of(
        "Action", "With `winnable`, they win from the position. Otherwise, or with `verdict_only`, empty."
    )
    start = out.nested(ReplayedGame, "With `replay`: the game before `moves`.", optional=True)
    events = out.nested(Event, "With `replay`: what `moves` do to it.", many=True, optional=True)
    proved_shortest = out.flag(
        "With `shortest`: whether it is proved that no win is shorter. Never with a `goal` or a `move_limit`.",
        optional=True,
    )


@routes.add(
    "POST /v1/solutions",
    "solveRecord",
    {200: Answer("The verdict.", Solution, lambda: {"verdict": "unwinnable", "moves": []})},
    credentials=PUBLIC,
    body=SolutionRequest(),
    body_example={"variant": "classic", "seed": "bench-7", "budget_ms": 1000},
    errors=["illegal_move", "rate_limited"],
    refusal_state=("game", ReplayedGame),
)
def solve_record(solutions: Solutions, call: Call) -> Reply:
    """Solve a deal, a position, or the position where a record ends

    The search sees every card. A record that ends in a lost game is `unwinnable`.
    """
    return json_reply(solutions.answer(call.body, call.address()))


class Grade(out.Output):
    verdict = out.named("Verdict")
    difficulty = out.named("Difficulty", "`null` unless it is `winnable`.", null=True)


@routes.add(
    "POST /v1/grades",
    "gradeDeal",
    {200: Answer("The grade.", Grade, lambda: {"verdict": "unwinnable", "difficulty": None})},
    credentials=PUBLIC,
    body=GradeRequest(),
    body_example={"variant": "classic", "seed": "bench-7"},
    errors=["rate_limited"],
)
def grade_deal(solutions: Solutions, call: Call) -> Reply:
    """Say whether a deal can be won, and how hard it is

    It is graded just as the deals are that the service chooses for a `difficulty`.
    """
    request, budget_ms = call.body
    return json_reply(solutions.grade(request, budget_ms, call.address()))
