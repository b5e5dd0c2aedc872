"""A site's ladders, and their terms."""

import os
import re
from typing import Any

from msgspec.structs import replace

from klondike.engine import Conditions, rules_for
from klondike.infra.core.clock import TEN_YEARS_MS
from klondike.infra.core.errors import Missing, invalid
from klondike.infra.storage.codecs import Codec
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.records import Record
from klondike.infra.storage.structures import Set
from klondike.play.codecs import StoredConditions, StoredRules

from ..challenges.assessor import Assessor
from ..challenges.setups import Setup, Terms
from ..games.deal_input import DealRequest

NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
MOST_LADDERS = 100
QUICK = "quick"
USUAL_TERMS = Terms(time_limit_seconds=600, rank_suspect=False)
_QUICK_DEAL = DealRequest("turn-one", rules_for("turn-one"), None, True, None, Conditions(scouting="blocked"))
QUICK_SETUP = Setup(_QUICK_DEAL, USUAL_TERMS)
_RECENT_MS = 1000


class Ladder(Record):
    id: str  # its name
    variant: str
    rules: StoredRules
    winnable: bool
    difficulty: str | None
    conditions: StoredConditions
    terms: Terms
    title: str | None
    seats: int
    address_key: bytes  # that of all its races, so that an address has the same mark in each
    expires_at: int
    retired: bool = False

    @classmethod
    def of(cls, name: str, setup: Setup, seats: int, now: int) -> "Ladder":
        variant, rules, _, winnable, difficulty, conditions = setup.deal
        fields = variant, rules, winnable, difficulty, conditions, setup.terms, setup.title
        return cls(name, *fields, seats, os.urandom(16), now + TEN_YEARS_MS)

    @property
    def setup(self) -> Setup:
        deal = DealRequest(self.variant, self.rules, None, self.winnable, self.difficulty, self.conditions)
        return Setup(deal, self.terms, self.title)


LADDERS = Codec("ladder", Ladder)


class Ladders:
    def __init__(self, space: Keyspace, assessor: Assessor) -> None:
        self._space = space
        self._assessor = assessor
        self._records = space.records(LADDERS)
        self._names = Set(space.keys.of("ladders", "all"))

    def named(self, name: str, *, hurried: bool = False) -> Ladder:
        """`hurried` allows a copy that is up to a second old."""
        name = name.strip().lower()
        ladder = (self._records.cached(name, _RECENT_MS) if hurried else None) or self._records.find(name)
        if ladder is None and name == QUICK:
            return self._records.create(QUICK, Ladder.of(QUICK, QUICK_SETUP, 2, self._space.clock()))
        if ladder is None:
            raise Missing("ladder")
        return ladder

    def all(self) -> list[Ladder]:
        """By name."""
        others = self._records.find_many(sorted(set(self._space.read(self._names.members())) - {QUICK}))
        return sorted([self.named(QUICK), *filter(None, others)], key=lambda ladder: ladder.id)

    def put(self, name: str, given: dict[str, Any], address: str) -> Ladder:
        """`given` is a checked `LadderRequest`. Races that are waiting keep the terms that they have."""
        new = Ladder.of(name.strip().lower(), Setup.of(given, USUAL_TERMS), given["seats"], self._space.clock())
        if not NAME.fullmatch(new.id):
            raise invalid({"name": ["Must be up to 40 of a-z, 0-9, - and _, and begin with a letter or digit."]})
        if len({new.id, QUICK, *self._space.read(self._names.members())}) > MOST_LADDERS:
            raise invalid({"name": [f"There can be at most {MOST_LADDERS} ladders. Reuse a retired one's name."]})
        self._assessor.try_out(new.setup.deal, address)
        self._space.write(self._names.add(new.id), self._names.keep(TEN_YEARS_MS))
        self._records.create(new.id, new)
        return self._records.update(new.id, lambda old: replace(new, address_key=old.address_key))

    def retire(self, name: str) -> None:
        self._records.update(self.named(name).id, lambda old: replace(old, retired=True))
