"""Rate limits that hold across instances."""

from collections.abc import Callable, Mapping

from ..core.callers import Caller
from ..core.errors import Problem
from ..core.settings import Rate
from .keyspace import Keyspace
from .store import Script

_SPEND = Script.load(__package__, "spend")
_WHAT = {"solver_ms": "solver time", "credentials": "failed credentials", "body_kib": "large requests"}
_FREE_BODY_BYTES = 16 * 1024


class Limits:
    def __init__(self, space: Keyspace, rates: Mapping[str, Rate]) -> None:
        self._store = space.store
        self._keys = space.keys
        self._rates = rates
        self._moves = rates.get("moves")

    def spend(self, name: str, address: str, cost: int = 1) -> None:
        """Count against an address's allowance, or raise `rate_limited`. A negative cost is a refund."""
        if rate := self._rates.get(name):
            keys = [self._keys.limit(name, address)]
            if wait_ms := self._store.run(_SPEND, keys, cost, rate.allowance, rate.seconds * 1000):
                raise _refusal(f"This address has reached its limit on {_WHAT.get(name, name)}.", wait_ms)

    def spend_on_creating(self, name: str, caller: Caller, address: str) -> None:
        """The organiser is not charged: a site's back end creates for all its users from one address."""
        if not caller.is_organiser:
            self.spend(name, address)

    def spend_on_history(self, address: str, actions: int, least: int = 0) -> None:
        """Charge for playing that many actions again. Ordinary games are too short to cost anything."""
        if cost := least + actions // 500:
            self.spend("replays", address, cost)

    def spend_on_body(self, address: Callable[[], str], size: int) -> None:
        """Charge for parsing a body of that many bytes. Ordinary ones cost nothing, not even the round trip."""
        if size > _FREE_BODY_BYTES:
            self.spend("body_kib", address(), size // 1024)

    def pace_history(self, paid_until_us: int, actions: int) -> int:
        """Count playing that many actions again as further requests to move. It is the next request that may wait."""
        if self._moves is None:
            return 0
        return paid_until_us + actions // 100 * self._moves.seconds * 1_000_000 // self._moves.allowance

    def pace(self, paid_until_us: int, now: int) -> int:
        """Count a request to move, and return the new `paid_until_us`.

        That number is kept in the game's own record, so the limit costs no key and no round trip. Each request
        pushes it on by one interval, and it may run at most one window ahead of the clock.
        """
        if self._moves is None:
            return 0
        window_us = self._moves.seconds * 1_000_000
        paid_until_us = max(paid_until_us, now * 1000) + window_us // self._moves.allowance
        if (ahead_us := paid_until_us - now * 1000 - window_us) > 0:
            raise _refusal("This game is getting moves too quickly.", ahead_us // 1000 + 1)
        return paid_until_us


def _refusal(cause: str, wait_ms: int) -> Problem:
    seconds = -(-wait_ms // 1000)
    return Problem("rate_limited", f"{cause} Try again in {seconds} s.", retry_after=seconds)
