"""Wires a team's members into a site."""

from ..sites.service import Sites
from ..sites.stored import Site
from ..wiring import Feature, SiteWiring
from .routes import routes
from .service import Members


class MembersFeature(Feature):
    routes = (routes,)

    def __init__(self, site: SiteWiring) -> None:
        site.contexts[routes] = Members(site.worker.get(Sites), site.get(Site))
