"""Creating and finding challenges."""

import contextlib
import os
from collections.abc import Callable, Iterator
from typing import Protocol

from msgspec.structs import replace

from klondike.infra.storage.keyspace import Keyspace
from klondike.results.due import Agenda
from klondike.results.entries import Day

from ..accounts.lists import PlayerLists
from .assessor import Assessed, Assessor
from .index import ChallengeIndex
from .leaderboards import Leaderboards
from .race import Race
from .setups import Setup
from .stored import CHALLENGES, Challenge

# The search for a lower par is listed first, and leaves the challenge this long to be stored.
_STORING_MS = 5000


class Days(Protocol):
    """The days of series, whose challenges are made only when they are first asked for."""

    def has_day(self, challenge_id: str) -> bool:
        """Whether that is the id of some date in some series."""

    def open_if_today(self, challenge_id: str) -> Challenge:
        """Raises `Missing` for any other id."""


class Challenges:
    days: Days  # which series provide

    def __init__(
        self,
        space: Keyspace,
        boards: Leaderboards,
        assessor: Assessor,
        lists: PlayerLists,
        agenda: Agenda,
        par_agenda: Agenda,
        life_ms: int,
    ) -> None:
        self.records = space.records(CHALLENGES)
        self.boards = boards
        self.assessor = assessor
        self.index = ChallengeIndex(space)
        self.clock = space.clock
        self.life_ms = life_ms
        # Each is told, at least once, of a challenge that has become final, been voided, or had an entry ruled on.
        self.listeners: list[Callable[[Challenge], None]] = []
        self._lists = lists
        self._agenda = agenda
        self._par_agenda = par_agenda

    def create(
        self,
        challenge_id: str,
        setup: Setup,
        window: tuple[int, int],
        player_id: str | None,
        address: str,
        race: Race | None = None,
        players: tuple[str, ...] = (),
    ) -> Challenge:
        draft = self.draft(challenge_id, setup, self.assessor.to_play(setup.deal, address), window, player_id)
        return self.store(replace(draft, race=race, players=players))

    def draft(
        self, challenge_id: str, setup: Setup, dealt: Assessed, window: tuple[int, int], player_id: str | None = None
    ) -> Challenge:
        """A challenge that is not stored yet."""
        (opens_at, closes_at), request = window, setup.deal
        return Challenge(
            id=challenge_id,
            deal=dealt.deal,
            rules=request.rules,
            terms=setup.terms,
            variant=request.variant,
            winnable=request.winnable,
            difficulty=request.difficulty,
            chosen_by=(player_id or "organiser") if request.deal else None,
            opens_at=opens_at,
            closes_at=closes_at,
            expires_at=max(self.clock(), closes_at + setup.terms.time_limit_seconds * 1000) + self.life_ms,
            conditions=request.conditions,
            title=setup.title,
            par=dealt.par if request.winnable else None,
            created_by=player_id,
            address_key=os.urandom(16),
        )

    def store(self, draft: Challenge) -> Challenge:
        """If the id is taken, as when instances race at midnight, the challenge that got there first stands."""
        for player_id in filter(None, (draft.created_by, *draft.players)):
            self._lists.add_challenge(player_id, draft.id, draft.expires_at)
        self.index.add(draft)
        self.schedule(draft)
        if draft.winnable and not draft.race:
            self._par_agenda.put("par", draft.id, self.clock() + _STORING_MS, unless_listed=True)
        return self.records.create(draft.id, draft)

    def schedule(self, challenge: Challenge, *, sooner: bool = False) -> None:
        """Have the settler close the board once the last attempt must have ended."""
        self._agenda.put("challenge", challenge.id, challenge.public_at, unless_listed=not sooner)

    @contextlib.contextmanager
    def amending(self, challenge: Challenge) -> Iterator[None]:
        """Around a ruling. The listeners are told afterwards, by the settler if need be."""
        with self._agenda.promise("amended", challenge.id):
            yield
            self.tell_listeners(challenge.id)

    def tell_listeners(self, challenge_id: str) -> None:
        if challenge := self.find(challenge_id):
            for listener in self.listeners:
                listener(challenge)

    def find(self, challenge_id: str) -> Challenge | None:
        return self.records.find(challenge_id)

    def named(self, challenge_id: str) -> Challenge:
        """By its id as a person may type it. Today's may be asked for before anyone has opened it."""
        challenge_id = challenge_id.strip().lower()
        return self.find(challenge_id) or self.days.open_if_today(challenge_id)

    def find_many(self, challenge_ids: list[str]) -> list[Challenge]:
        """Those that are there and can be read."""
        return [challenge for challenge in self.records.find_many(challenge_ids) if challenge]

    def search(self, series: str | None, status: str | None, ladder: str | None = None) -> Iterator[Challenge]:
        """The latest to open first."""
        for ids in self.index.newest_first():
            wanted = [one for one in ids if series is None or ((day := Day.of(one)) and day.series == series)]
            found = (one for one in self.find_many(wanted) if ladder in (None, one.judging.ladder))
            yield from (one for one in found if status in (None, one.status(self.clock())))

    def of_player(self, player_ids: tuple[str, ...]) -> list[Challenge]:
        """Those that the player has made, entered, or tried to enter."""
        return self.find_many(self._lists.challenge_ids(player_ids))
