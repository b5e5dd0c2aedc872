"""The signals of an attempt on a board. docs/fair-play.md says what each means."""

import contextlib
import hmac

from klondike.engine import Game, log
from klondike.fairplay import may_be_too_lucky, signals_of
from klondike.infra.core.clock import Clock
from klondike.infra.core.slices import in_slices
from klondike.infra.storage.store import StoreDown
from klondike.results.due import Agenda
from klondike.results.entrants import Attempt, Entrant

from .leaderboards import Leaderboards
from .plays import Play, Plays
from .stored import Challenge

# A whole office or mobile network may share an address, so only the latest attempts from it are compared.
_MOST_NEIGHBOURS = 20
# By then the win has been stored.
_LUCK_CHECK_AFTER_MS = 5000


def address_mark(key: bytes, address: str) -> str:
    """All that is kept of an address. Each challenge or ladder has its own key, so no two share a mark."""
    return hmac.digest(key, address.encode(), "sha256")[:6].hex()


class Evidence:
    def __init__(self, boards: Leaderboards, plays: Plays, searches: Agenda, clock: Clock) -> None:
        self.plays = plays
        self._boards = boards
        self._searches = searches
        self._clock = clock

    def signals_to_show(self, challenge: Challenge, entrant: Entrant, attempt: Attempt) -> list[tuple[str, str]]:
        """The log is fetched and played again only until no earlier attempt from that address is still under way."""
        if (signals := self.plays.find_signals(challenge.id, attempt.game_id)) is not None:
            return signals
        play = self.plays.find(challenge.id, attempt.game_id)
        if not play.log:
            return play.signals or []
        is_final = play.signals is not None or all(one.entry for one in self._earlier(challenge, entrant, attempt))
        signals = self.signals(challenge, entrant, attempt, play)
        if is_final:
            with contextlib.suppress(StoreDown):
                self.plays.keep_signals(challenge.id, attempt.game_id, signals, unless_kept=True)
        return signals

    def signals(self, challenge: Challenge, entrant: Entrant, attempt: Attempt, play: Play) -> list[tuple[str, str]]:
        """Each as its code and its sentence. Those of a win were stored when it was counted."""
        if play.signals is not None:
            return play.signals
        earlier_games = [other.game_id for other in self._earlier(challenge, entrant, attempt) if other.entry]
        logs = [other.log for other in self.plays.find_many(challenge.id, earlier_games[:_MOST_NEIGHBOURS])]
        game = played(challenge, play)
        # After their first attempt, a player may fairly remember the hidden cards.
        if entrant.spent == 0 and attempt is entrant.attempts[0] and may_be_too_lucky(game, in_slices):
            subject = f"{challenge.id}/{attempt.game_id}/{attempt.owner}"
            self._searches.put("luck", subject, self._clock() + _LUCK_CHECK_AFTER_MS)
        return [(signal.code, signal.detail) for signal in signals_of(game, play.times, logs, in_slices)]

    def _earlier(self, challenge: Challenge, entrant: Entrant, attempt: Attempt) -> list[Attempt]:
        """Other players' attempts from the same address."""
        return [
            other
            for neighbour in self._boards.neighbours(challenge.id, attempt, _MOST_NEIGHBOURS)
            if neighbour.id != entrant.id
            for other in neighbour.attempts
            if other.address == attempt.address and other.started_at <= attempt.started_at
        ]


def played(challenge: Challenge, play: Play) -> Game:
    # A grant may have raised the limit.
    game = Game.start(challenge.deal, challenge.rules, challenge.conditions._replace(undo_limit=None))
    for action, _ in in_slices(log.read(play.log)):
        game.apply(action)
    return game
