"""HTTP for hints."""

from klondike.infra.http.call import Call
from klondike.infra.http.credentials import ITS_PLAYERS
from klondike.infra.http.replies import Reply, json_reply
from klondike.infra.http.routes import Answer, Routes
from klondike.infra.wire import inputs
from klondike.infra.wire import outputs as out

from ..games import examples
from .service import Hints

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
    reason = out.text(
        "Without `peek`: why, as a code such as `turns_card_up` or `frees_pile`. `null` when `move` is. "
        "docs/hints.md lists the codes, and more may come.",
        optional=True,
        null=True,
    )
    version = out.integer("The version of the game that the hint is for.")
    verdict = out.named("Verdict", "With `peek`.", optional=True)
    deal_verdict = out.named(
        "Verdict", "With a `null` for `undos_to_win`: whether the deal could be won from its start.", optional=True
    )
    undos_to_win = out.integer(
        "With `unwinnable`: how many undos lead back to a game that can be won, if any do.", optional=True, null=True
    )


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
    errors=["forbidden", "game_over", "no_hints_left"],
)
def get_hint(hints: Hints, call: Call, game_id: str) -> Reply:
    """Ask for a hint

    By default the hint uses only what the player has seen. It counts in `hints`, and leaves `version` as it is.

    A repeat of any of the last 8 requests that had an `Idempotency-Key` is not counted again. It is a repeat only
    with the same `peek`, and while the game is at the same `version`.
    """
    return json_reply(hints.give(game_id, call.address(), call.idempotency_key(), peek=call.body.get("peek", False)))
