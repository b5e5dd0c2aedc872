"""The use cases of matches, beyond the moves that `play` runs."""

import contextlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from klondike.engine import Rules
from klondike.engine.double import Match, Mode
from klondike.infra.core import tokens
from klondike.infra.core.callers import Caller
from klondike.infra.core.errors import Missing, Problem
from klondike.infra.storage.envelope import Unreadable
from klondike.play.loop import PlayLoop

from ..accounts.keepers import Keeper
from ..accounts.lists import PlayerLists
from ..accounts.owners import Owners
from ..accounts.stored import Player
from . import views
from .stored import Seat, StoredMatch


class MatchRequest(NamedTuple):
    mode: Mode
    rules: Rules
    seed: str | None
    idle_seconds: int
    metadata: dict[str, str] | None = None


class Matches(Keeper):
    def __init__(self, loop: PlayLoop[StoredMatch], owners: Owners, lists: PlayerLists, invite_ms: int) -> None:
        self.loop = loop
        self._owners = owners
        self._lists = lists
        self._invite_ms = min(invite_ms, loop.life_ms)

    def view(
        self, stored: StoredMatch, seat: int | None, *, with_tokens: bool = False, seen_from: int | None = None
    ) -> dict[str, Any]:
        players = [self._owners.label(one.player_id, hurried=True) if one.player_id else None for one in stored.seats]
        view = views.match_view(stored, seat, players, seen_from)
        if stored.rematch_id and self._offer_has_lapsed(stored):
            view["rematch_id"] = None
        return view | views.tokens_view(stored, seat) if with_tokens and seat is not None else view

    def create(self, match_id: str, request: MatchRequest, created_by: str, player_id: str | None) -> StoredMatch:
        now = self.loop.clock()
        draft = StoredMatch(
            id=match_id,
            match=Match.start(request.seed or tokens.new_seed(), request.mode, request.rules),
            seats=[Seat(tokens.new_token("play"), now, player_id=player_id), Seat(tokens.new_token("play"), now)],
            watch_token=tokens.new_token("watch"),
            invite=tokens.new_token("invite"),
            chosen=request.seed is not None,
            idle_seconds=request.idle_seconds,
            created_at=now,
            join_by=now + self._invite_ms,
            # It outlives its invite, so that its creator can see what became of it.
            expires_at=now + min(2 * self._invite_ms, self.loop.life_ms),
            created_by=created_by,
            metadata=request.metadata,
        )
        if player_id:
            self._lists.add_match(player_id, match_id, 0, now, draft.due_at)
        return self.loop.create(draft)

    def invited_to(self, match_id: str, invite: str) -> StoredMatch:
        stored = self.loop.current(match_id)
        if not tokens.matches(invite, stored.invite):
            raise Problem("forbidden", "That is not this match's invite.")
        return stored

    def invitation(self, match_id: str, invite: str, caller: Caller) -> dict[str, Any]:
        stored = self.invited_to(match_id, invite)
        if stored.match.status != "waiting" and stored.seat_of(caller) != 1:
            raise _no_seat(stored)
        view = self.view(stored, None)
        return {"mode": view["mode"], "host": view["seats"][0]["player"], "join_by": view["join_by"]}

    def join(self, stored: StoredMatch, request_id: str, player_id: str | None) -> StoredMatch:
        """Take seat 1, unless the request with this id already has."""

        def take_seat(current: StoredMatch, now: int) -> None:
            if current.match.status == "waiting":
                current.joined_as, current.seats[1].player_id = request_id.encode(), player_id
                current.join(now, self.loop.life_ms)
            elif current.joined_as != request_id.encode():
                raise _no_seat(current)

        if player_id and stored.match.status == "waiting":
            self._lists.add_match(player_id, stored.id, 1, stored.created_at, self.loop.clock())
        return self.loop.change(stored.id, take_seat)

    def rematch(self, match_id: str, caller: Caller) -> tuple[StoredMatch, int]:
        """The new match, and the caller's seat in it. The first to ask gets seat 0, and the other joins them."""

        def offer(current: StoredMatch, now: int) -> None:
            if not (current.is_over and current.match.began):
                raise Problem("match_not_over")
            if current.rematch_id is None or self._offer_has_lapsed(current):
                current.rematch_id, current.rematch_by = tokens.new_id(), current.seat_of(caller)
                current.rematch_at = now

        old = self.loop.change(match_id, offer)
        seat, offered_by = old.seat_of(caller), old.rematch_by
        assert seat is not None
        assert offered_by is not None
        request = MatchRequest(old.match.mode, old.match.rules, None, old.idle_seconds)
        host = old.seats[offered_by].player_id
        new = self.loop.find(str(old.rematch_id)) or self.create(
            str(old.rematch_id), request, "player" if host else "anonymous", host
        )
        return (new, 0) if seat == offered_by else (self.join(new, old.id, old.seats[seat].player_id), 1)

    def _offer_has_lapsed(self, old: StoredMatch) -> bool:
        """Whether its rematch was cancelled, or ran out unanswered."""
        new = next(self.loop.each([str(old.rematch_id)]), None)
        if new is None:
            # An offer is noted a moment before its match is stored.
            return self.loop.clock() >= old.rematch_at + self._invite_ms
        return new.is_over and not new.match.began

    def of_player(self, player: Player) -> Iterator[tuple[StoredMatch, int]]:
        """The newest first, each with the player's seat."""
        caller = Caller(None, player=player)
        for stored in self.loop.each(self._lists.newest_first(player.ids, "matches")):
            if (seat := stored.seat_of(caller)) is not None:
                yield stored, seat

    def erase(self, player: Player) -> None:
        """A match is the other player's too, so it stays, with a seat that is nobody's, and none of their text."""

        def left(stored: StoredMatch) -> StoredMatch:
            seats = [replace(seat, player_id=None) if seat.player_id in player.ids else seat for seat in stored.seats]
            is_author = stored.created_by == "player" and stored.seats[0].player_id in player.ids
            return replace(stored, seats=seats, metadata=None if is_author else stored.metadata)

        for match_id in self._lists.newest_first(player.ids, "matches"):
            with contextlib.suppress(Missing, Unreadable):
                self.loop.records.update(match_id, left)

    def export(self, player: Player) -> Mapping[str, Iterable[Any]]:
        return {"matches": (views.record_view(stored, seat) for stored, seat in self.of_player(player))}


def _no_seat(stored: StoredMatch) -> Problem:
    if stored.match.began:
        return Problem("match_full", "Someone has already taken this invite.")
    return Problem("game_over", "This invite has expired or been withdrawn.")
