"""Challenges as the service keeps them."""

from typing import Any

from klondike.engine import Game
from klondike.engine.conditions import PLAIN
from klondike.infra.core.callers import Caller
from klondike.infra.storage.codecs import Codec
from klondike.infra.storage.records import Record
from klondike.play.codecs import StoredConditions, StoredDeal, StoredRules
from klondike.play.secrecy import may_show_deal
from klondike.results.entrants import Judging, Participation
from klondike.results.entries import Day

from ..games.deal_input import DealRequest
from .race import Race
from .setups import Setup, Terms


class Challenge(Record):
    id: str
    deal: StoredDeal
    rules: StoredRules
    terms: Terms
    variant: str
    winnable: bool
    difficulty: str | None
    chosen_by: str | None  # who gave the seed or deck: a player's id, "organiser", or "erased"
    opens_at: int
    closes_at: int
    expires_at: int
    has_format_1_board: bool = False  # until the upgrade has reached it
    conditions: StoredConditions = PLAIN
    title: str | None = None
    par: int | None = None
    voided: bool = False
    created_by: str | None = None  # a player's id
    tournament: str | None = None
    address_key: bytes = b""  # see evidence.py
    race: Race | None = None
    players: tuple[str, ...] = ()  # the only ones who may enter, if any are named
    round_number: int | None = None
    tournament_title: str | None = None

    @property
    def game_terms(self) -> tuple[object, ...]:
        """All on which its par rests. They can change in a round that has not opened."""
        return self.deal, self.rules, self.conditions.goal, self.conditions.move_limit

    @property
    def version(self) -> int:
        return self.race.version + self.voided if self.race else 0

    @property
    def setup(self) -> Setup:
        deal = DealRequest(self.variant, self.rules, None, self.winnable, self.difficulty, self.conditions)
        return Setup(deal, self.terms, self.title)

    @property
    def creator(self) -> str | None:
        """Format 1 kept the creator only if they chose the deal."""
        return self.created_by or self.chosen_by

    @property
    def day(self) -> Day | None:
        return Day.of(self.id)

    @property
    def public_at(self) -> int:
        """When the last attempt must have ended."""
        if self.race and (self.race.ended_at or self.race.together):
            return self.race.ended_at or self.closes_at
        return self.closes_at + self.terms.time_limit_seconds * 1000

    @property
    def judging(self) -> Judging:
        return Judging(
            public_at=self.public_at,
            expires_at=self.expires_at,
            rank_by=self.terms.rank_by,
            attempts=self.terms.attempts,
            time_limit_ms=self.terms.time_limit_seconds * 1000,
            rank_suspect=self.terms.rank_suspect,
            is_plain=self.conditions._replace(undo_limit=None) == PLAIN,
            scouting_ranks_lower=self.conditions.scouting == "ranked_lower",
            tournament=self.tournament,
            ladder=self.race.ladder if self.race else None,
        )

    def participation(self) -> Participation:
        """That of someone who has not entered."""
        return Participation(self.id, self.judging)

    def new_game(self) -> Game:
        return Game.start(self.deal, self.rules, self.conditions)

    def deal_is_public(self, now: int) -> bool:
        return may_show_deal(now, in_play=False, secret_until=self.public_at)

    def shows_play_to(self, caller: Caller, now: int) -> bool:
        """Whether they may see its moves, and the cards that those have shown."""
        if caller.may("see_deals") or self.deal_is_public(now):
            return True
        own = self.race.racers_among(caller.player.ids) if self.race and not self.race.ladder and caller.player else []
        return any(racer.is_done for racer in own)

    def status(self, now: int) -> str:
        if self.race and self.race.is_waiting and now < self.closes_at:
            return "waiting"
        return "scheduled" if now < self.opens_at else "open" if now < self.closes_at else "closed"


def _from_version_1(old: list[Any]) -> list[Any]:
    """Its fourth field was its day, which its id gives."""
    return [*old[:3], *old[4:12], True]


CHALLENGES = Codec("challenge", Challenge, version=2, upgrades={1: _from_version_1})
