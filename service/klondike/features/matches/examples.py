"""Examples for the OpenAPI document, played by the engine so that they are true."""

from typing import Any

from klondike.engine.actions import DRAW
from klondike.engine.double import Match
from klondike.infra.core.clock import DAY_MS
from klondike.infra.wire.outputs import EXAMPLE_ID

from ..games.examples import START, TOKENS
from .schemas import RULES
from .stored import Seat, StoredMatch
from .views import match_view, tokens_view

INVITE = "invite_EXAMPLEexampleEXAMPL"


def stored(*, joined: bool = True) -> StoredMatch:
    match = Match.start("hello", "race", RULES)
    if joined:
        match.join()
    seats = [Seat(TOKENS[0], START), Seat(TOKENS[0], START)]
    expires_at = START + (30 if joined else 2) * DAY_MS
    return StoredMatch(EXAMPLE_ID, match, seats, TOKENS[1], INVITE, True, 300, START, START + DAY_MS, expires_at)


def seated(seat: int, *, joined: bool = True) -> dict[str, Any]:
    example = stored(joined=joined)
    return match_view(example, seat) | tokens_view(example, seat)


def after_a_draw() -> tuple[StoredMatch, dict[str, Any]]:
    example = stored()
    events = example.match.play(0, DRAW)
    return example, {"match": match_view(example, 0), "events": events}


def answer() -> dict[str, Any]:
    return {**after_a_draw()[1], "applied": 1}
