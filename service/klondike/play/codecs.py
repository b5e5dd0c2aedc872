"""How the engine's deals, rules, layouts and conditions are stored in a record's field."""

from functools import lru_cache
from typing import Annotated, Any, TypeAlias

from klondike.engine import Conditions, Deal, Goal, Rules
from klondike.engine.conditions import PLAIN
from klondike.engine.layout import Layout
from klondike.infra.storage.codecs import Packed

_RULE_ORDER = (
    "draw", "passes", "reshuffle", "blind_draw", "partial_runs", "take_back", "thoughtful", "undo", "scoring",
)  # fmt: skip


def pack_deal(deal: Deal) -> str | bytes:
    return deal.deck if deal.seed is None else deal.seed


def unpack_deal(packed: str | bytes) -> Deal:
    return Deal(packed) if isinstance(packed, str) else Deal(None, bytes(packed))


@lru_cache(maxsize=256)
def pack_rules(rules: Rules) -> tuple[Any, ...]:
    return tuple(getattr(rules, name) for name in _RULE_ORDER)


@lru_cache(maxsize=256)
def unpack_rules(packed: tuple[Any, ...]) -> Rules:
    return Rules(**dict(zip(_RULE_ORDER, packed, strict=False)))


def unpack_layout(packed: list[Any]) -> Layout:
    piles, down, *rest = packed
    return Layout(tuple(piles), tuple(down), *rest)


def pack_conditions(conditions: Conditions) -> tuple[Any, ...] | None:
    return None if conditions == PLAIN else conditions[:-1] if conditions.undo_limit is None else conditions


def unpack_conditions(packed: list[Any] | None) -> Conditions:
    return PLAIN if packed is None else Conditions(Goal(*packed[0]), *packed[1:])


StoredDeal: TypeAlias = Annotated[Deal, Packed(Any, pack_deal, unpack_deal)]
StoredRules: TypeAlias = Annotated[Rules, Packed(tuple[Any, ...], pack_rules, unpack_rules)]
StoredConditions: TypeAlias = Annotated[Conditions, Packed(Any, pack_conditions, unpack_conditions)]
