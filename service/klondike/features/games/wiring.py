"""Wires solo games into a site."""

from collections.abc import Sequence
from functools import partial

from klondike.infra.solver_pool.client import Solver
from klondike.infra.solver_pool.winnable import WinnableDeals
from klondike.infra.storage.announcements import Announcements
from klondike.play.loop import PlayLoop
from klondike.play.streams import Streams

from ..accounts.wiring import AccountsFeature
from ..wiring import Feature, Job, SiteWiring, WorkerWiring
from .dealer import Dealer
from .results import game_result
from .routes import Context, routes
from .service import Games
from .stored import GAMES


class GamesFeature(Feature):
    routes = (routes,)

    def __init__(self, site: SiteWiring) -> None:
        solver, life_ms = site.get(Solver), site.settings.game_ttl * 1000
        loop = PlayLoop(site.space, GAMES, site.limits, site.agenda(), game_result, site.consumers, life_ms)
        self.games = Games(loop, site.get(AccountsFeature).owners)
        self.winnable = WinnableDeals(site.worker.root, solver, site.settings.pool_size)
        self.dealer = Dealer(self.games, self.winnable, solver, site.limits)
        site.chores["game"] = loop.settle
        site.guards["game_id"] = loop.admit
        site.contexts[routes] = Context(self.games, self.dealer, site.limits, site.worker.get(Streams))

    @staticmethod
    def background_jobs(worker: WorkerWiring, root: SiteWiring) -> Sequence[Job]:
        keep_filled = partial(root.get(GamesFeature).winnable.keep_filled, worker.get(Announcements))
        return [keep_filled] if worker.settings.pool_size else []
