"""The use cases of solo games, beyond the moves that `play` runs."""

from collections.abc import Mapping
from typing import Any

from klondike.engine import Game
from klondike.engine.actions import RESIGN
from klondike.infra.core import metrics, tokens
from klondike.infra.core.errors import Problem
from klondike.play.loop import PlayLoop

from ..accounts.owners import Owners
from . import views
from .stored import StoredGame

_KEPT_IN_A_RETRY = ("owner", "challenge_id", "hint_limit", "peek", "winnable", "difficulty")


class Games:
    def __init__(self, loop: PlayLoop[StoredGame], owners: Owners) -> None:
        self.loop = loop
        self.clock = loop.clock
        self.owners = owners

    def draft(self, game_id: str, game: Game, variant: str, **fields: Any) -> StoredGame:
        """A new game, not yet stored. `fields` are those of `StoredGame`."""
        now = fields.pop("created_at", None) or self.clock()
        secrets = tokens.new_token("play"), tokens.new_token("watch")
        draft = StoredGame(game_id, game, variant, *secrets, now, now, **fields)
        draft.renew(now, self.loop.life_ms)
        return draft

    def create(self, draft: StoredGame) -> StoredGame:
        """If the id is taken, the game that has it stands."""
        if draft.owner:
            self.owners.lists.add_game(
                draft.owner, draft.id, draft.created_at, None if draft.is_ranked else draft.due_at
            )
        stored = self.loop.create(draft)
        if stored is draft:
            metrics.GAMES_DEALT.labels(draft.variant).inc()
        return stored

    def view(self, stored: StoredGame, at: int | None = None, *, hurried: bool = False) -> dict[str, Any]:
        return views.game_view(stored, at or self.clock(), self._player_of(stored, hurried=hurried))

    def view_with_tokens(self, stored: StoredGame) -> dict[str, Any]:
        return views.game_with_tokens(stored, self.clock(), self._player_of(stored, hurried=True))

    def view_as_dealt(self, stored: StoredGame) -> dict[str, Any]:
        """The answer to the request that created the game, and to each repeat of it."""
        then, at = stored.as_it_was(0, (), self.loop.life_ms)
        then.renew(at, self.loop.life_ms)
        return views.game_with_tokens(then, at, self._player_of(stored, hurried=True))

    def pause(self, game_id: str) -> StoredGame:
        def stop_clock(stored: StoredGame, now: int) -> None:
            _check_in_play(stored)
            if stored.deadline is not None:
                raise Problem("cannot_pause", "This game has a deadline, so its clock cannot stop.")
            stored.paused_at = stored.paused_at or now

        return self.loop.change(game_id, stop_clock)

    def resume(self, game_id: str) -> StoredGame:
        def start_clock(stored: StoredGame, now: int) -> None:
            _check_in_play(stored)
            stored.resume(now)

        return self.loop.change(game_id, start_clock)

    def retry(self, new_id: str, game_id: str) -> StoredGame:
        """A new game on the same deal, which counts nowhere."""
        stored = self.loop.current(game_id)
        if not stored.deal_is_public(self.clock()):
            raise Problem("deal_still_secret")
        dealt, _ = stored.as_it_was(0, (), self.loop.life_ms)
        game = Game.start(dealt.game.deal, dealt.game.rules, dealt.game.conditions)
        fields = {name: getattr(dealt, name) for name in _KEPT_IN_A_RETRY}
        return self.create(self.draft(new_id, game, stored.variant, known_deal=True, dealt_by_creator=True, **fields))

    def delete(self, game_id: str) -> None:
        """Delete a game, but only once it has been counted as it stands."""

        def resign(stored: StoredGame, now: int) -> None:
            stored.run(0, [RESIGN], now, self.loop.life_ms, stale=False)

        stored = self.loop.current(game_id)
        if stored.is_awaited:
            self.loop.settle_if_owed(self.loop.change(game_id, resign))
        self._forget(stored)

    def discard(self, game_id: str) -> None:
        """Delete a deal that nobody has played. It counts nowhere, just as if it had expired."""

        def abandon(stored: StoredGame, now: int) -> None:
            if stored.was_played or stored.by_organiser:
                raise Problem("version_conflict", "This game counts, so it cannot be deleted as untouched.")
            if not stored.is_over:
                stored.game.time_up()
                stored.ended_at, stored.abandoned = now, True

        stored = self.loop.change(game_id, abandon)
        self.loop.settle_if_owed(stored)
        self._forget(stored)

    def _forget(self, stored: StoredGame) -> None:
        self.loop.forget(stored.id)
        if stored.owner:
            self.owners.lists.remove_game(stored.owner, stored.id)

    def _player_of(self, stored: StoredGame, *, hurried: bool) -> Mapping[str, str] | None:
        return None if stored.owner is None else self.owners.label(stored.owner, hurried=hurried)


def _check_in_play(stored: StoredGame) -> None:
    if stored.is_over:
        raise Problem("game_over", "The game has ended, and its clock with it.")
