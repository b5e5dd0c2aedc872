"""Par: the fewest moves in which a challenge's goal is known to have been reached. It only ever falls."""

import contextlib

from msgspec.structs import replace

from klondike.infra.core.errors import Missing
from klondike.infra.solver_pool.client import Solver

from .assessor import Assessed
from .service import Challenges
from .stored import Challenge

_SEARCH_MS = 3000


class Pars:
    """One site's. A challenge that is not `winnable` has no par, which would give away that it can be won."""

    def __init__(self, challenges: Challenges, solver: Solver) -> None:
        self._challenges = challenges
        self._solver = solver

    def improve(self, challenge_id: str) -> None:
        """Waits until the solver is idle, and then for its search."""
        challenge = self._challenges.find(challenge_id)
        if challenge is None or challenge.voided:
            return
        found = self._solver.ask_when_idle("assess", _SEARCH_MS, challenge.deal, challenge.rules, challenge.conditions)
        if moves := Assessed(challenge.deal, *found).par:
            self._lower(challenge, moves)

    def note_win(self, challenge: Challenge, moves: int) -> None:
        """For a ranked win, with the moves that its entry shows. A repeat does nothing.

        No ruling takes it back: whoever or whatever played the line, the deal can be won in that many moves.
        """
        self._lower(challenge, moves)

    def _lower(self, challenge: Challenge, moves: int) -> None:
        def is_beaten(one: Challenge) -> bool:
            return one.winnable and one.game_terms == challenge.game_terms and (one.par is None or moves < one.par)

        if is_beaten(challenge):
            with contextlib.suppress(Missing):
                self._challenges.records.update(
                    challenge.id, lambda old: replace(old, par=moves) if is_beaten(old) else old
                )
