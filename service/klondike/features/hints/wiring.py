"""Wires hints and solutions into a site."""

from klondike.infra.solver_pool.client import Solver

from ..games.wiring import GamesFeature
from ..wiring import Feature, SiteWiring
from . import solution_routes
from .lines import WinningLines
from .routes import routes
from .service import Hints
from .solutions import Solutions


class HintsFeature(Feature):
    routes = (routes, solution_routes.routes)

    def __init__(self, site: SiteWiring) -> None:
        solver = site.get(Solver)
        site.contexts[routes] = Hints(site.get(GamesFeature).games, solver, WinningLines(site.space))
        site.contexts[solution_routes.routes] = Solutions(solver, site.limits)
