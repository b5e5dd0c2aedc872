"""Making notices of results and of erasures."""

from klondike.results.entries import Result

from ..accounts.keepers import Keeper
from ..accounts.service import Accounts
from ..accounts.stored import Player
from . import views
from .service import Webhooks


class Reporter(Keeper):
    """`report` is a consumer of results. A repeat is recognised by its notice's id."""

    def __init__(self, webhooks: Webhooks, accounts: Accounts) -> None:
        self._webhooks = webhooks
        self._accounts = accounts

    def report(self, result: Result) -> None:
        dealt_to = [seat.player_id for seat in result.seats]
        players = [self._accounts.heir_of(player_id) if player_id else None for player_id in dealt_to]
        is_news = result.was_played or result.end_reason != "expired"
        if result.by_organiser or (any(players) and is_news):
            data = {result.kind: result.describe([views.player_view(player) if player else None for player in players])}
            # They differ where an account has taken a guest over, and either may be erased.
            about = [*filter(None, dealt_to), *(player.id for player in players if player)]
            self._webhooks.publish(f"{result.kind}.ended", result.id, data, about, result.ended_at)

    def erase(self, player: Player) -> None:
        for player_id in player.ids:
            self._webhooks.clear_notices_about(player_id)
        # A signed token gives the same id again, so one id can be erased more than once.
        self._webhooks.publish("player.erased", f"{player.id} {player.created_at}", views.erasure_data(player))
