"""Tournaments: a few challenges whose results are added up."""

from collections.abc import Iterator, Sequence
from hashlib import sha256

from msgspec.structs import replace

from klondike.infra.core import tokens
from klondike.infra.core.clock import DAY_MS, TEN_YEARS_MS
from klondike.infra.core.errors import Problem, invalid
from klondike.infra.storage.codecs import Codec
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.records import Record
from klondike.infra.storage.structures import SortedSet

from ..challenges.requests import ChallengeRequest
from ..challenges.service import Challenges
from ..challenges.stored import Challenge
from .periods import Contest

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
    def __init__(self, space: Keyspace, challenges: Challenges) -> None:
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
        if self._space.read(self._index.count(above=now)) >= MOST_TOURNAMENTS:
            raise Problem("limit_reached", f"A site can have {MOST_TOURNAMENTS} tournaments. Each lasts three years.")
        ids = [tokens.derived_id(sha256(f"{new_id} {number}".encode()).digest()) for number in range(len(rounds))]
        drafts = [self._draft_round(new_id, *one, address) for one in zip(ids, rounds, windows, strict=True)]
        stored = [self._challenges.store(draft) for draft in drafts]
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
        added = self._challenges.store(self._draft_round(tournament_id, new_id, request, window, address))

        def with_it(old: Tournament) -> Tournament:
            opens_at, closes_at = min(old.opens_at, added.opens_at), max(old.closes_at, added.closes_at)
            round_ids = tuple(dict.fromkeys((*old.round_ids, new_id)))
            return replace(old, round_ids=round_ids, opens_at=opens_at, closes_at=closes_at)

        self.records.update(tournament_id, with_it)
        return added

    def change(self, tournament_id: str, changes: dict[str, object]) -> Tournament:
        """`changes` may hold title and listed."""
        return self.records.update(tournament_id, lambda old: replace(old, **changes))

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

    def _draft_round(
        self, tournament_id: str, round_id: str, request: ChallengeRequest, window: tuple[int, int], address: str
    ) -> Challenge:
        if request.race or request.players:
            raise invalid({"seats": ["A tournament's round takes no seats, players or common start."]})
        dealt = self._challenges.assessor.to_play(request.setup.deal, address)
        return replace(self._challenges.draft(round_id, request.setup, dealt, window), tournament=tournament_id)
