"""Notices of changes to a player, each made at least once.

A change is made inside one of these blocks, which puts a chore on the due list first. If the worker dies, the settler
cannot know how far it got, so every notice here says how things stand when it is made, and is true either way.
"""

import contextlib
from collections.abc import Callable, Iterator
from datetime import date
from typing import Any

from klondike.infra.core import tokens
from klondike.infra.core.errors import Missing, Problem
from klondike.results.due import Agenda
from klondike.results.entries import Day
from klondike.results.journals import Journals
from klondike.results.marks import EXCUSED, Marks

from ..accounts.lists import PlayerLists
from ..accounts.service import Accounts
from ..accounts.stored import FORMER
from . import views
from .service import Webhooks

_Block = contextlib.AbstractContextManager[None]
_MERGE_PENDING_MS = 5000


class Announcer:
    def __init__(
        self, webhooks: Webhooks, accounts: Accounts, lists: PlayerLists, journals: Journals, agenda: Agenda
    ) -> None:
        self._publish = webhooks.publish
        self._clock = webhooks.clock
        self._accounts = accounts
        self._lists = lists
        self._journals = journals
        self._agenda = agenda
        self._tellers: dict[str, Callable[..., int | None]] = {
            "renaming": self._tell_name,
            "banning": self._tell_ban,
            "merging": self._tell_merge,
            "ruling": self._tell_ruling,
            "excusing": self._tell_excuse,
            "resetting": self._tell_reset,
            "handing_in": self._tell_offline_game,
        }

    def renaming(self, player_id: str) -> _Block:
        return self._telling("renaming", player_id, tokens.new_id())

    def banning(self, player_id: str) -> _Block:
        return self._telling("banning", player_id, tokens.new_id())

    def merging(self, player_id: str, guest_id: str) -> _Block:
        return self._telling("merging", player_id, guest_id)

    def ruling(self, player_id: str, challenge_id: str) -> _Block:
        return self._telling("ruling", player_id, challenge_id, tokens.new_id())

    def excusing(self, player_id: str, day: Day) -> _Block:
        return self._telling("excusing", player_id, *day)

    def resetting(self, player_id: str) -> _Block:
        return self._telling("resetting", player_id)

    def handing_in(self, player_id: str, mark: bytes, won: bool, cards: int, moves: int) -> _Block:
        return self._telling("handing_in", player_id, mark.hex(), str(int(won)), str(cards), str(moves))

    def tell(self, subject: str) -> int | None:
        """Also the settler's chore."""
        change, *details = subject.split()
        return self._tellers[change](self._clock(), *details)

    @contextlib.contextmanager
    def _telling(self, *words: str) -> Iterator[None]:
        subject, refusal = " ".join(words), None
        with self._agenda.promise("notice", subject):
            try:
                yield
            except (Problem, Missing) as fault:
                if isinstance(fault, Problem) and fault.code == "unavailable":  # It may have come half way.
                    raise
                refusal = fault
            else:
                self.tell(subject)
        if refusal:
            raise refusal

    def _label(self, player_id: str) -> dict[str, Any]:
        """Also for a player whose profile has expired."""
        player = self._accounts.find(player_id)
        return (
            views.player_view(player) if player else {"id": player_id, "name": FORMER, "subject": None, "issuer": None}
        )

    def _tell_name(self, now: int, player_id: str, change_id: str) -> None:
        if player := self._accounts.find(player_id):
            self._publish("player.renamed", change_id, {"player": views.player_view(player)}, at=now)

    def _tell_ban(self, now: int, player_id: str, change_id: str) -> None:
        player = self._accounts.find(player_id)
        is_banned = player.banned if player else self._lists.is_banned(player_id)
        event_type = "player.banned" if is_banned else "player.unbanned"
        self._publish(event_type, change_id, {"player": self._label(player_id)}, at=now)

    def _tell_merge(self, now: int, player_id: str, guest_id: str) -> int | None:
        player, guest = self._accounts.find(player_id), self._accounts.find(guest_id)
        if not (player and guest and guest.merged_into == player_id):
            return None
        if guest_id in player.merging:  # The settler is about to finish it.
            return now + _MERGE_PENDING_MS
        journal = self._journals.of(player_id)
        attempts = views.attempts_view(journal, views.entered_by(journal, guest_id))
        data = {"player": views.player_view(player), "guest": views.player_view(guest), "attempts": attempts}
        self._publish("player.merged", guest_id, data, at=now)
        return None

    def _tell_ruling(self, now: int, player_id: str, challenge_id: str, change_id: str) -> None:
        journal = self._journals.of(player_id)
        if entrant := journal.entrant(challenge_id, player_id):
            entry = {"challenge_id": challenge_id, "disqualified": entrant.disqualified, "reason": entrant.reason}
            data = {"player": self._label(player_id), "entry": entry}
            self._publish(
                "entry.ruled", change_id, data | {"attempts": views.attempts_view(journal, [challenge_id])}, at=now
            )

    def _tell_excuse(self, now: int, player_id: str, series: str, day: str) -> None:
        player, marks = self._accounts.heir_of(player_id), self._journals.of(player_id).days.get(series, Marks())
        if player and marks.at(date.fromisoformat(day).toordinal()) & EXCUSED:
            data = {"player": views.player_view(player), "day": {"series": series, "date": day}}
            self._publish("day.excused", f"{player.id} {player.created_at} {series} {day}", data, at=now)

    def _tell_reset(self, now: int, player_id: str) -> None:
        journal = self._journals.own(player_id)
        if journal.resets:
            subject, data = f"{player_id} {journal.resets} {journal.reset_at}", {"player": self._label(player_id)}
            self._publish("player.stats_reset", subject, data, at=journal.reset_at)

    def _tell_offline_game(self, now: int, player_id: str, mark: str, won: str, cards: str, moves: str) -> None:
        player = self._accounts.find(player_id)
        if player and self._journals.has_handed_in([player_id], bytes.fromhex(mark)):
            game = {"won": won == "1", "cards": int(cards), "moves": int(moves)}
            data = {"player": views.player_view(player), "offline_game": game}
            self._publish("game.handed_in", f"{player_id} {player.created_at} {mark}", data, at=now)
