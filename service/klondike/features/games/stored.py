"""A game as the service keeps it: the engine's game, with its tokens, its owner and its clocks."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import structs

from klondike.engine import Action, Game
from klondike.fairplay import timing
from klondike.infra.core import tokens
from klondike.infra.core.callers import Caller
from klondike.infra.core.errors import Problem
from klondike.infra.storage.codecs import unchanged
from klondike.play import batches
from klondike.play.batches import Batch
from klondike.play.history import OF_GAMES
from klondike.play.playable import Mover, Pauses, Playable
from klondike.play.receipts import KEPT, Receipt, key_digest
from klondike.play.secrecy import may_show_deal

from .codecs import PACKED_GAME, from_version_1
from .finished import GameCodec
from .grants import Grant

_NOTHING_GRANTED = Grant()


class StoredGame(Playable):
    noun = "game"

    id: str
    game: Annotated[Game, PACKED_GAME]
    variant: str
    token: str
    watch_token: str
    created_at: int
    expires_at: int
    known_deal: bool = False  # the player knew the deal before it began
    owner: str | None = None
    challenge_id: str | None = None
    ended_at: int | None = None
    hints: int = 0
    peeked: bool = False
    receipts: tuple[Receipt, ...] = ()
    paid_until_us: int = 0
    deadline: int | None = None
    secret_until: int | None = None  # set for a ranked attempt, whose deal others may still be playing
    open_until: int = 0  # while unfinished, it does not expire before this
    hints_allowed: bool = True
    dealt_by_creator: bool = False
    by_organiser: bool = False
    metadata: dict[str, str] | None = None
    score_at_peek: int | None = None
    paused_at: int | None = None
    paused_ms: int = 0  # of the pauses that have ended
    abandoned: bool = False  # it expired unfinished
    times: bytes = b""  # see fairplay/timing.py
    hint_requests: bytes | None = None  # digests of the last few that had an Idempotency-Key, end to end
    review: bytes | None = None  # see features/reviews
    racer: str | None = None  # in a race: the id under which its player has their seat
    hint_limit: int | None = None  # Like the game's `undo_limit`, it includes the grants.
    peek: bool = True
    grants: tuple[Grant, ...] = ()
    winnable: bool = False
    difficulty: str | None = None

    @property
    def version(self) -> int:
        return self.game.version

    @property
    def was_played(self) -> bool:
        return bool(self.game.log) or self.peeked or self.is_ranked

    @property
    def is_over(self) -> bool:
        return self.game.is_over

    @property
    def is_ranked(self) -> bool:
        return self.secret_until is not None

    @property
    def is_awaited(self) -> bool:
        return self.owner is not None or self.by_organiser or self.deadline is not None

    @property
    def due_at(self) -> int:
        return self.expires_at if self.deadline is None else min(self.deadline, self.expires_at)

    @property
    def pauses(self) -> Pauses:
        return self.paused_ms, self.paused_at or 0, len(self.grants)

    @property
    def hints_left(self) -> int | None:
        return None if self.hint_limit is None else self.hint_limit - self.hints if self.hints_allowed else 0

    @property
    def may_peek(self) -> bool:
        return self.peek and self.hints_allowed and not self.is_ranked

    @property
    def granted(self) -> Grant:
        """In all. What was granted without a limit to raise added nothing."""
        return self._sum_of(self.grants) if self.grants else _NOTHING_GRANTED

    @property
    def created_by(self) -> str:
        return "organiser" if self.by_organiser else "player" if self.owner else "anonymous"

    @property
    def dealt_by(self) -> str:
        return "creator" if self.dealt_by_creator else "server"

    def copy(self) -> Self:
        return structs.replace(self, game=self.game.copy())

    def elapsed_ms(self, now: int) -> int:
        return max(0, (self.paused_at or self.ended_at or now) - self.created_at - self.paused_ms)

    def deal_is_public(self, now: int) -> bool:
        in_play = not self.game.is_over
        return may_show_deal(now, in_play=in_play, known_to_caller=self.known_deal, secret_until=self.secret_until)

    def seat_of(self, caller: Caller) -> int | None:
        return 0 if caller.is_player(self.owner) or tokens.matches(caller.token, self.token) else None

    def mover(self, seat: int) -> Mover:
        return self

    def seat_version(self, seat: int) -> int:
        return self.game.version

    def renew(self, now: int, life_ms: int) -> None:
        self.expires_at = now + life_ms if self.game.is_over else max(now + life_ms, self.open_until)

    def resume(self, now: int) -> None:
        if self.paused_at is not None:
            self.paused_ms += max(0, now - self.paused_at)
            self.paused_at = None

    def note_hint(self, now: int, key: str | None, version: int, *, peek: bool) -> None:
        """`version` is the one that the hint is for. At another, the same key gets another hint, which counts."""
        if self.game.is_over:  # It ended while the solver worked, and its result stands.
            return
        request, earlier = key_digest(f"{version} {peek} {key}"), self.hint_requests or b""
        if key is not None and request in earlier:
            return
        if self.hints_left == 0:
            raise Problem("no_hints_left", "This game has no hints left.")
        if key is not None:
            self.hint_requests = (earlier + request)[-KEPT * len(request) :]
        self.hints += 1
        if peek and not self.peeked:
            self.peeked, self.score_at_peek = True, self.game.score(self.elapsed_ms(now))

    def set_grants(self, grants: tuple[Grant, ...]) -> None:
        """The limits follow."""
        old, new = self.granted, self._sum_of(grants)
        self.grants = grants
        self.hint_limit = None if self.hint_limit is None else self.hint_limit + new.hints - old.hints
        self.game.conditions = self.game.conditions.with_more_undos(new.undos - old.undos)

    def _sum_of(self, grants: Sequence[Grant]) -> Grant:
        return Grant(
            0 if self.hint_limit is None else sum(grant.hints for grant in grants),
            0 if self.game.undos_left is None else sum(grant.undos for grant in grants),
        )

    def apply_time_outs(self, now: int) -> None:
        if now >= self.due_at and not self.game.is_over:
            self.game.time_up()
            self.ended_at = self.due_at
            self.abandoned = self.ended_at != self.deadline

    def run(self, seat: int, actions: Sequence[Action], now: int, life_ms: int, *, stale: bool) -> Batch:
        batch = batches.run(self.game, actions, stale=stale)
        if batch.applied:
            self.resume(now)
            self.renew(now, life_ms)
            if self.is_ranked:
                self.times = timing.add(self.times, self.elapsed_ms(now), batch.applied)
            if self.game.is_over:
                self.ended_at = now
        return batch

    def moment(self, now: int, life_ms: int) -> tuple[int, ...]:
        age, life_used = now - self.created_at, now + life_ms - self.expires_at
        paused_for = 0 if self.paused_at is None else now - self.paused_at + 1
        numbers = [age, life_used, self.hints, int(self.peeked), self.paused_ms, paused_for, len(self.grants)]
        while numbers and not numbers[-1]:
            numbers.pop()
        return tuple(numbers)

    def repeat(self, seat: int, actions: Sequence[Action], first: Receipt, life_ms: int) -> tuple[Self, int, Batch]:
        then, at = self.as_it_was(first.version, first.moment, life_ms)
        batch = batches.run(then.game, actions, stale=first.stale)
        then.ended_at = self.ended_at if then.game.is_over else None
        return then, at, batch

    def as_it_was(self, version: int, moment: tuple[int, ...], life_ms: int) -> tuple[Self, int]:
        """A copy at an earlier version, with its clocks as `moment` noted them, and the time then."""
        age, life_used, hints, peeked, paused_ms, paused_for, grants = (*moment, 0, 0, 0, 0, 0, 0, 0)[:7]
        at = self.created_at + age
        then = structs.replace(
            self,
            game=OF_GAMES.rewound(self.game, version),
            expires_at=at + life_ms - life_used,
            ended_at=None,
            hints=hints,
            peeked=bool(peeked),
            paused_ms=paused_ms,
            paused_at=at - paused_for + 1 if paused_for else None,
        )
        then.set_grants(self.grants[:grants])
        return then, at


# Version 3 only keeps an instance of format 2 from counting the result.
GAMES = GameCodec("game", StoredGame, version=3, upgrades={1: from_version_1, 2: unchanged})
