"""Taking a seat in a race, starting it, and racing again."""

import hmac

from msgspec.structs import replace

from klondike.infra.core import tokens
from klondike.infra.core.callers import Caller
from klondike.infra.core.clock import DAY_MS
from klondike.infra.core.errors import Problem
from klondike.infra.storage.limits import Limits

from ..accounts.lists import PlayerLists
from ..accounts.stored import Player
from ..challenges.attempts import check_admitted
from ..challenges.race import ERASED, Race, Racer
from ..challenges.service import Challenges
from ..challenges.stored import Challenge
from .changes import change_race, race_of

COUNTDOWN_MS = 3000


class Seats:
    def __init__(self, challenges: Challenges, lists: PlayerLists, limits: Limits) -> None:
        self._challenges = challenges
        self._clock = challenges.clock
        self._lists = lists
        self._limits = limits

    def take(self, challenge: Challenge, player: Player) -> Challenge:
        """Before a race that starts together. Taking it again changes nothing."""
        check_admitted(challenge, player)

        def seated(current: Challenge, race: Race) -> Challenge:
            if race.racers_among(player.ids):
                return current
            _check_room(race)
            self._check_waiting(current)
            return self._with_racers(current, Racer(player.id))

        seated(challenge, race_of(challenge))
        self._lists.add_challenge(player.id, challenge.id, challenge.expires_at)
        return self._scheduled(change_race(self._challenges, challenge.id, seated))

    def give_up(self, challenge: Challenge, player: Player) -> None:
        def left(current: Challenge, race: Race) -> Challenge:
            if not race.racers_among(player.ids):
                return current
            self._check_waiting(current)
            others = tuple(racer for racer in race.racers if racer.player_id not in player.ids)
            return replace(current, race=replace(race, racers=others))

        change_race(self._challenges, challenge.id, left)

    def start(self, challenge: Challenge, caller: Caller) -> Challenge:
        """Starting it again changes nothing. The organiser's start seats the named players, if all of them fit."""
        if not (caller.is_organiser or caller.is_player(challenge.creator)):
            raise Problem("forbidden", "Only the organiser, or the player who created a race, can start it.")

        def started(current: Challenge, race: Race) -> Challenge:
            if race.together and not race.is_waiting:
                return current
            self._check_waiting(current)
            absent = [one for one in current.players if one != ERASED and not race.racers_among((one,))]
            if caller.is_organiser and len(race.racers) + len(absent) <= race.seats:
                current = self._with_racers(current, *map(Racer, absent))
            return self._started(current)

        return self._scheduled(change_race(self._challenges, challenge.id, started))

    def admit(self, challenge: Challenge, player: Player) -> str:
        """Just before an attempt begins: give them a seat, unless they have one. Returns the id that it is under."""
        if not race_of(challenge).racers_among(player.ids):
            if race_of(challenge).ladder:
                raise Problem("forbidden", "A ladder's races cannot be chosen. Ask the ladder for a game.")
            challenge = self.add(challenge.id, player, Racer(player.id))
        return race_of(challenge).racers_among(player.ids)[0].player_id

    def add(self, challenge_id: str, player: Player, racer: Racer, *, beside: int | None = None) -> Challenge:
        """To a race that is open, and has `beside` racers if that is given."""

        def seated(current: Challenge, race: Race) -> Challenge:
            if race.racers_among(player.ids):
                return current
            _check_room(race)
            if beside not in (None, len(race.racers)):
                raise Problem("challenge_full")
            if current.voided or current.status(self._clock()) != "open":
                raise Problem("challenge_not_open", "This race is over.")
            return self._with_racers(current, racer)

        return change_race(self._challenges, challenge_id, seated)

    def rematch(self, old: Challenge, caller: Caller, address: str) -> tuple[Challenge, bool]:
        """The new race, and whether this call made it. Everyone who asks gets the same one, unless it is voided."""
        race = race_of(old)
        own = race.racers_among(caller.player.ids) if caller.player else []
        if race.ladder or not (own or caller.is_organiser or caller.is_player(old.creator)):
            raise Problem("forbidden", "Only its racers, its creator and the organiser can, and not on a ladder.")
        if not (old.voided or self._clock() >= old.public_at or (own and own[0].is_done)):
            raise Problem("race_not_over")
        if race.rematch_id and (offered := self._challenges.find(race.rematch_id)) and not offered.voided:
            return offered, False

        # Those who ask at once arrive at the same id, and so at the same race.
        new_id = tokens.derived_id(hmac.digest(old.address_key, f"rematch {race.rematch_id}".encode(), "sha256"))
        self._limits.spend_on_creating("challenge", address, caller)
        now, terms = self._clock(), Race(race.seats, race.together, is_waiting=race.together)
        new = self._challenges.create(new_id, old.setup, (now, now + DAY_MS), caller.id, address, terms, old.players)

        def naming_it(current: Challenge, its_race: Race) -> Challenge:
            return replace(current, race=replace(its_race, rematch_id=new_id))

        change_race(self._challenges, old.id, naming_it)
        return new, True

    def _with_racers(self, challenge: Challenge, *racers: Racer) -> Challenge:
        race = replace(race_of(challenge), racers=race_of(challenge).racers + racers)
        seated = replace(challenge, race=race)
        return self._started(seated) if race.is_waiting and race.is_full else seated

    def _started(self, challenge: Challenge) -> Challenge:
        opens_at = self._clock() + COUNTDOWN_MS
        closes_at = opens_at + challenge.terms.time_limit_seconds * 1000
        race = replace(race_of(challenge), is_waiting=False)
        return replace(challenge, opens_at=opens_at, closes_at=closes_at, race=race)

    def _scheduled(self, challenge: Challenge) -> Challenge:
        if race_of(challenge).together and not race_of(challenge).is_waiting:
            self._challenges.schedule(challenge, sooner=True)
        return challenge

    def _check_waiting(self, challenge: Challenge) -> None:
        if not race_of(challenge).together:
            raise Problem("challenge_not_open", "This race has no common start. Entering it takes a seat.")
        if challenge.voided or challenge.status(self._clock()) != "waiting":
            raise Problem("challenge_not_open", "This race has started, or has been called off.")


def _check_room(race: Race) -> None:
    if race.is_full:
        raise Problem("challenge_full")
