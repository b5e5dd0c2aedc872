"""Par: the fewest moves in which a challenge's goal is known to have been reached. It only ever falls."""

import contextlib
import random
import threading
from collections.abc import Callable

from msgspec.structs import replace

from klondike.infra.core import logs
from klondike.infra.core.errors import Missing, Problem
from klondike.infra.solver_pool.client import Solver
from klondike.infra.storage.store import StoreDown
from klondike.results.due import DueList

from .assessor import Assessed
from .service import Challenges
from .stored import Challenge

_SEARCH_MS = 3000
# Longer than anyone waits for the solver. A search that fails, or whose worker dies, comes round again after this.
_HOLD_MS = 180_000
# Also between searches, so that the pool of winnable deals gets its share of the solver's idle time.
_REST_SECONDS = 3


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


class ParSearches:
    """Works through a due list of its own, since the settler must never wait for the solver."""

    def __init__(self, due: DueList, pars_of: Callable[[str], Pars | None]) -> None:
        self._due = due
        self._pars_of = pars_of

    def run(self, stopping: threading.Event) -> None:
        for _ in self._due.watch(stopping, _REST_SECONDS):
            try:
                self.work()
            except (StoreDown, Problem):
                pass
            except Exception as fault:
                logs.report("par_failed", fault)

    def work(self) -> bool:
        """Make one search, if any is due."""
        waiting = [shard for shard, count in enumerate(self._due.backlog()) if count]
        # By chance, so that a shard which is never empty does not starve the rest.
        for claim in self._due.claim(random.choice(waiting), 1, _HOLD_MS) if waiting else ():
            if pars := self._pars_of(claim.item.site):
                pars.improve(claim.item.subject)
            self._due.release(claim, None)
            return True
        return False
