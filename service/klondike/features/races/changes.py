"""Changing a race. Its state is in its challenge's record, so that seats, start and end never disagree."""

from collections.abc import Callable

from msgspec.structs import replace

from klondike.infra.core.errors import Problem

from ..challenges.race import Race
from ..challenges.service import Challenges
from ..challenges.stored import Challenge


def race_of(challenge: Challenge) -> Race:
    if challenge.race is None:
        raise Problem("not_found", "This challenge has no seats, so it is not a race.")
    return challenge.race


def change_race(challenges: Challenges, challenge_id: str, change: Callable[[Challenge, Race], Challenge]) -> Challenge:
    """`change` returns the same challenge to leave it as it is. Otherwise streams wake, and the race may end."""

    def changed(old: Challenge) -> Challenge:
        new, now = change(old, race_of(old)), challenges.clock()
        if new is old:
            return old
        race = replace(race_of(new), version=race_of(old).version + 1)
        if race.all_are_done and now < new.public_at:
            return replace(new, race=replace(race, ended_at=now), closes_at=min(now, new.closes_at))
        return replace(new, race=race)

    return challenges.records.update(challenge_id, changed)
