"""The use cases of solo games. Each change is one atomic commit."""

import contextlib
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import NamedTuple, Protocol, TypeVar

from ..core import metrics, tokens
from ..core.clock import Clock
from ..core.errors import Problem
from ..engine import Deal, Game, Rules
from ..engine.actions import RESIGN
from ..engine.history import rewound
from ..storage.limits import Limits
from ..storage.records import Records
from ..storage.store import Store, StoreDown
from . import batches
from .batches import Batch, Moves
from .receipts import find_first, new_receipt, with_receipt
from .stored import StoredGame

T = TypeVar("T")


class Owners(Protocol):
    def player_id(self, token: str) -> str:
        """Raises `unauthorized` for a token that is no player's."""

    def owns(self, token: str, owner: str | None) -> bool:
        """Raises `unauthorized` for a token that is no player's."""


class Ledger(Protocol):
    """Somewhere that results are counted, under other keys than the game's."""

    def begin(self, stored: StoredGame) -> None:
        """Called once the game is stored, perhaps more than once."""

    def expect_end(self, stored: StoredGame, now: int) -> None:
        """Called before the commit that may end a game, so that a crash after it leaves a trace to follow."""

    def count(self, stored: StoredGame) -> None:
        """Count an ended game, once however often it is called."""


class Played(NamedTuple):
    stored: StoredGame
    at: int
    batch: Batch


class Games:
    def __init__(
        self, store: Store, clock: Clock, limits: Limits, ttl_seconds: int, owners: Owners, ledgers: Sequence[Ledger]
    ) -> None:
        self.records = Records(store, clock, "game", StoredGame.from_fields)
        self.clock = clock
        self._limits = limits
        self._ttl_ms = ttl_seconds * 1000
        self.owners = owners
        self._ledgers = ledgers

    def draft(self, deal: Deal, rules: Rules, variant: str, *, chosen: bool, owner: str | None) -> StoredGame:
        """A new game, not yet stored."""
        now = self.clock()
        secrets = tokens.new_token("play"), tokens.new_token("watch")
        game = Game.start(deal, rules)
        return StoredGame(tokens.new_id(), game, variant, *secrets, now, now + self._ttl_ms, chosen, owner)

    def create(self, draft: StoredGame) -> StoredGame:
        self._renew(draft, draft.created_at)
        stored = self.records.create(draft.id, draft)
        if stored is draft:
            metrics.GAMES_DEALT.labels(draft.variant).inc()
        for ledger in self._ledgers:
            ledger.begin(stored)
        return stored

    def create_once(self, draft: StoredGame, key: str) -> StoredGame:
        """A player's retry must not leave behind a second game, which would count as lost when it expired."""
        draft.id = tokens.derived_id(sha256(f"{draft.owner} {key}".encode(errors="replace")).digest())
        stored = self.create(draft)
        asked = [(one.variant, one.game.rules, one.chosen and one.game.deal) for one in (draft, stored)]
        if asked[0] != asked[1]:
            raise Problem("idempotency_key_reused", "That Idempotency-Key was used for another deal. Use a new one.")
        return stored

    def read(self, game_id: str, token: str, *, to_play: bool = False) -> StoredGame:
        stored = self.current(game_id)
        self.authorise(stored, token, to_play=to_play)
        return stored

    def current(self, game_id: str) -> StoredGame:
        """The game, ended first if its time is up."""
        stored = self.records.load(game_id)
        return self.change(game_id, lambda game, now: game) if stored.is_overdue(self.clock()) else stored

    def play(self, game_id: str, token: str, moves: Moves, key: str | None) -> Played:
        def step(stored: StoredGame, now: int) -> Played:
            self.authorise(stored, token, to_play=True)
            stored.paid_until_us = self._limits.pace(stored.paid_until_us, now)
            game = stored.game
            stale = moves.version is not None and moves.version != game.version
            if key is not None:
                receipt = new_receipt(key, moves.actions, game.version, now - stored.created_at, stale)
                # A repeat commits too, unchanged, so that it waits for replicas as the first request did.
                if first := find_first(stored.receipts, receipt):
                    then = stored.copy()
                    then.game = rewound(game, first.version)
                    batch = batches.run(then.game, moves.actions, stale=first.stale)
                    return Played(then, stored.created_at + first.age_ms, batch)
                stored.receipts = with_receipt(stored.receipts, receipt)
            batch = batches.run(game, moves.actions, stale=stale)
            if batch.applied:
                self._renew(stored, now)
            return Played(stored, now, batch)

        return self.change(game_id, step)

    def delete(self, game_id: str, token: str) -> None:
        self.read(game_id, token, to_play=True)
        self.discard(game_id)

    def discard(self, game_id: str) -> None:
        """Delete a game, but only once it has been counted as it stands."""

        def resign(stored: StoredGame, now: int) -> StoredGame:
            if not stored.game.is_over:
                stored.game.play(RESIGN)
            return stored

        if self.records.load(game_id).owner:
            self.count(self.change(game_id, resign))
        self.records.update(game_id, lambda stored: (None, None))

    def count(self, stored: StoredGame) -> None:
        for ledger in self._ledgers:
            ledger.count(stored)

    def change(self, game_id: str, step: Callable[[StoredGame, int], T]) -> T:
        """Let `step` alter a copy of the game, and commit the copy. `step` may run more than once."""

        def attempt(before: StoredGame) -> tuple[StoredGame, tuple[T, StoredGame | None]]:
            stored, now = before.copy(), self.clock()
            if stored.attempt and stored.is_overdue(now):
                stored.game.time_up()
                stored.ended_at = stored.attempt.deadline
            result = step(stored, now)
            if before.game.is_over or not stored.game.is_over:
                return stored, (result, None)
            stored.ended_at = stored.ended_at or now
            for ledger in self._ledgers:
                ledger.expect_end(stored, now)
            return stored, (result, stored)

        result, ended = self.records.update(game_id, attempt)
        if ended:
            metrics.GAMES_ENDED.labels(ended.game.end_reason).inc()
            # The move is safe, so it is acknowledged. The ledgers' next reader follows the trace.
            with contextlib.suppress(StoreDown):
                self.count(ended)
        return result

    def authorise(self, stored: StoredGame, token: str, *, to_play: bool) -> None:
        if tokens.matches(token, stored.token):
            return
        if tokens.matches(token, stored.watch_token):
            if to_play:
                raise Problem("forbidden", "The watch token only reads. Use the game's token.")
        elif token.startswith(("play_", "watch_")):
            raise Problem("unauthorized", "That is not a token of this game.")
        elif not self.owners.owns(token, stored.owner):
            raise Problem("forbidden", "This is not that player's game.")

    def _renew(self, stored: StoredGame, now: int) -> None:
        stored.expires_at = now + self._ttl_ms
        if stored.attempt and not stored.game.is_over:
            # An abandoned attempt still counts as it stood, whenever its board is next read.
            stored.expires_at = max(stored.expires_at, stored.attempt.keep_until)
