"""What a challenge is to be, before it has a deal, and how a weekday or a planned day departs from its series."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from marshmallow import ValidationError
from msgspec.structs import replace

from klondike.engine import Goal
from klondike.infra.storage.codecs import Part

from ..games.deal_input import DealRequest, deal_request

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
# Fields of a request, checked and in their plain JSON form. They are stored and shown so.
Changes: TypeAlias = dict[str, Any]


class Terms(Part):
    rank_by: str = "time"
    attempts: int = 1
    time_limit_seconds: int = 3600
    hints: bool = False
    guests: bool = True
    rank_suspect: bool = True  # Stored terms leave out a default, so none may change.
    hint_limit: int | None = None
    peek: bool = True

    def changed(self, given: Mapping[str, Any]) -> "Terms":
        implied = {} if given.get("hint_limit") is None else {"hints": True}
        return replace(self, **implied | {name: given[name] for name in self.__struct_fields__ if name in given})


PLAYERS_TERMS, ORGANISERS_TERMS = Terms(), Terms(rank_suspect=False)


class Setup(NamedTuple):
    deal: DealRequest
    terms: Terms
    title: str | None = None

    @classmethod
    def of(cls, given: dict[str, Any], terms: Terms) -> "Setup":
        """From a request's fields. Raises `ValidationError` if they contradict each other."""
        setup = cls(deal_request(given), terms.changed(given), given.get("title"))
        if setup.terms.rank_by == "score" and setup.deal.rules.scoring == "none":
            raise ValidationError("Ranking by score needs a variant, or rules, with a scoring system.", "rank_by")
        return setup

    def changed(self, changes: Changes) -> "Setup":
        """A new variant brings its own rules. Raises as `of` does."""
        deal, wanted = self.deal, changes.get("difficulty")
        winnable = changes.get("winnable", deal.winnable or wanted is not None)
        inherited = {
            "title": self.title,
            "variant": deal.variant,
            "winnable": winnable,
            "difficulty": deal.difficulty if winnable else None,
            **deal.conditions._asdict(),
        }
        rules = ({} if "variant" in changes else deal.rules.as_json()) | changes.get("rules", {})
        goal = Goal.from_json(changes["goal"]) if "goal" in changes else deal.conditions.goal
        return Setup.of(inherited | changes | {"rules": rules, "goal": goal}, self.terms)
