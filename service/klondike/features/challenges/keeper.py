"""How what challenges keep beside a player's journal follows their merges and erasure."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from klondike.results.journal import Journal
from klondike.results.journals import Journals

from ..accounts.ids import PlayerIds
from ..accounts.keepers import Keeper
from ..accounts.stored import Player
from ..rankings.writer import RankingWriter
from . import views
from .leaderboards import trace_id
from .plays import Plays
from .race import ERASED
from .rows import Row
from .service import Challenges
from .stored import Challenge


class ChallengeKeeper(Keeper):
    def __init__(
        self, challenges: Challenges, journals: Journals, rankings: RankingWriter, plays: Plays, ids: PlayerIds
    ) -> None:
        self._challenges = challenges
        self._boards = challenges.boards
        self._journals = journals
        self._rankings = rankings
        self._plays = plays
        self._ids = ids

    def follow(self, player: Player) -> None:
        """Attempts that they used before an erasure count against those that a guest has brought."""
        for participation in self._journals.own(player.id).participations.value.values():
            if self._challenges.clock() < participation.judging.public_at:
                trace = self._boards.trace(participation.challenge_id, self._ids.past_and_present(player))
                if trace.spent:
                    self._journals.amend(player.id, partial(self._charge, participation.challenge_id, trace))

    def erase(self, player: Player) -> None:
        journal = self._journals.of(player.id)
        for challenge in self._challenges.of_player(player.ids):
            # The board has what a journal has just forgotten, and the journal what has not reached the board.
            entrants = [row.entrant for row in self._boards.rows(challenge.id, *player.ids)]
            entrants += filter(None, (journal.entrant(challenge.id, one) for one in player.ids))
            # A guest cannot come back, so needs no trace. A reason may say who the player was.
            if player.is_signed_in and (own := journal.entrant(challenge.id, player.id)):
                self._ids.hold(player, challenge.expires_at)
                self._boards.keep_trace(
                    challenge, Row(trace_id(challenge.id, player.id), [], own.used, own.disqualified)
                )
            self._plays.delete(challenge.id, [one.game_id for entrant in entrants for one in entrant.attempts])
            self._rankings.update(journal, challenge.participation(), former_id=player.merged_into and player.id)
            if not set(player.ids).isdisjoint(challenge.players):
                self._challenges.records.update(challenge.id, partial(_without_naming, player))
            if challenge.creator in player.ids:
                self._challenges.records.update(challenge.id, _without_creator)

    def export(self, player: Player) -> Mapping[str, Iterable[Any]]:
        return {"entries": self._entries(player)}

    def _charge(self, challenge_id: str, trace: Row, journal: Journal) -> bool:
        participation = journal.participation(challenge_id)
        if participation is None or (entrant := participation.entrants[0]).spent >= trace.spent:
            return False
        entrant.spent, entrant.disqualified = trace.spent, entrant.disqualified or trace.disqualified
        journal.restate(participation, self._challenges.clock())
        return True

    def _entries(self, player: Player) -> Iterator[dict[str, Any]]:
        journal = self._journals.of(player.id)
        for challenge in self._challenges.of_player(player.ids):
            is_public = challenge.deal_is_public(self._challenges.clock())
            for entrant in filter(None, (journal.entrant(challenge.id, one) for one in player.ids)):
                if (best := entrant.best(challenge.judging)) and best.entry:
                    play = self._plays.find(challenge.id, best.game_id)
                    yield {
                        "challenge_id": challenge.id,
                        **views.figures(best.entry),
                        "disqualified": entrant.disqualified,
                        "reason": entrant.reason,
                        "record": views.record_view(challenge, best.entry, play, with_deal=is_public),
                    }


def _without_naming(player: Player, challenge: Challenge) -> Challenge:
    """It stays closed to everyone else."""
    named = (player.merged_into or ERASED if one in player.ids else one for one in challenge.players)
    return replace(challenge, players=tuple(named))


def _without_creator(challenge: Challenge) -> Challenge:
    """The title goes too, since they wrote it."""
    return replace(challenge, chosen_by=challenge.chosen_by and "erased", created_by=None, title=None)
