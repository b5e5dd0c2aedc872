"""How a player's entries follow their merges, bans and erasure."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from ..players.keepers import Keeper
from ..players.lists import PlayerLists
from ..players.stored import Player
from .attempts import erased_id
from .service import Challenges
from .stored import Challenge


class EntryKeeper(Keeper):
    def __init__(self, challenges: Challenges, lists: PlayerLists) -> None:
        self._challenges = challenges
        self._boards = challenges.boards
        self._lists = lists

    def follow(self, player: Player) -> None:
        for challenge in self._challenges_of(player):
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

    def erase(self, player: Player) -> None:
        for challenge in self._challenges_of(player):
            for draft in self._boards.drafts(challenge, *player.ids, erased_id(challenge.id, player.id)):
                *entrants, trace = draft.entrants
                for entrant in entrants:
                    trace.take_over(entrant)
                # A guest cannot come back, so needs no trace.
                trace.attempts, trace.spent = [], 0 if player.is_guest else trace.used
                if draft.commit():
                    break
            if challenge.chosen_by in player.ids:
                self._challenges.records.update(challenge.id, lambda old: replace(old, chosen_by="erased"))

    def export(self, player: Player) -> Mapping[str, Iterable[Any]]:
        return {"entries": self._entries(player)}

    def _entries(self, player: Player) -> Iterator[dict[str, Any]]:
        for challenge in self._challenges_of(player):
            for entrant in self._boards.entrants(challenge.id, *player.ids):
                if best := entrant.best(challenge.terms):
                    record = best.record(challenge, self._challenges.clock())
                    yield {"challenge_id": challenge.id, **best.figures(), "record": record}

    def _challenges_of(self, player: Player) -> list[Challenge]:
        return self._challenges.find_many(self._lists.challenge_ids(player.ids))
