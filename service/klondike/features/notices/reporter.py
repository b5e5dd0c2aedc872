"""Making notices of results and of erasures."""

from klondike.results.values import GameResult, MatchResult, Result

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
        if isinstance(result, GameResult):
            self._report_game(result)
        else:
            self._report_match(result)

    def erase(self, player: Player) -> None:
        for player_id in player.ids:
            self._webhooks.clear_notices_about(player_id)
        # A signed token gives the same id again, so one id can be erased more than once.
        self._webhooks.publish("player.erased", f"{player.id} {player.created_at}", views.erasure_data(player))

    def _report_game(self, result: GameResult) -> None:
        player, by_organiser = self._owner(result.player_id), result.created_by == "organiser"
        was_never_played = result.untouched and result.end_reason == "expired" and not result.ranked
        if by_organiser or (player and not was_never_played):
            about = _ids([result.player_id], [player])
            self._webhooks.publish("game.ended", result.id, views.game_data(result, player), about, result.ended_at)

    def _report_match(self, result: MatchResult) -> None:
        players = [self._owner(player_id) for player_id in result.player_ids]
        if result.created_by == "organiser" or any(players):
            about = _ids(list(result.player_ids), players)
            self._webhooks.publish("match.ended", result.id, views.match_data(result, players), about, result.ended_at)

    def _owner(self, player_id: str | None) -> Player | None:
        return self._accounts.heir_of(player_id) if player_id else None


def _ids(dealt_to: list[str | None], owners: list[Player | None]) -> list[str]:
    """They differ where an account has taken a guest over, and either may be erased."""
    return [*filter(None, dealt_to), *(owner.id for owner in owners if owner)]
