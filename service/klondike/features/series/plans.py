"""Planned days, each kept beside the challenge that it will become."""

from msgspec.structs import replace

from klondike.engine import Action, log
from klondike.infra.storage.codecs import Codec, Stored
from klondike.infra.storage.commands import Write
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.structures import String
from klondike.play.codecs import StoredConditions, StoredDeal, StoredRules

from ..challenges.assessor import Assessed
from ..challenges.setups import Changes, Setup
from ..challenges.stored import CHALLENGES
from ..games.deal_input import DealRequest

# From settling on a day's deal to storing its challenge.
_OPENING_MS = 60_000
# The fields of a plan that choose its deal, or on which its verdict rests.
DEAL_TERMS = ("seed", "deck", "variant", "rules", "winnable", "difficulty", "goal", "move_limit")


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

    def has_deal_for(self, changes: Changes) -> bool:
        """Whether they ask for the deal that this plan asked for."""
        return all(self.changes.get(name, ...) == changes.get(name, ...) for name in DEAL_TERMS)

    def setup(self, usual: Setup) -> Setup:
        """What the verdict rests on is fixed. The rest follows the series as it is now, unless the plan names it."""
        conditions = self.conditions._replace(
            scouting=self.changes.get("scouting", usual.deal.conditions.scouting),
            undo_limit=self.changes.get("undo_limit", usual.deal.conditions.undo_limit),
        )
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
        found = self._space.read_many([self._part(one, "plan").get() for one in challenge_ids])
        return [PLANS.decode(one, sealed) if sealed else None for one, sealed in zip(challenge_ids, found, strict=True)]

    def find(self, challenge_id: str) -> Plan | None:
        return self.find_many([challenge_id])[0]

    def put(self, plan: Plan, expires_at: int) -> bool:
        """False if the day has opened."""
        life_ms = expires_at - self._space.clock()
        return self._unless_open(plan.id, self._part(plan.id, "plan").put(PLANS.encode(plan), life_ms))

    def clear(self, challenge_id: str) -> bool:
        return self._unless_open(challenge_id, self._part(challenge_id, "plan").delete())

    def take(self, challenge_id: str, *, even_if_none: bool) -> Plan | None:
        """The plan, which can then no longer change. With `even_if_none`, nor can one be added."""
        expected = [] if even_if_none else [self._part(challenge_id, "plan").if_exists()]
        is_taken = self._space.write(*expected, self._part(challenge_id, "opening").put(1, _OPENING_MS))
        return self.find(challenge_id) if is_taken else None

    def _unless_open(self, challenge_id: str, write: Write) -> bool:
        challenge, opening = self._part(challenge_id), self._part(challenge_id, "opening")
        return self._space.write(challenge.if_absent(), opening.if_absent(), write)

    def _part(self, challenge_id: str, part: str | None = None) -> String:
        return String(self._space.keys.of(CHALLENGES.kind, challenge_id, part))
