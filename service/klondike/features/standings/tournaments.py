"""Tournaments: a few challenges whose results are added up."""

import contextlib
from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import sha256
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from klondike.infra.core import tokens
from klondike.infra.core.clock import DAY_MS, TEN_YEARS_MS
from klondike.infra.core.errors import Missing, Problem, invalid
from klondike.infra.storage.codecs import Codec
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.records import Record
from klondike.infra.storage.structures import SortedSet

from ..challenges.requests import ChallengeRequest
from ..challenges.service import Challenges
from ..challenges.stored import Challenge
from .periods import Contest
from .rounds import Rounds

MOST_ROUNDS, MOST_TOURNAMENTS = 31, 1000
_YEAR_MS = 365 * DAY_MS
_PAGE = 100


class Tournament(Record):
    id: str
    title: str
    listed: bool
    round_ids: tuple[str, ...]
    opens_at: int
    closes_at: int
    created_at: int
    expires_at: int  # It never changes, so its standings can be given the same.

    @property
    def contest(self) -> Contest:
        return Contest.of_tournament(self.id, self.expires_at)

    def status(self, now: int) -> str:
        return "scheduled" if now < self.opens_at else "open" if now < self.closes_at else "closed"


TOURNAMENTS = Codec("tournament", Tournament)


class Tournaments:
    def __init__(self, space: Keyspace, challenges: Challenges, rounds: Rounds) -> None:
        self._rounds = rounds
        self.records = space.records(TOURNAMENTS)
        self.clock = space.clock
        self._space = space
        self._challenges = challenges
        self._index = SortedSet(space.keys.of("tournaments", "all"))  # by expiry, which is also the order of creation

    def create(
        self, new_id: str, title: str, listed: bool, rounds: Sequence[ChallengeRequest], address: str
    ) -> Tournament:
        """Every round is checked and dealt before any is stored."""
        now = self.clock()
        windows = [request.window(now, f"rounds.{number}.") for number, request in enumerate(rounds)]
        for number, (before, window) in enumerate(pairwise(windows), start=1):
            if window[0] < before[0]:
                raise invalid({f"rounds.{number}.opens_at": [f"Must not be before round {number} opens."]})
        if self._space.read(self._index.count(above=now)) >= MOST_TOURNAMENTS:
            raise Problem("limit_reached", f"A site can have {MOST_TOURNAMENTS} tournaments. Each lasts three years.")
        ids = [tokens.derived_id(sha256(f"{new_id} {number}".encode()).digest()) for number in range(len(rounds))]
        drafts = [
            self._rounds.draft(new_id, ids[place], request, window, address, f"rounds.{place}.")
            for place, (request, window) in enumerate(zip(rounds, windows, strict=True))
        ]
        stored = [self._challenges.store(_named(title, number, one)) for number, one in enumerate(drafts, start=1)]
        opens_at, closes_at = min(one.opens_at for one in stored), max(one.closes_at for one in stored)
        draft = Tournament(new_id, title, listed, tuple(ids), opens_at, closes_at, now, now + 3 * _YEAR_MS)
        listing = self._index.put_if_new({new_id: draft.expires_at})
        self._space.write(self._index.trim(up_to=now), listing, self._index.keep(TEN_YEARS_MS))
        return self.records.create(new_id, draft)

    def add_round(self, new_id: str, tournament_id: str, request: ChallengeRequest, address: str) -> Challenge:
        tournament, now = self.records.load(tournament_id), self.clock()
        window, voided = request.window(now), sum(one.voided for one in self.rounds(tournament))
        if now >= tournament.created_at + _YEAR_MS:
            raise Problem("limit_reached", "Rounds can be added only in a tournament's first year.")
        if new_id not in tournament.round_ids and len(tournament.round_ids) - voided >= MOST_ROUNDS:
            raise Problem("limit_reached", f"A tournament has at most {MOST_ROUNDS} rounds that are not voided.")
        self._challenges.store(self._rounds.draft(tournament_id, new_id, request, window, address))
        self._arrange(tournament_id, new_id)
        return self._challenges.records.load(new_id)

    def planned_round(self, tournament_id: str, round_id: str, address: str) -> dict[str, Any]:
        self._check_has_round(tournament_id, round_id)
        return self._rounds.planned(round_id, address)

    def change_round(self, tournament_id: str, round_id: str, request: ChallengeRequest, address: str) -> Challenge:
        self._check_has_round(tournament_id, round_id)
        self._rounds.change(tournament_id, round_id, request, address)
        self._arrange(tournament_id)
        return self._challenges.records.load(round_id)

    def change(self, tournament_id: str, changes: dict[str, object]) -> Tournament:
        """`changes` may hold title and listed."""
        self.records.update(tournament_id, lambda old: replace(old, **changes))
        return self._arrange(tournament_id)

    def delete(self, tournament_id: str) -> None:
        """The rounds go first, so that a deletion which is cut short can be asked for again."""
        tournament = self.records.load(tournament_id)
        if tournament.status(self.clock()) != "scheduled":
            raise Problem("round_already_open", "A round has opened. Void the rounds, and unlist the tournament.")
        for round_id in tournament.round_ids:
            with contextlib.suppress(Missing):
                self._challenges.records.delete(round_id)
        self._space.write(self._index.remove(tournament_id))
        self.records.delete(tournament_id)

    def rounds(self, tournament: Tournament) -> list[Challenge]:
        """Those that have not expired."""
        return self._challenges.find_many(list(tournament.round_ids))

    def newest_first(self, *, unlisted_too: bool) -> Iterator[Tournament]:
        ids = self._space.read(self._index.members(descending=True))
        for start in range(0, len(ids), _PAGE):
            found = self.records.find_many(ids[start : start + _PAGE])
            yield from (one for one in found if one and (one.listed or unlisted_too))

    def contest(self, tournament_id: str) -> Contest | None:
        tournament = self.records.cached(tournament_id) or self.records.find(tournament_id)
        return tournament.contest if tournament else None

    def _check_has_round(self, tournament_id: str, round_id: str) -> None:
        if round_id not in self.records.load(tournament_id).round_ids:
            raise Missing("round")

    def _arrange(self, tournament_id: str, *added: str) -> Tournament:
        """Put the rounds in order of opening, span their times, and give each its number and the title."""

        def arranged(old: Tournament) -> Tournament:
            ids = list(dict.fromkeys((*old.round_ids, *added)))
            windows = {one.id: (one.opens_at, one.closes_at) for one in self._challenges.find_many(ids)}
            # One that has expired keeps its place, and the times that the tournament had.
            in_order = iter(sorted(windows, key=lambda one: windows[one][0]))
            round_ids = tuple(next(in_order) if one in windows else one for one in ids)
            openings, closings = zip(*(windows.get(one, (old.opens_at, old.closes_at)) for one in ids), strict=True)
            return replace(old, round_ids=round_ids, opens_at=min(openings), closes_at=max(closings))

        tournament = self.records.update(tournament_id, arranged)
        for number, round_id in enumerate(tournament.round_ids, start=1):
            with contextlib.suppress(Missing):
                self._challenges.records.update(round_id, partial(_named, tournament.title, number))
        return tournament


def _named(title: str, number: int, one: Challenge) -> Challenge:
    is_right = (one.tournament_title, one.round_number) == (title, number)
    return one if is_right else replace(one, tournament_title=title, round_number=number)
