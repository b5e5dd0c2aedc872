"""Wires usage and the organiser's log into a site."""

from ..accounts.wiring import AccountsFeature
from ..wiring import Feature, SiteWiring
from .log import OrganiserLog
from .routes import Context, routes
from .usage import Usage


class ActivityFeature(Feature):
    routes = (routes,)

    def __init__(self, site: SiteWiring) -> None:
        usage, self.log = Usage(site.space), OrganiserLog(site.space)
        site.get(AccountsFeature).keepers.append(self.log)
        site.consumers.append(usage.count)
        site.contexts[routes] = Context(usage, self.log)
