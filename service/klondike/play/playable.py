"""What the loop of play needs to know about a stored game or match."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, Protocol, Self, TypeAlias

from klondike.engine import Action
from klondike.infra.core import tokens
from klondike.infra.core.callers import Caller
from klondike.infra.core.clock import DAY_MS
from klondike.infra.core.errors import Problem
from klondike.infra.storage.records import Record

from .batches import Batch
from .receipts import Receipt

# How long Redis keeps a record past its expiry while its result is owed, in case no settler is running.
LINGER_MS = 7 * DAY_MS
# What streams must show although no version marks it: the length of the pauses that have ended, the start of the
# present one or 0, and the number of grants. A later one is a greater one.
Pauses: TypeAlias = tuple[int, int, int]
NEVER_PAUSED: Pauses = (0, 0, 0)


class Mover(Protocol):
    """Whoever sends moves: a game's player, or one seat of a match."""

    receipts: tuple[Receipt, ...]
    paid_until_us: int  # see `Limits.pace`


class Playable(Record):
    """A solo game has only seat 0."""

    noun: ClassVar[str]

    if TYPE_CHECKING:  # fields of each kind

        @property
        def watch_token(self) -> str: ...

        @property
        def ended_at(self) -> int | None: ...

    @property
    def is_over(self) -> bool:
        raise NotImplementedError

    @property
    def due_at(self) -> int:
        """When it ends or expires if nobody plays."""
        raise NotImplementedError

    @property
    def is_awaited(self) -> bool:
        """Whether anyone wants its result even if it is abandoned. Then it is on the due list while it is in play."""
        raise NotImplementedError

    @property
    def pauses(self) -> Pauses:
        return NEVER_PAUSED

    @property
    def announced(self) -> object:
        return self.version, self.pauses

    @property
    def keep_until(self) -> int:
        if not self.is_awaited:
            return self.expires_at
        return max(self.expires_at, (self.ended_at or self.due_at) + LINGER_MS)

    def copy(self) -> Self:
        raise NotImplementedError

    def admit(self, caller: Caller) -> None:
        """Raise unless the caller is one of its players, a watcher, or the organiser."""
        if self.seat_of(caller) is not None or caller.is_organiser or tokens.matches(caller.token, self.watch_token):
            return
        if caller.player:
            raise Problem("forbidden", f"This is not that player's {self.noun}.")
        raise Problem("unauthorized", f"That is not a token of this {self.noun}.")

    def seat_of(self, caller: Caller) -> int | None:
        raise NotImplementedError

    def mover(self, seat: int) -> Mover:
        raise NotImplementedError

    def seat_version(self, seat: int) -> int:
        """What a request's `version` is compared with."""
        raise NotImplementedError

    def apply_time_outs(self, now: int) -> None:
        raise NotImplementedError

    def run(self, seat: int, actions: Sequence[Action], now: int, life_ms: int, *, stale: bool) -> Batch:
        raise NotImplementedError

    def moment(self, now: int, life_ms: int) -> tuple[int, ...]:
        """What an answer shows beyond the cards, such as clocks, in as few and as small numbers as will do."""
        raise NotImplementedError

    def repeat(self, seat: int, actions: Sequence[Action], first: Receipt, life_ms: int) -> tuple[Self, int, Batch]:
        """A copy as it was after the request with that receipt, the time then, and what the actions did."""
        raise NotImplementedError
