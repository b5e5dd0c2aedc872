"""The use cases of a player's progress."""

import contextlib
from collections.abc import Mapping
from datetime import date
from typing import Any

from msgspec import msgpack

from klondike.engine import Game
from klondike.infra.core.clock import Clock
from klondike.infra.storage.envelope import Unreadable
from klondike.play.codecs import pack_rules
from klondike.results.entrants import series_contest
from klondike.results.journal import Journal
from klondike.results.journals import Journals, offline_mark
from klondike.results.marks import Marks
from klondike.results.settler import Chore
from klondike.results.totals import OFFLINE, SERIES

from ..accounts.stored import Player
from ..challenges.voiding import VoidedRounds
from ..notices.announcer import Announcer
from ..series.calendar import Calendar
from . import days, views

# The player's own overdue games and matches that a read of their stats counts itself. The settler does any more.
_SETTLED_AT_A_READ = 10


class Progress:
    """`chores` are the settler's, which end and count a game or a match."""

    def __init__(
        self,
        journals: Journals,
        calendar: Calendar,
        voided: VoidedRounds,
        announcer: Announcer,
        chores: Mapping[str, Chore],
        clock: Clock,
    ) -> None:
        self._announcer = announcer
        self._journals = journals
        self._calendar = calendar
        self._voided = voided
        self._chores = chores
        self._clock = clock

    def stats(self, player: Player) -> dict[str, Any]:
        journal = self._up_to_date(player)
        streaks = {name: self._streaks(journal, name) for name in views.named_tallies(journal, SERIES)}
        return views.stats_view(journal, streaks)

    def month(self, player: Player, name: str, first: date | None) -> list[dict[str, str]]:
        series = self._calendar.named(name)
        first = first or self._calendar.current_date(series).replace(day=1)
        return days.month_of(self._days(self._up_to_date(player), name), first)

    def start_afresh(self, player: Player) -> None:
        self._up_to_date(player)
        with self._announcer.resetting(player.id):
            self._journals.amend(player.id, lambda journal: journal.start_solo_figures_afresh(self._clock()))

    def count_offline(self, player: Player, game: Game) -> dict[str, Any]:
        mark, won = offline_mark(msgpack.encode([game.deal.deck, pack_rules(game.rules)])), game.status == "won"
        if counted := not self._journals.has_handed_in(player.ids, mark):
            with self._announcer.handing_in(player.id, mark, won, game.cards_played, game.moves):
                counted = self._journals.count_offline(player.ids, mark, won)
        return {"counted": counted, "won": won, "offline": views.count_view(self._journals.of(player.id), OFFLINE)}

    def _up_to_date(self, player: Player) -> Journal:
        journal = self._journals.own(player.id)
        overdue = self._journals.overdue(player.ids, _SETTLED_AT_A_READ)
        for player_id, seat in overdue:
            kind, record_id, _ = seat.split()
            with contextlib.suppress(Unreadable):
                self._journals.look_again(player_id, seat, self._chores[kind](record_id))
        # An attempt is not among the open seats, since the journal itself knows that it is under way.
        overdue_games = journal.overdue_attempts(self._clock())[:_SETTLED_AT_A_READ]
        for game_id in overdue_games:
            with contextlib.suppress(Unreadable):
                self._chores["game"](game_id)
        return self._journals.own(player.id) if overdue or overdue_games else journal

    def _days(self, journal: Journal, name: str) -> Marks:
        return days.with_voided(journal.days.get(name, Marks()), self._voided.of(series_contest(name)))

    def _streaks(self, journal: Journal, name: str) -> tuple[int, int]:
        """The current streak and the longest. One lasts until the next day closes, and any attempt at it has ended."""
        latest, longest, needs = days.streak_of(self._days(journal, name))
        if needs is None or (series := self._calendar.all().get(name)) is None:
            return 0, longest
        lapses_at = max(self._calendar.closes_at(series, needs), journal.under_way.get(series.challenge_id(needs), 0))
        return latest if self._clock() < lapses_at else 0, longest
