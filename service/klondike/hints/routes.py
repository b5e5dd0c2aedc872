"""HTTP for the solver."""

from typing import Any

from ..games import examples
from ..games.move_input import GameRecord, RecordRequest
from ..games.replays import replay_record
from ..games.schemas import ReplayedGame
from ..http.call import Call
from ..http.credentials import ITS_PLAYERS, PUBLIC
from ..http.replies import Reply, json_reply
from ..http.routes import Answer, Routes
from ..wire import inputs
from ..wire import outputs as out
from .service import LONGEST_BUDGET_MS, Hints

_VERDICT = {
    "type": "string",
    "enum": ["winnable", "unwinnable", "unknown"],
    "description": "`winnable` and `unwinnable` are proved. `unknown` means that time ran out.",
}
routes = Routes("Solver", "Hints and solutions. A full queue gets 503.", {"Verdict": _VERDICT})


class HintRequest(inputs.Input):
    peek = inputs.flag("Use the hidden cards too. The game then counts as it stands now, and as not won.")


class Hint(out.Output):
    move = out.named("Action", "One of `legal_moves`, or `null` when nothing helps.", null=True)
    version = out.integer("The version of the game that the hint is for.")
    verdict = out.named("Verdict", "With `peek`.", optional=True)
    undos_to_win = out.integer(
        "With `unwinnable`: how many undos lead back to a game that can be won, if any do.", optional=True, null=True
    )


class SolutionRequest(RecordRequest):
    budget_ms = inputs.whole(1, LONGEST_BUDGET_MS, "How long to search. Default: 1000.")

    def build(self, given: dict[str, Any]) -> tuple[GameRecord, int]:
        return super().build(given), given.get("budget_ms", 1000)


class Solution(out.Output):
    verdict = out.named("Verdict")
    moves = out.list_of("Action", "With `winnable`, they win from where the record ends. Otherwise empty.")


@routes.add(
    "POST /v1/games/{game_id}/hints",
    "getHint",
    {
        200: Answer(
            "The hint.",
            Hint,
            lambda: {"move": examples.stored(played=False).game.legal_moves()[1].as_json(), "version": 0},
        )
    },
    credentials=ITS_PLAYERS,
    body=HintRequest(),
    headers=["Idempotency-Key"],
    body_example={"peek": False},
    errors=["forbidden", "game_over"],
)
def get_hint(hints: Hints, call: Call, game_id: str) -> Reply:
    """Ask for a hint

    By default the hint uses only what the player has seen. It counts in `hints`, and leaves `version` as it is.
    """
    return json_reply(hints.give(game_id, call.address(), call.idempotency_key(), peek=call.body.get("peek", False)))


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
def solve_record(hints: Hints, call: Call) -> Reply:
    """Solve a deal, or the position where a record ends

    The search sees every card. A record that ends in a lost game is `unwinnable`.
    """
    record, budget_ms = call.body
    caller = call.address()
    hints.limits.spend_on_history(caller, len(record.actions), 1)
    game, _ = replay_record(record)
    verdict, moves = ("unwinnable", []) if game.status == "lost" else hints.solver.ask(caller, "solve", budget_ms, game)
    return json_reply({"verdict": verdict, "moves": [move.as_json() for move in moves]})
