"""Planned days, each kept beside the challenge that it will become."""

from msgspec.structs import replace

from klondike.engine import Action, log
from klondike.infra.storage.codecs import Codec, Stored
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.writes import Writes
from klondike.play.codecs import StoredConditions, StoredDeal, StoredRules

from ..challenges.dealing import Assessed
from ..challenges.setups import Changes, Setup
from ..challenges.stored import CHALLENGES
from ..games.deal_input import DealRequest

# From settling on a day's deal to storing its challenge.
_OPENING_MS = 60_000


class Plan(Stored):
    id: str  # the challenge's
    changes: Changes  # as the organiser gave them
    deal: StoredDeal
    is_chosen: bool  # the organiser gave the deal
    variant: str
    rules: StoredRules
    conditions: StoredConditions
    rank_by: str
    winnable: bool
    verdict: str
    difficulty: str | None
    par: int | None
    line: bytes

    @classmethod
    def of(cls, challenge_id: str, changes: Changes, setup: Setup, assessed: Assessed) -> "Plan":
        return cls(
            id=challenge_id,
            changes=changes,
            deal=assessed.deal,
            is_chosen=setup.deal.deal is not None,
            variant=setup.deal.variant,
            rules=setup.deal.rules,
            conditions=setup.deal.conditions,
            rank_by=setup.terms.rank_by,
            winnable=setup.deal.winnable,
            verdict=assessed.verdict,
            difficulty=assessed.difficulty,
            par=assessed.par,
            line=b"".join(map(log.entry, assessed.line)),
        )

    @property
    def solution(self) -> list[Action]:
        return [action for action, _ in log.read(self.line)]

    @property
    def assessed(self) -> Assessed:
        return Assessed(self.deal, self.verdict, self.difficulty, self.par, self.solution)

    def setup(self, usual: Setup) -> Setup:
        """What the verdict rests on is fixed. The rest follows the series as it is now, unless the plan names it."""
        conditions = self.conditions._replace(scouting=self.changes.get("scouting", usual.deal.conditions.scouting))
        deal, difficulty = self.deal if self.is_chosen else None, self.difficulty if self.winnable else None
        return Setup(
            DealRequest(self.variant, self.rules, deal, self.winnable, difficulty, conditions),
            replace(usual.terms.changed(self.changes), rank_by=self.rank_by),
            self.changes.get("title", usual.title),
        )


PLANS = Codec("plan", Plan)


class DayPlans:
    """A plan changes only until its day opens. Whoever opens the day first marks it, so that the two cannot cross."""

    def __init__(self, space: Keyspace) -> None:
        self._space = space

    def find_many(self, challenge_ids: list[str]) -> list[Plan | None]:
        found = self._space.store.read_many([("GET", self._key(one, "plan")) for one in challenge_ids])
        return [sealed and PLANS.decode(one, sealed) for one, sealed in zip(challenge_ids, found, strict=True)]

    def find(self, challenge_id: str) -> Plan | None:
        return self.find_many([challenge_id])[0]

    def put(self, plan: Plan, expires_at: int) -> bool:
        """False if the day has opened."""
        key, life_ms = self._key(plan.id, "plan"), expires_at - self._space.clock()
        return self._unless_open(plan.id).add("SET", key, PLANS.encode(plan), "PX", life_ms).apply() is not None

    def clear(self, challenge_id: str) -> bool:
        return self._unless_open(challenge_id).add("DEL", self._key(challenge_id, "plan")).apply() is not None

    def take(self, challenge_id: str, *, even_if_none: bool) -> Plan | None:
        """The plan, which can then no longer change. With `even_if_none`, nor can one be added."""
        key, writes = self._key(challenge_id, "plan"), self._space.writes()
        if not even_if_none:
            writes.expect(1, "EXISTS", key)
        replies = writes.add("SET", self._key(challenge_id, "opening"), 1, "PX", _OPENING_MS).apply()
        return self.find(challenge_id) if replies else None

    def _unless_open(self, challenge_id: str) -> Writes:
        writes = self._space.writes().expect(0, "EXISTS", self._key(challenge_id))
        return writes.expect(0, "EXISTS", self._key(challenge_id, "opening"))

    def _key(self, challenge_id: str, part: str | None = None) -> str:
        return self._space.keys.of(CHALLENGES.kind, challenge_id, part)
