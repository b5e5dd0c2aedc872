"""The shapes of the replies about races."""

from klondike.infra.wire import outputs as out

from ..challenges.requests import STATUSES
from ..games.schemas import PlayerName
from .tracking import MOST_POINTS

_POINT = {"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2}


class Racer(out.Output):
    player = out.nested(PlayerName, "`null` if they have been erased.", null=True)
    status = out.one_of(["waiting", "playing", "stuck", "won", "lost"], "`waiting`, or that of their latest attempt.")
    done = out.flag("They have no attempt left, and none under way.")
    cards = out.integer("On the foundations.")
    moves = out.integer()
    elapsed_ms = out.integer()
    timeline = out.raw(
        {"type": "array", "items": _POINT},
        f"`[elapsed_ms, cards]` after each request that changed `cards`. From the {MOST_POINTS}th on, only the latest.",
    )
    game_id = out.text("With `watch_token`.", optional=True)
    watch_token = out.text(
        "To watch or replay their latest attempt, or their best once they are done. "
        "It is for the organiser, for anyone from `public_at`, and before that for a "
        "racer who is `done`, except on a ladder. A stream never has it.",
        optional=True,
    )


class RaceProgress(out.Output):
    status = out.one_of(STATUSES)
    voided = out.flag()
    final = out.flag("It is over, and its deal is public.")
    version = out.integer()
    seats = out.integer()
    opens_at = out.instant("`null` while it is waiting.", null=True)
    now = out.instant("The server's time, to count down by.")
    rematch_id = out.text(null=True)
    racers = out.nested(Racer, "In the order in which they took their seats.", many=True)
