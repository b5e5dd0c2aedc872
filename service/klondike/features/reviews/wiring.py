"""Wires reviews into a site."""

from klondike.infra.solver_pool.client import Solver

from ..games.wiring import GamesFeature
from ..wiring import Feature, SiteWiring
from .routes import routes
from .service import Reviews


class ReviewsFeature(Feature):
    routes = (routes,)

    def __init__(self, site: SiteWiring) -> None:
        site.contexts[routes] = Reviews(site.get(GamesFeature).games, site.get(Solver), site.limits)
