"""Voiding challenges. A day of a series can be voided whether it has a challenge or not."""

import contextlib
from collections.abc import Callable

from msgspec.structs import replace

from klondike.infra.core.callers import Caller
from klondike.infra.core.clock import TEN_YEARS_MS
from klondike.infra.core.errors import Missing, Problem
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.structures import Set
from klondike.results.due import Agenda
from klondike.results.entrants import contest_round
from klondike.results.entries import Day

from ..notices.service import Webhooks
from .service import Challenges


class VoidedRounds:
    """The voided days of each series, and rounds of each tournament. Streaks and standings outlive the challenges."""

    def __init__(self, space: Keyspace) -> None:
        self._space = space

    def add(self, contest: str, round_name: str) -> None:
        voided = self._voided(contest)
        self._space.write(voided.add(round_name), voided.keep(TEN_YEARS_MS))

    def of(self, contest: str) -> set[str]:
        return set(self._space.read(self._voided(contest).members()))

    def _voided(self, contest: str) -> Set:
        kind, _, name = contest.partition("-")
        return Set(self._space.keys.of(kind, name, "voided"))


class Voiding:
    def __init__(self, challenges: Challenges, rounds: VoidedRounds, agenda: Agenda, webhooks: Webhooks) -> None:
        self.rounds = rounds
        # Each is told of a contest's round that has been voided, at least once.
        self.listeners: list[Callable[[str, str], None]] = []
        self._challenges = challenges
        self._agenda = agenda
        self._webhooks = webhooks

    def void(self, challenge_id: str, caller: Caller) -> None:
        challenge_id = challenge_id.strip().lower()
        challenge = self._challenges.find(challenge_id)
        if challenge is None and not self._challenges.days.has_day(challenge_id):
            raise Missing("challenge")
        may_call_off_race = (
            challenge and challenge.race and not challenge.race.ladder and caller.may("create_challenges")
        )
        if not (caller.may("plan") or may_call_off_race or (challenge and caller.is_player(challenge.creator))):
            raise Problem("forbidden", "Only the organiser, or the player who created a challenge, can void it.")
        with self._agenda.promise("voiding", challenge_id):
            self.finish(challenge_id)

    def finish(self, challenge_id: str) -> None:
        """Also the settler's chore, for a voiding that was cut short."""
        challenge = self._challenges.find(challenge_id)
        voided = contest_round(challenge_id, challenge.tournament if challenge else None)
        # In this order: a day that is opening just now is stored first, and then looks at the voided rounds.
        if voided:
            self.rounds.add(*voided)
        with contextlib.suppress(Missing):
            self._challenges.records.update(challenge_id, lambda old: replace(old, voided=True))
        series, date = Day.of(challenge_id) or (None, None)
        told = {"id": challenge_id, "series": series, "date": date, "tournament": challenge and challenge.tournament}
        self._webhooks.publish("challenge.voided", challenge_id, {"challenge": told})
        self._challenges.tell_listeners(challenge_id)
        if voided:
            for listener in self.listeners:
                listener(*voided)
