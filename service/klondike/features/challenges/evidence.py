"""The signals of an attempt on a board. docs/fair-play.md says what each means."""

import hmac

from klondike.engine import Game, log
from klondike.fairplay import signals_of

from .boards import Boards
from .entrants import Attempt, Entrant, Outcome
from .stored import Challenge

# A whole office or mobile network may share an address, so only the latest attempts from it are compared.
_MOST_NEIGHBOURS = 20


def address_mark(challenge: Challenge, address: str) -> str:
    """All that is kept of an address. Each challenge has its own key, so marks cannot be matched across them."""
    return hmac.digest(challenge.address_key, address.encode(), "sha256")[:6].hex()


def signals(boards: Boards, challenge: Challenge, entrant: Entrant, attempt: Attempt) -> list[tuple[str, str]]:
    """Each as its code and its sentence. Those of a win were stored when it was counted."""
    outcome = attempt.outcome
    assert outcome is not None
    if outcome.signals is not None:
        return outcome.signals
    logs = [
        other.outcome.log
        for neighbour in boards.neighbours(challenge.id, attempt, _MOST_NEIGHBOURS)
        if neighbour.id != entrant.id
        for other in neighbour.attempts
        if other.outcome and other.address == attempt.address and other.started_at <= attempt.started_at
    ]
    is_first = entrant.spent == 0 and attempt is entrant.attempts[0]
    found = signals_of(_played(challenge, outcome), outcome.times, logs[:_MOST_NEIGHBOURS], first_attempt=is_first)
    return [(signal.code, signal.detail) for signal in found]


def _played(challenge: Challenge, outcome: Outcome) -> Game:
    game = challenge.new_game()
    for action, _ in log.read(outcome.log):
        game.apply(action)
    return game
