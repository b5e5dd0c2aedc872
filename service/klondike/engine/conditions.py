"""What a game asks beyond its rules: a goal, limits on moves and undos, and whether undo may be used to look ahead.

Stored games hold these tuples as they are, so a new field only ever goes at the end, with a default.
"""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from .cards import CARDS, NAMES, RANKS, Card, count_played, parse_card
from .errors import InvalidInput, quoted
from .log import MAX_ACTIONS
from .rules import Rules
from .scoring import SCORE_RANGES

GoalType: TypeAlias = Literal["win", "cards", "rank", "card", "score"]
Scouting: TypeAlias = Literal["allowed", "ranked_lower", "blocked"]
SCOUTINGS: tuple[Scouting, ...] = get_args(Scouting)
MAX_MOVE_LIMIT = MAX_UNDO_LIMIT = MAX_ACTIONS

GOAL_FIELDS: dict[GoalType, tuple[str, ...]] = {
    "win": (),
    "cards": ("count",),
    "rank": ("rank", "count"),
    "card": ("card",),
    "score": ("points",),
}
_LOWEST_GOAL = min(start for start, _ in SCORE_RANGES.values()) + 1
_HIGHEST_GOAL = max(best for _, best in SCORE_RANGES.values())


class Goal(NamedTuple):
    """What wins a game. Make one with `from_json`, which checks it. Each type uses only its own fields."""

    type: GoalType = "win"
    count: int = 0  # type: ignore[assignment]  # The wire's name, which hides tuple.count.
    rank: str = ""
    card: str = ""
    points: int = 0

    @classmethod
    def from_json(cls, given: object) -> "Goal":
        if not isinstance(given, Mapping):
            raise InvalidInput('A goal is an object, such as {"type": "cards", "count": 20}.')
        kind = next((known for known in GOAL_FIELDS if known == given.get("type")), None)
        if kind is None:
            raise InvalidInput(f"A goal's type is one of {', '.join(GOAL_FIELDS)}.")
        if set(given) != {"type", *GOAL_FIELDS[kind]}:
            fields = " and ".join(GOAL_FIELDS[kind])
            raise InvalidInput(f"A goal of type {kind} takes {f'{fields}, and ' if fields else ''}no other field.")
        if kind == "cards":
            return cls(kind, count=_whole_number(given["count"], "The goal's count", 1, 52))
        if kind == "rank":
            return cls(kind, rank=_rank(given["rank"]), count=_whole_number(given["count"], "The goal's count", 1, 4))
        if kind == "card":
            return cls(kind, card=NAMES[parse_card(str(given["card"]))])
        if kind == "score":
            return cls(kind, points=_whole_number(given["points"], "The goal's points", _LOWEST_GOAL, _HIGHEST_GOAL))
        return WIN

    def as_json(self) -> dict[str, Any]:
        return {"type": self.type} | {name: getattr(self, name) for name in GOAL_FIELDS[self.type]}

    def named_cards(self) -> tuple[Card, ...]:
        """The cards that a goal of type `card` or `rank` is about."""
        if self.type == "rank":
            first = 4 * RANKS.index(self.rank)
            return tuple(range(first, first + 4))
        return (CARDS[self.card],) if self.type == "card" else ()

    def is_met(self, wanted: tuple[Card, ...], score: int) -> bool:
        """`wanted` holds the card that each foundation needs next."""
        if self.type == "score":
            return score >= self.points
        if self.type in ("rank", "card"):
            played = sum([card < wanted[card & 3] for card in self.named_cards()])
            return played >= (self.count if self.type == "rank" else 1)
        return count_played(wanted) >= (self.count if self.type == "cards" else 52)


WIN = Goal()


class Conditions(NamedTuple):
    goal: Goal = WIN
    move_limit: int | None = None
    scouting: Scouting = "allowed"
    undo_limit: int | None = None

    def with_more_undos(self, count: int) -> "Conditions":
        return self if self.undo_limit is None else self._replace(undo_limit=self.undo_limit + count)

    def check(self, rules: Rules) -> None:
        """Raise `InvalidInput` unless a game under these rules can have these conditions."""
        Goal.from_json(self.goal.as_json())
        if self.move_limit is not None:
            _whole_number(self.move_limit, "move_limit", 1, MAX_MOVE_LIMIT)
        if self.undo_limit is not None:
            _whole_number(self.undo_limit, "undo_limit", 0, MAX_UNDO_LIMIT)
        if self.scouting not in SCOUTINGS:
            raise InvalidInput(f"scouting must be one of {', '.join(SCOUTINGS)}.")
        if self.goal.type != "score":
            return
        # A timed score depends on the clock, and a record's moves alone must say whether it reached its goal.
        if rules.scoring not in SCORE_RANGES:
            raise InvalidInput(f"A score goal needs vegas or windows scoring, and this game's is {rules.scoring}.")
        start, best = SCORE_RANGES[rules.scoring]
        _whole_number(self.goal.points, f"With {rules.scoring} scoring, the goal's points", start + 1, best)


PLAIN = Conditions()


def _whole_number(given: object, name: str, least: int, most: int) -> int:
    if not isinstance(given, int) or isinstance(given, bool) or not least <= given <= most:
        raise InvalidInput(f"{name} must be a whole number from {least} to {most}.")
    return given


def _rank(given: object) -> str:
    rank = str(given).strip().upper().replace("10", "T")
    if len(rank) != 1 or rank not in RANKS:
        raise InvalidInput(f"{quoted(str(given))} is not a rank. Give one of {RANKS}.")
    return rank
