"""Choosing a challenge's deal, and asking the solver what it makes of it."""

import threading
from collections.abc import Sequence
from typing import NamedTuple

from klondike.engine import Action, Deal
from klondike.engine.conditions import WIN
from klondike.infra.core.errors import Problem, invalid
from klondike.infra.solver_pool.client import Solver
from klondike.infra.solver_pool.winnable import DIFFICULTIES

from ..games.deal_input import DealRequest
from ..games.dealer import Dealer

# Players may be waiting for the first. An editor can wait for a shorter line, and longer for a proof.
_PAR_MS, _PREVIEW_MS, _PROOF_MS, _SEARCH_MS = 150, 1000, 10_000, 10_000
# Past this many waiting for a par, as when hundreds of series open together, it is left to the search in idle time.
_MOST_AWAITING_PAR = 8
_NONE_FOUND = f"No deal with that goal within reach was found in {_SEARCH_MS // 1000} s. Try again, or ease it."


class Assessed(NamedTuple):
    deal: Deal
    verdict: str = "unknown"
    difficulty: str | None = None
    par: int | None = None
    line: Sequence[Action] = ()


class Assessor:
    """The solver's time is charged to `address`."""

    def __init__(self, dealer: Dealer, solver: Solver) -> None:
        self._dealer = dealer
        self._solver = solver
        self._awaiting_par = threading.Semaphore(_MOST_AWAITING_PAR)

    def to_play(self, request: DealRequest, address: str | None) -> Assessed:
        """Only a winnable deal is assessed."""
        request.check_possible()
        if _needs_search(request):
            return self._search(request, address)
        deal = self._dealer.choose(request, address)
        if not (request.winnable and self._awaiting_par.acquire(blocking=False)):
            return Assessed(deal)
        try:
            return self._assess(deal, request, address, _PAR_MS)
        except Problem:  # A solver that is busy or down costs the par, and not the day.
            return Assessed(deal)
        finally:
            self._awaiting_par.release()

    def to_preview(self, request: DealRequest, address: str) -> Assessed:
        """Here a request may both give the deal and want it winnable. One that is not is refused."""
        request.check_possible()
        if request.deal is None and _needs_search(request):
            return self._search(request, address)
        return self._vouch_for(request.deal or self._dealer.choose(request, address), request, address, _PREVIEW_MS)

    def try_out(self, request: DealRequest, address: str, field: str = "goal") -> Assessed | None:
        """Refuse, more quickly, what `to_preview` would. Only a deal that the request gives is assessed."""
        request.check_possible(field)
        if request.deal:
            return self._vouch_for(request.deal, request, address, _PAR_MS)
        if _needs_search(request) and self._find(request, address) is None:
            raise invalid({field: [_NONE_FOUND]})
        return None

    def _vouch_for(self, deal: Deal, request: DealRequest, address: str, budget_ms: int) -> Assessed:
        assessed = self._assess(deal, request, address, budget_ms)
        if request.winnable and assessed.verdict != "winnable":
            raise _not_winnable(assessed)
        return assessed

    def _assess(self, deal: Deal, request: DealRequest, address: str | None, budget_ms: int) -> Assessed:
        for budget in (budget_ms, _PROOF_MS):
            found = self._solver.ask(address, "assess", budget, deal, request.rules, request.conditions)
            if (assessed := Assessed(deal, *found)).verdict != "unknown" or not request.winnable:
                break
        return assessed

    def _search(self, request: DealRequest, address: str | None) -> Assessed:
        if (found := self._find(request, address)) is None:
            raise Problem("unavailable", _NONE_FOUND, retry_after=5)
        return found

    def _find(self, request: DealRequest, address: str | None) -> Assessed | None:
        levels = (request.difficulty,) if request.difficulty else DIFFICULTIES
        found = self._solver.ask(address, "find_assessed", _SEARCH_MS, request.rules, request.conditions, levels)
        return Assessed(Deal(found[0]), *found[1]) if found else None


def _needs_search(request: DealRequest) -> bool:
    """The pool's deals are proved, and graded, only for a plain win."""
    return request.winnable and (request.conditions.goal != WIN or request.conditions.move_limit is not None)


def _not_winnable(assessed: Assessed) -> Problem:
    seed = assessed.deal.seed
    which = "That deck" if seed is None else f"The seed '{seed}'"
    finding = "is unwinnable" if assessed.verdict == "unwinnable" else "could not be proved winnable"
    advice = "Choose another, or set winnable to false for this one."
    return invalid({"deck" if seed is None else "seed": [f"{which} {finding} on these terms. {advice}"]})
