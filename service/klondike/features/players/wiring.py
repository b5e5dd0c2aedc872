"""Wires what can be done with a profile into a site."""

from collections.abc import Iterator
from functools import partial

from ..accounts.wiring import AccountsFeature
from ..games.wiring import GamesFeature
from ..notices.wiring import NoticesFeature
from ..progress.wiring import ProgressFeature
from ..rankings.wiring import RankingsFeature
from ..sites.service import Sites
from ..wiring import Feature, SiteWiring, WorkerWiring
from .eraser import Eraser
from .erasures import Erasures
from .remains import Remains
from .restoring import Restoring, SitePlayers
from .routes import Context, routes
from .service import Players


class PlayersFeature(Feature):
    routes = (routes,)

    def __init__(self, site: SiteWiring) -> None:
        below, games = site.get(AccountsFeature), site.get(GamesFeature).games
        remains, erasures = Remains(site.space, below.accounts, below.lists, below.journals), Erasures(site.worker.root)
        self.players = Players(
            accounts=below.accounts,
            lists=below.lists,
            journals=below.journals,
            rankings=site.get(RankingsFeature).writer,
            progress=site.get(ProgressFeature).progress,
            games=games,
            agenda=site.agenda(),
            keepers=below.keepers,
            remains=remains,
            announcer=site.get(NoticesFeature).announcer,
        )
        eraser = Eraser(
            accounts=below.accounts,
            lists=below.lists,
            journals=below.journals,
            rankings=site.get(RankingsFeature).writer,
            games=games,
            agenda=site.agenda(),
            keepers=below.keepers,
            remains=remains,
            note=partial(erasures.note, site.handle),
        )
        self.everyone = SitePlayers(site.handle, below.accounts, remains, eraser)
        restoring = Restoring(erasures, partial(_every_site, site.worker))
        site.chores["player"] = self.players.finish_changes
        site.chores["erasure"] = eraser.finish
        site.contexts[routes] = Context(self.players, eraser, restoring, games, site.limits)


def _every_site(worker: WorkerWiring) -> Iterator[SitePlayers]:
    for handle in worker.get(Sites).handles():
        if site := worker.site_by_handle(handle):
            yield site.get(PlayersFeature).everyone
