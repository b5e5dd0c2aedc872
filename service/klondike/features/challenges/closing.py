"""Making a board final, and telling the site."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

from .counting import Counting
from .reading import Reader
from .service import Challenges

# Takes a notice's type, its subject, its data and the players that it names. A repeat does nothing.
Publish: TypeAlias = Callable[[str, str, Mapping[str, Any], Iterable[str]], None]

_TOP_PLACES = 10
_RETRY_MS = 60_000


class Closer:
    def __init__(self, challenges: Challenges, counting: Counting, reader: Reader, publish: Publish) -> None:
        self._challenges = challenges
        self._clock = challenges.clock
        self._counting = counting
        self._reader = reader
        self._publish = publish

    def close_board(self, challenge_id: str) -> int | None:
        """The settler's chore at `public_at`. It counts any attempt that its game did not, and sends the notice."""
        if (challenge := self._challenges.find(challenge_id)) is None:
            return None
        if self._clock() < challenge.public_at:
            return challenge.public_at
        closed = self._counting.close_some(challenge)
        if self._challenges.boards.turnout(challenge_id).pending:
            return self._clock() + (1 if closed else _RETRY_MS)
        top = [] if challenge.voided else self._reader.top(challenge, _TOP_PLACES)
        data = {"challenge": self._reader.challenge(challenge) | {"top": top}}
        self._publish("challenge.finalised", challenge_id, data, [entry["player"]["id"] for entry in top])
        return None
