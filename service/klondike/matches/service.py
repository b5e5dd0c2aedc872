"""The use cases of matches. Time-outs are applied by whoever next reads or changes the match, streams included."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple, TypeVar

from ..core import tokens
from ..core.clock import Clock
from ..core.errors import Problem
from ..core.settings import Settings
from ..engine import Action, Rules
from ..engine.double import Match, Mode
from ..engine.double_history import rewound
from ..engine.sight import Event
from ..games import batches
from ..games.batches import Batch, Moves
from ..games.receipts import find_first, new_receipt, with_receipt
from ..storage.limits import Limits
from ..storage.records import Records
from ..storage.store import Store
from .stored import Chair, StoredMatch

T = TypeVar("T")


class MatchRequest(NamedTuple):
    mode: Mode
    rules: Rules
    seed: str | None
    idle_seconds: int


@dataclass(frozen=True)
class _Side:
    """One seat, as something that a batch can be played on."""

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


class Matches:
    def __init__(self, store: Store, clock: Clock, limits: Limits, settings: Settings) -> None:
        self.records = Records(store, clock, "match", StoredMatch.from_fields)
        self.clock = clock
        self._limits = limits
        self._ttl_ms = settings.game_ttl * 1000
        self._invite_ms = min(settings.invite_ttl * 1000, self._ttl_ms)

    def create(self, request: MatchRequest) -> StoredMatch:
        now = self.clock()
        stored = StoredMatch(
            id=tokens.new_id(),
            match=Match.start(request.seed or tokens.new_seed(), request.mode, request.rules),
            chairs=[Chair(tokens.new_token("play")), Chair(tokens.new_token("play"))],
            watch_token=tokens.new_token("watch"),
            invite=tokens.new_token("invite"),
            chosen=request.seed is not None,
            idle_seconds=request.idle_seconds,
            created_at=now,
            join_by=now + self._invite_ms,
            # It outlives its invite, so that its creator can see what became of it.
            expires_at=now + min(2 * self._invite_ms, self._ttl_ms),
        )
        return self.records.create(stored.id, stored)

    def current(self, match_id: str) -> StoredMatch:
        stored = self.records.load(match_id)
        overdue = stored.time_out_at is not None and stored.time_out_at <= self.clock()
        return self._change(match_id, lambda match, now: match) if overdue else stored

    def join(self, match_id: str, invite: str, key: str | None) -> StoredMatch:
        digest = None if key is None else sha256(key.encode(errors="replace")).digest()[:16]

        def take_seat(stored: StoredMatch, now: int) -> StoredMatch:
            if not tokens.matches(invite, stored.invite):
                raise Problem("forbidden", "That is not this match's invite.")
            if stored.match.status == "waiting":
                before = stored.match.copy()
                stored.match.join()
                stored.join_key = digest
                self._accepted(stored, before, now)
            elif not stored.match.began:
                raise Problem("game_over", "This invite has expired or been withdrawn.")
            elif digest is None or digest != stored.join_key:
                raise Problem("match_full", "Someone has already taken this invite.")
            return stored

        return self._change(match_id, take_seat)

    def play(self, match_id: str, token: str, moves: Moves, key: str | None) -> tuple[StoredMatch, int, Batch]:
        def step(stored: StoredMatch, now: int) -> tuple[StoredMatch, int, Batch]:
            seat = seat_of(stored, token)
            if seat is None:
                raise Problem("forbidden", "The watch token only reads. Use your seat's token.")
            match, chair = stored.match, stored.chairs[seat]
            chair.paid_until_us = self._limits.pace(chair.paid_until_us, now)
            stale = moves.version is not None and moves.version != match.seats[seat].version
            if key is not None:
                receipt = new_receipt(key, moves.actions, match.version, 0, stale)
                if first := find_first(chair.receipts, receipt):
                    then = stored.copy()
                    then.match = rewound(match, first.version)
                    return then, seat, batches.run(_Side(then.match, seat), moves.actions, stale=first.stale)
                chair.receipts = with_receipt(chair.receipts, receipt)
            before = match.copy()
            batch = batches.run(_Side(match, seat), moves.actions, stale=stale)
            if batch.applied:
                self._accepted(stored, before, now)
            return stored, seat, batch

        return self._change(match_id, step)

    def _accepted(self, stored: StoredMatch, before: Match, now: int) -> None:
        stored.restart_clocks(before, now)
        stored.expires_at = now + self._ttl_ms

    def _change(self, match_id: str, step: Callable[[StoredMatch, int], T]) -> T:
        def attempt(before: StoredMatch) -> tuple[StoredMatch, T]:
            stored, now = before.copy(), self.clock()
            stored.apply_time_outs(now)
            return stored, step(stored, now)

        return self.records.update(match_id, attempt)


def seat_of(stored: StoredMatch, token: str) -> int | None:
    """None for a spectator. Raises `unauthorized`."""
    for seat, chair in enumerate(stored.chairs):
        if tokens.matches(token, chair.token):
            return seat
    if not tokens.matches(token, stored.watch_token):
        raise Problem("unauthorized", "That is not a token of this match.")
    return None
