"""How a player's entries follow their merges, bans and erasure."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from ..accounts.keepers import Keeper
from ..accounts.stored import Player
from . import views
from .attempts import erased_id
from .service import Challenges
from .stored import Challenge
from .tallies import Tallies


class EntryKeeper(Keeper):
    def __init__(self, challenges: Challenges, tallies: Tallies) -> None:
        self._challenges = challenges
        self._boards = challenges.boards
        self._tallies = tallies

    def follow(self, player: Player) -> None:
        for challenge in self._challenges.of_player(player.ids):
            # From `public_at` on, only a ruling or an erasure changes a board.
            may_merge = self._challenges.clock() < challenge.public_at
            for draft in self._boards.drafts(challenge, *player.ids, erased_id(challenge.id, player.id)):
                own, *others = draft.entrants
                for other in others if may_merge else ():
                    own.take_over(other)
                for entrant in draft.entrants:
                    entrant.banned = player.banned
                if draft.commit():
                    break
            self._tallies.follow(challenge, player.id)

    def erase(self, player: Player) -> None:
        for challenge in self._challenges.of_player(player.ids):
            for draft in self._boards.drafts(challenge, *player.ids, erased_id(challenge.id, player.id)):
                *entrants, trace = draft.entrants
                for entrant in entrants:
                    trace.take_over(entrant)
                # A guest cannot come back, so needs no trace. A reason may say who the player was.
                trace.attempts, trace.spent, trace.reason = [], 0 if player.is_guest else trace.used, None
                if draft.commit():
                    break
            self._tallies.follow(challenge, player.id)
            if challenge.creator in player.ids:
                self._challenges.records.update(challenge.id, _without_creator)

    def export(self, player: Player) -> Mapping[str, Iterable[Any]]:
        return {"entries": self._entries(player)}

    def _entries(self, player: Player) -> Iterator[dict[str, Any]]:
        for challenge in self._challenges.of_player(player.ids):
            is_public = challenge.deal_is_public(self._challenges.clock())
            for entrant in self._boards.entrants(challenge.id, *player.ids):
                if best := entrant.best(challenge):
                    yield {
                        "challenge_id": challenge.id,
                        **best.figures(),
                        "disqualified": entrant.disqualified,
                        "reason": entrant.reason,
                        "record": views.record_view(challenge, best, with_deal=is_public),
                    }


def _without_creator(challenge: Challenge) -> Challenge:
    """The title goes too, since they wrote it."""
    return replace(challenge, chosen_by=challenge.chosen_by and "erased", created_by=None, title=None)
