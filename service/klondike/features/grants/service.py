"""The use cases of grants."""

from datetime import timedelta
from typing import Any, NamedTuple

from msgspec.structs import replace

from klondike.engine.conditions import MAX_UNDO_LIMIT
from klondike.infra.core.errors import Missing, Problem, invalid
from klondike.play.receipts import key_digest
from klondike.results.entrants import GrantedAttempts
from klondike.results.entries import Day
from klondike.results.journal import Journal
from klondike.results.journals import Journals
from klondike.results.marks import EXCUSED

from ..accounts.service import Accounts
from ..accounts.stored import Player
from ..challenges.reading import Reader
from ..challenges.service import Challenges
from ..games.grants import MAX_HINT_LIMIT, Grant
from ..games.service import Games
from ..games.stored import StoredGame
from ..notices.announcer import Announcer
from ..series.calendar import Calendar
from .requests import MOST_ATTEMPTS, Excuse, MoreAttempts

_FURTHEST_EXCUSE = timedelta(366)


class GameGrants:
    def __init__(self, games: Games) -> None:
        self._games = games

    def grant(self, game_id: str, grant: Grant, key: str | None) -> dict[str, Any]:
        """The game keeps the key, so a repeat is known for as long as there is a game to add to."""
        grant = replace(grant, key=None if key is None else key_digest(key))

        def add(stored: StoredGame, now: int) -> None:
            if first := next((one for one in stored.grants if one.key and one.key == grant.key), None):
                if first != grant:
                    raise Problem("idempotency_key_reused", "That Idempotency-Key was used for another grant.")
                return
            _check_usable(stored, grant)
            if (grant.hints and stored.hints_left is not None) or (grant.undos and stored.game.undos_left is not None):
                stored.set_grants((*stored.grants, grant))
            if (stored.hint_limit or 0) > MAX_HINT_LIMIT or (stored.game.conditions.undo_limit or 0) > MAX_UNDO_LIMIT:
                raise Problem("limit_reached", f"A game can have at most {MAX_HINT_LIMIT:,} hints, and as many undos.")

        return self._games.view(self._games.loop.change(game_id, add))


def _check_usable(stored: StoredGame, grant: Grant) -> None:
    if stored.is_over:
        raise Problem("game_over", "The game has ended, so nothing was granted.")
    if grant.hints and not stored.hints_allowed:
        raise invalid({"hints": ["This game allows no hints. For one that has only granted hints, set hint_limit 0."]})
    if grant.undos and not stored.game.rules.undo:
        raise invalid({"undos": ["This game's rules have no undo."]})


class Given(NamedTuple):
    id: str


class PlayerGrants:
    def __init__(
        self,
        accounts: Accounts,
        journals: Journals,
        challenges: Challenges,
        reader: Reader,
        calendar: Calendar,
        announcer: Announcer,
    ) -> None:
        self._accounts = accounts
        self._journals = journals
        self._challenges = challenges
        self._reader = reader
        self._calendar = calendar
        self._announcer = announcer

    def recipient(self, player_id: str) -> Player:
        """For a guest who has been merged, their account."""
        if (player := self._accounts.heir_of(player_id)) is None:
            raise Missing("player")
        return player

    def grant(self, grant_id: str, player: Player, request: MoreAttempts | Excuse) -> Given:
        if isinstance(request, Excuse):
            self._excuse(player, request)
        else:
            self._add_attempts(grant_id, player, request)
        return Given(grant_id)

    def view(self, player: Player, request: MoreAttempts | Excuse) -> dict[str, Any]:
        if isinstance(request, Excuse):
            return {"player_id": player.id, "series": request.series, "excuse": request.day.isoformat()}
        left = self._reader.attempts_left(self._challenges.named(request.challenge_id), player)
        return {"player_id": player.id, "challenge_id": request.challenge_id, "attempts_left": left}

    def _add_attempts(self, grant_id: str, player: Player, request: MoreAttempts) -> None:
        challenge = self._challenges.named(request.challenge_id)
        if challenge.race:
            raise invalid({"challenge_id": ["In a race every seat has the same attempts."]})

        def add(journal: Journal) -> None:
            earlier = journal.granted.get(challenge.id, GrantedAttempts(challenge.closes_at))
            if grant_id in earlier.grant_ids:
                return
            if challenge.voided or challenge.status(self._challenges.clock()) == "closed":
                raise Problem("challenge_not_open", "This challenge is closed or voided, so nothing was granted.")
            if earlier.given + request.attempts > MOST_ATTEMPTS:
                raise Problem("limit_reached", f"A player can be granted {MOST_ATTEMPTS} attempts at one challenge.")
            more = GrantedAttempts(challenge.closes_at, request.attempts, (grant_id,))
            journal.add_granted({challenge.id: more}, self._challenges.clock())

        self._journals.amend(player.id, add)

    def _excuse(self, player: Player, request: Excuse) -> None:
        series = self._calendar.named(request.series)
        if abs(request.day - self._calendar.current_date(series)) > _FURTHEST_EXCUSE:
            raise invalid({"excuse": ["Must be within a year of today."]})
        day = Day(series.id, request.day.isoformat())
        with self._announcer.excusing(player.id, day):
            self._journals.amend(player.id, lambda journal: journal.mark_day(day, EXCUSED))
