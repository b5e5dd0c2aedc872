"""A match as the service keeps it: the engine's match, with its seats' tokens, players and clocks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Self

from msgspec import structs

from klondike.engine import Action
from klondike.engine.double import Match
from klondike.engine.sight import Event
from klondike.infra.core import tokens
from klondike.infra.core.callers import Caller
from klondike.infra.storage.codecs import Codec, Part, unchanged
from klondike.play import batches
from klondike.play.batches import Batch
from klondike.play.history import OF_MATCHES
from klondike.play.playable import Mover, Playable
from klondike.play.receipts import Receipt
from klondike.play.secrecy import may_show_deal, players_know_deal

from .codecs import PACKED_MATCH, from_version_1


class Seat(Part):
    """One player's place at a match. The engine's `Hand` has their cards."""

    token: str
    idle_from: int = 0
    receipts: tuple[Receipt, ...] = ()
    paid_until_us: int = 0
    player_id: str | None = None


@dataclass(frozen=True)
class _MatchAsOneSeatPlaysIt:
    match: Match
    seat: int

    @property
    def is_over(self) -> bool:
        return self.match.is_over

    @property
    def action_count(self) -> int:
        return self.match.seats[self.seat].version

    def play(self, action: Action) -> list[Event]:
        return self.match.play(self.seat, action)


class StoredMatch(Playable):
    noun = "match"

    id: str
    match: Annotated[Match, PACKED_MATCH]
    seats: list[Seat]
    watch_token: str
    invite: str
    chosen: bool  # the creator gave the seed
    idle_seconds: int
    created_at: int
    join_by: int
    expires_at: int
    joined_as: bytes | None = None  # the id that the request which took seat 1 had reserved
    created_by: str = "anonymous"
    metadata: dict[str, str] | None = None
    ended_at: int | None = None
    rematch_id: str | None = None
    rematch_by: int | None = None  # the seat that offered it
    rematch_at: int = 0

    @property
    def version(self) -> int:
        return self.match.version

    @property
    def is_over(self) -> bool:
        return self.match.is_over

    @property
    def is_awaited(self) -> bool:
        return self.created_by == "organiser" or any(seat.player_id for seat in self.seats)

    @property
    def known_deal(self) -> bool:
        return players_know_deal(chosen=self.chosen, created_by=self.created_by)

    @property
    def due_at(self) -> int:
        return min(self._time_out_at or self.expires_at, self.expires_at)

    def copy(self) -> Self:
        return structs.replace(self, match=self.match.copy(), seats=[structs.replace(seat) for seat in self.seats])

    def deadline(self, seat: int) -> int | None:
        return self.seats[seat].idle_from + self.idle_seconds * 1000 if self.match.waits_for(seat) else None

    def deal_is_shown_to(self, seat: int | None) -> bool:
        """Both seats see what one of them chose, so that neither knows more. A spectator waits for the end."""
        return may_show_deal(0, in_play=not self.is_over, known_to_caller=seat is not None and self.known_deal)

    def seat_of(self, caller: Caller) -> int | None:
        for number, seat in enumerate(self.seats):
            if caller.is_player(seat.player_id) or tokens.matches(caller.token, seat.token):
                return number
        return None

    def mover(self, seat: int) -> Mover:
        return self.seats[seat]

    def seat_version(self, seat: int) -> int:
        return self.match.seats[seat].version

    def apply_time_outs(self, now: int) -> None:
        # Once it has expired nobody can move again, so every time-out that is still to come has come.
        while (at := self._time_out_at) is not None and (at <= now or self.expires_at <= now):
            before = self.match.copy()
            self.match.time_out(tuple(self.deadline(seat) == at for seat in (0, 1)))
            self._restart_clocks(before, min(at, self.expires_at))

    def join(self, now: int, life_ms: int) -> None:
        before = self.match.copy()
        self.match.join()
        self._restart_clocks(before, now)
        self.expires_at = now + life_ms

    def run(self, seat: int, actions: Sequence[Action], now: int, life_ms: int, *, stale: bool) -> Batch:
        before = self.match.copy()
        batch = batches.run(_MatchAsOneSeatPlaysIt(self.match, seat), actions, stale=stale)
        if batch.applied:
            self._restart_clocks(before, now)
            self.expires_at = now + life_ms
        return batch

    def moment(self, now: int, life_ms: int) -> tuple[int, ...]:
        return now - self.created_at, now + life_ms - self.expires_at, *(now - seat.idle_from for seat in self.seats)

    def repeat(self, seat: int, actions: Sequence[Action], first: Receipt, life_ms: int) -> tuple[Self, int, Batch]:
        then = self.copy()
        then.match, then.rematch_id = OF_MATCHES.rewound(self.match, first.version), None
        batch = batches.run(_MatchAsOneSeatPlaysIt(then.match, seat), actions, stale=first.stale)
        at = self.created_at + first.moment[0]
        if clocks := first.moment[1:]:  # Version 1 noted none.
            then.expires_at = at + life_ms - clocks[0]
            for one, idle_ms in zip(then.seats, clocks[1:], strict=True):
                one.idle_from = at - idle_ms
        return then, at, batch

    @property
    def _time_out_at(self) -> int | None:
        if self.match.status == "waiting":
            return self.join_by
        return min(filter(None, map(self.deadline, (0, 1))), default=None)

    def _restart_clocks(self, before: Match, at: int) -> None:
        """For each seat that has acted since `before`, or that the match has begun to wait for."""
        for number, seat in enumerate(self.seats):
            if self.match.seats[number].version != before.seats[number].version or not before.waits_for(number):
                seat.idle_from = at
        if self.match.is_over:
            self.ended_at = at


# Version 3 only keeps an instance of format 2 from counting the result.
MATCHES = Codec("match", StoredMatch, version=3, upgrades={1: from_version_1, 2: unchanged})
