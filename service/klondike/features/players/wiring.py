"""Wires what can be done with a profile into a site."""

from ..accounts.wiring import AccountsFeature
from ..games.wiring import GamesFeature
from ..progress.wiring import ProgressFeature
from ..rankings.wiring import RankingsFeature
from ..wiring import Feature, SiteWiring
from .routes import Context, routes
from .service import Players


class PlayersFeature(Feature):
    routes = (routes,)

    def __init__(self, site: SiteWiring) -> None:
        below, games = site.get(AccountsFeature), site.get(GamesFeature).games
        self.players = Players(
            accounts=below.accounts,
            lists=below.lists,
            journals=below.journals,
            rankings=site.get(RankingsFeature).writer,
            progress=site.get(ProgressFeature).progress,
            games=games,
            agenda=site.agenda(),
            keepers=below.keepers,
        )
        site.chores["player"] = self.players.finish_changes
        site.chores["erasure"] = self.players.finish_erasure
        site.contexts[routes] = Context(self.players, games, site.limits)
