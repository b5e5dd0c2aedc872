"""Wires the management of sites into a site."""

from klondike.infra.signin.checker import TokenChecker

from ..accounts.wiring import AccountsFeature
from ..activity.log import OrganiserLog
from ..wiring import Feature, SiteWiring
from . import logo_routes
from .logo import Logo
from .routes import Context, routes
from .service import Sites
from .stored import Site


class SitesFeature(Feature):
    routes = (routes, logo_routes.routes)

    def __init__(self, site: SiteWiring) -> None:
        sites, accounts = site.worker.get(Sites), site.get(AccountsFeature).accounts
        site.chores["site"] = sites.remove
        site.chores["sweep"] = sites.sweep

        def log_of(other: Site) -> OrganiserLog:
            return OrganiserLog(site.worker.root.within_site(other.salt))

        site.contexts[logo_routes.routes] = Logo(site.space, sites, site.get(Site))
        site.contexts[routes] = Context(sites, site.get(Site), site.settings, site.get(TokenChecker), accounts, log_of)
