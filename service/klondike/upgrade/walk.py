"""One site's share of the walks over the store, key by key. Each step is harmless to repeat."""

import contextlib
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from klondike.features.wiring import SiteWiring
from klondike.infra.core.errors import Missing
from klondike.infra.storage.envelope import Unreadable
from klondike.infra.storage.keys import Spelled
from klondike.infra.storage.structures import Hash, SortedSet, Structure
from klondike.results.entrants import contest_round
from klondike.results.journal import Journal

from . import format_1, old_player
from .adoption import Adoption
from .old_player import OldPlayer
from .parts import Parts
from .rows import OldRows

_PAGE = 100
_LEFT_OVER = {
    *(("player", part) for part in old_player.PARTS),
    ("standings", "rows"),
    ("challenge", "recount"),
    ("challenge", "recount_void"),
}


class SiteUpgrade:
    """A step yields whenever it has done a page of work."""

    def __init__(self, wiring: SiteWiring) -> None:
        self._site = site = Parts(wiring)
        self._space = site.space
        self._adoption, self._rows = Adoption(site), OldRows(site)
        # Format 2's kinds of due items.
        wiring.chores["standing"] = lambda subject: site.rankings.update_player(subject.split()[1])
        wiring.chores["recount"] = self._finish_voiding

    def attach(self, is_adopting: Callable[[], bool]) -> None:
        """Have whatever is asked for upgraded first, ahead of the walks."""
        self._site.journals.adopt = lambda player_id: self._adoption.adopt(player_id) if is_adopting() else None
        self._site.boards.adopt = self._rows.rewrite

    def detach(self) -> None:
        self._site.journals.adopt = self._site.boards.adopt = None

    def upgrade_format_1(self, key: Spelled) -> Iterator[None]:
        format_1.upgrade_key(self._site, key)
        yield

    def upgrade_boards(self, key: Spelled) -> Iterator[None]:
        if (key.kind, key.part) == ("challenge", None) and (challenge := self._site.challenges.find(key.id)):
            if challenge.voided and (voided := contest_round(challenge.id, challenge.tournament)):
                self._site.voiding.rounds.add(*voided)
            yield from self._rows.rewrite_all(challenge.id)

    def upgrade_players(self, key: Spelled) -> Iterator[None]:
        if (key.kind, key.part) == ("player", None):
            self._upgrade_player(key.id)
            self._site.accounts.names.upgrade(player := self._site.accounts.records.read(key.id).record)
            self._site.lists.upgrade(player)
        elif key.kind == "player" and key.part in ("challenges", "stats", "open", "adoption"):
            self._upgrade_those_without_profiles([key.id])
        elif (key.kind, key.part) == ("standings", "rows"):
            cursor = None
            while cursor != 0:
                cursor, rows = self._space.read(Hash(self._space.keys.of(*key)).scan(cursor or 0, _PAGE))
                self._upgrade_those_without_profiles(list(rows))
                yield

    def sweep(self, key: Spelled) -> Iterator[None]:
        if (key.kind, key.part) in _LEFT_OVER:
            self._space.write(Structure(self._space.keys.of(*key)).delete())
            yield

    def _upgrade_those_without_profiles(self, player_ids: list[str]) -> None:
        for player_id, player in zip(player_ids, self._site.accounts.records.find_many(player_ids), strict=True):
            if player is None:
                with contextlib.suppress(Unreadable):
                    self._upgrade_player(player_id)

    def _upgrade_player(self, player_id: str) -> None:
        """Adopt them, and take in whatever an old instance has done to them since."""
        site, old = self._site, OldPlayer(self._site, player_id)
        journal = site.journals.own(player_id)
        if old.was_erased_since():
            self._erase(journal)
            old.note_erased()
            return
        old.take_in_late_games()
        (player,) = site.accounts.records.find_many([player_id])
        for guest_id in player.guests if player else ():
            site.journals.hand_over(guest_id, player_id)
        self._rewrite_what_is_in_play(journal)
        site.rankings.update_player(player_id)

    def _erase(self, journal: Journal) -> None:
        """The rest of the erasure was the old instance's, and it would have failed at any row on a board."""

        def strike(holder: Journal) -> None:
            if journal.heir:
                holder.forget_guest(journal.id, self._space.clock())
            else:
                holder.is_erased = True

        self._site.rankings.update(self._site.journals.amend(journal.id, strike))
        self._site.journals.delete(journal.id)

    def _rewrite_what_is_in_play(self, journal: Journal) -> None:
        """An old instance's stream may outlast the upgrade. It must not time a game out, as it cannot count it."""
        site = self._site
        seats = [seat.split() for seat in self._space.read(SortedSet(site.journals.open_key(journal.id)).members())]
        attempts = (one for entered in journal.participations.value.values() for one in entered.attempts)
        game_ids = [one for kind, one, _ in seats if kind == "game"] + [
            one.game_id for one in attempts if not one.entry
        ]
        for game_id in game_ids:
            with contextlib.suppress(Missing, Unreadable):
                site.games.update(game_id, lambda stored: stored if stored.is_over else replace(stored))
        for match_id in (one for kind, one, _ in seats if kind == "match"):
            with contextlib.suppress(Missing, Unreadable):
                site.matches.update(match_id, lambda stored: stored if stored.is_over else replace(stored))

    def _finish_voiding(self, challenge_id: str) -> None:
        if (challenge := self._site.challenges.find(challenge_id)) and challenge.voided:
            self._site.voiding.finish(challenge_id)
