"""Creating and finding challenges."""

from msgspec.structs import replace

from ..games.deal_input import DealRequest
from ..games.dealer import Dealer
from ..players.lists import PlayerLists
from ..results.due import Agenda
from ..storage.keyspace import Keyspace
from .boards import Boards
from .format_1 import upgrade_board
from .stored import CHALLENGES, Challenge, Terms


class Challenges:
    def __init__(
        self, space: Keyspace, boards: Boards, dealer: Dealer, lists: PlayerLists, agenda: Agenda, life_ms: int
    ) -> None:
        self.records = space.records(CHALLENGES)
        self.boards = boards
        self.clock = space.clock
        self._dealer = dealer
        self._lists = lists
        self._agenda = agenda
        self._life_ms = life_ms

    def create(
        self,
        challenge_id: str,
        request: DealRequest,
        terms: Terms,
        window: tuple[int, int],
        *,
        player_id: str | None = None,
        address: str | None = None,
    ) -> Challenge:
        """If the id is taken, as when instances race at midnight, the challenge that got there first stands."""
        opens_at, closes_at = window
        draft = Challenge(
            id=challenge_id,
            deal=self._dealer.choose(request, address),
            rules=request.rules,
            terms=terms,
            variant=request.variant,
            winnable=request.winnable,
            difficulty=request.difficulty,
            chosen_by=(player_id or "organiser") if request.deal else None,
            opens_at=opens_at,
            closes_at=closes_at,
            expires_at=max(self.clock(), closes_at + terms.time_limit_seconds * 1000) + self._life_ms,
        )
        if player_id:
            self._lists.add_challenge(player_id, challenge_id, draft.expires_at)
        self.schedule(draft)
        return self.records.create(challenge_id, draft)

    def schedule(self, challenge: Challenge) -> None:
        """Have the settler close the board once the last attempt must have ended."""
        self._agenda.put("challenge", challenge.id, challenge.public_at, unless_listed=True)

    def find(self, challenge_id: str) -> Challenge | None:
        challenge = self.records.find(challenge_id)
        return challenge and self._upgraded(challenge)

    def find_many(self, challenge_ids: list[str]) -> list[Challenge]:
        """Those that are there and can be read."""
        return [self._upgraded(challenge) for challenge in self.records.find_many(challenge_ids) if challenge]

    def _upgraded(self, challenge: Challenge) -> Challenge:
        if not challenge.has_format_1_board:
            return challenge
        upgrade_board(self.boards, challenge)
        self.schedule(challenge)
        return self.records.update(challenge.id, lambda old: replace(old, has_format_1_board=False))
