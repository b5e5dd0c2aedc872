"""Making notices of results and of erasures."""

from collections.abc import Sequence
from typing import Any

from klondike.results.entries import Result
from klondike.results.journals import Journals

from ..accounts.keepers import Keeper
from ..accounts.service import Accounts
from ..accounts.stored import Player
from . import views
from .notice import ERASURE_TYPE
from .service import Webhooks


class Reporter(Keeper):
    """`report` is a consumer of results. A repeat is recognised by its notice's id."""

    def __init__(self, webhooks: Webhooks, accounts: Accounts, journals: Journals) -> None:
        self._webhooks = webhooks
        self._accounts = accounts
        self._journals = journals

    def report(self, result: Result) -> None:
        dealt_to = [seat.player_id for seat in result.seats]
        players = [self._accounts.heir_of(player_id) if player_id else None for player_id in dealt_to]
        is_news = result.was_played or result.end_reason != "expired"
        if result.by_organiser or (any(players) and is_news):
            ended = result.describe([views.player_view(player) if player else None for player in players])
            data = {result.kind: ended | views.counting_view(result), **self._unusual_attempts(result)}
            # The notice names an account that has taken a guest over, but the guest may be erased alone.
            is_inherited = players[0] is None or players[0].id != dealt_to[0]
            author = dealt_to[0] if is_inherited and ended["metadata"] and not result.by_organiser else None
            self._webhooks.publish(f"{result.kind}.ended", result.id, data, at=result.ended_at, author=author)

    def before_erasure(self, player: Player) -> None:
        for player_id in player.ids:
            self._webhooks.take_out(player_id, has_heir=player.merged_into is not None)
        # A back end may not have heard of a merge, so each guest gets a notice too.
        for player_id in reversed(player.ids):
            data = views.erasure_data(player_id) | self._what_stays(player)
            # A signed token gives the same id again, so one id can be erased more than once.
            self._webhooks.publish(ERASURE_TYPE, f"{player_id} {player.created_at}", data)

    def after_erasure(self, player_ids: Sequence[str]) -> None:
        """Once more, for a notice that was made while the rest of the erasure went on."""
        for player_id in player_ids:
            self._webhooks.take_out(player_id)

    def _unusual_attempts(self, result: Result) -> dict[str, Any]:
        """Only where an attempt does not simply count."""
        if not result.ranked:
            return {}
        attempts = views.attempts_view(self._journals.of(str(result.seats[0].player_id)), [str(result.challenge_id)])
        is_usual = result.id in attempts[0]["counted_game_ids"] and not attempts[0]["disqualified"]
        return {} if is_usual else {"attempts": attempts}

    def _what_stays(self, player: Player) -> dict[str, Any]:
        if player.merged_into is None:
            return {}
        journal = self._journals.of(player.id).copy()
        challenge_ids = views.entered_by(journal, player.id)
        journal.forget_guest(player.id, self._webhooks.clock())
        return {"merged_into": player.merged_into, "attempts": views.attempts_view(journal, challenge_ids)}
