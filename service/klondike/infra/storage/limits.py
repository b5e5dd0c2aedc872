"""Rate limits that hold across instances."""

from collections.abc import Callable, Mapping

from ..core.callers import NOBODY, Caller
from ..core.errors import Problem
from ..core.settings import Rate
from .footprints import ACTIONS_AT_ONCE, Share, Thing, bytes_of
from .keys import Keys
from .keyspace import Keyspace
from .store import Script

_SPEND = Script.load(__package__, "spend")
_WHAT = {
    "solver_ms": "solver time",
    "credentials": "failed credentials",
    "body_kib": "large requests",
    "read_kib": "large reads",
    "stored_bytes": "what it may store",
}
_FREE_BODY_BYTES = 16 * 1024
# The rest of an address's bytes, and of a site's, is kept for games under way.
_PERCENT_FOR_CREATING = 95
_RATES_OF_CREATING: Mapping[Thing, str] = {
    "game": "games",
    "attempt": "games",
    "match": "matches",
    "challenge": "challenges",
    "group": "challenges",
    "guest": "guests",
}


class Limits:
    """One site's. An address's bytes are counted under `root`, since all sites fill the same Redis."""

    def __init__(
        self, space: Keyspace, rates: Mapping[str, Rate], root: Keys | None = None, share: Share | None = None
    ) -> None:
        self._root = root or space.keys
        self._share = share
        self._store = space.store
        self._keys = space.keys
        self._rates = rates
        self._moves = rates.get("moves")

    def spend(self, name: str, address: str, cost: int = 1) -> None:
        """Count against an address's allowance, or raise `rate_limited`. A negative cost is a refund."""
        if rate := self._rates.get(name):
            self._spend(self._keys, name, address, cost, rate)

    def spend_on_creating(
        self, thing: Thing, address: str, caller: Caller = NOBODY, metadata: Mapping[str, str] | None = None
    ) -> None:
        """The organiser's address is not charged: a site's back end creates for all its users from one."""
        payer = None if caller.is_organiser else address
        if payer and thing in _RATES_OF_CREATING:
            self.spend(_RATES_OF_CREATING[thing], payer)
        self._spend_bytes(thing, payer, bytes_of(thing, metadata), _PERCENT_FOR_CREATING)

    def spend_on_growth(self, address: Callable[[], str], actions_before: int, actions: int) -> None:
        """Charge for a game that gets long. Nearly every move costs nothing, not even the round trip."""
        if (steps := actions // ACTIONS_AT_ONCE - actions_before // ACTIONS_AT_ONCE) > 0:
            self._spend_bytes("actions", address(), steps * bytes_of("actions"))

    def has_room_for_ticket(self, address: str) -> bool:
        try:
            self._spend_bytes("ticket", address, bytes_of("ticket"))
        except Problem:
            return False
        return True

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

    def _spend_bytes(self, thing: Thing, address: str | None, size: int, percent: int = 100) -> None:
        rate = self._rates.get("stored_bytes")
        if rate and address:
            self._spend(self._root, "stored_bytes", address, size, Rate(rate.allowance * percent // 100, rate.seconds))
        if self._share and (wait_ms := self._share.take(thing, size, percent)):
            if rate and address:
                self._spend(self._root, "stored_bytes", address, -size, rate)
            raise _refusal("This site has used its share of memory.", wait_ms)

    def _spend(self, keys: Keys, name: str, address: str, cost: int, rate: Rate) -> None:
        if wait_ms := self._store.run(_SPEND, [keys.limit(name, address)], cost, rate.allowance, rate.seconds * 1000):
            raise _refusal(f"This address has reached its limit on {_WHAT.get(name, name)}.", wait_ms)


def _refusal(cause: str, wait_ms: int) -> Problem:
    seconds = -(-wait_ms // 1000)
    return Problem("rate_limited", f"{cause} Try again in {seconds} s.", retry_after=seconds)
