"""Making a board final, and telling the site."""

from collections.abc import Callable

from ..notices.service import Webhooks
from .counting import Counting
from .reading import Reader
from .service import Challenges
from .stored import Challenge

_TOP_PLACES = 10
_RETRY_MS = 60_000


class Closer:
    def __init__(self, challenges: Challenges, counting: Counting, reader: Reader, webhooks: Webhooks) -> None:
        # Each is told of a board that has become final, at least once.
        self.listeners: list[Callable[[Challenge], None]] = []
        self._challenges = challenges
        self._clock = challenges.clock
        self._counting = counting
        self._reader = reader
        self._webhooks = webhooks

    def close_board(self, challenge_id: str) -> int | None:
        """The settler's chore at `public_at`. It counts any attempt that its game did not, and sends the notice."""
        if (challenge := self._challenges.find(challenge_id)) is None:
            return None
        if self._clock() < challenge.public_at:
            return challenge.public_at
        closed = self._counting.close_some(challenge)
        if self._challenges.boards.turnout(challenge_id).pending:
            return self._clock() + (1 if closed else _RETRY_MS)
        self._challenges.tell_listeners(challenge_id)
        now = self._clock()
        top = [] if challenge.voided else self._reader.top(challenge, _TOP_PLACES)
        data = {"challenge": self._reader.challenge(challenge) | {"top": top}}
        author = challenge.created_by if challenge.title else None
        self._webhooks.publish("challenge.finalised", challenge_id, data, at=now, author=author)
        for listener in self.listeners:
            listener(challenge)
        return None
