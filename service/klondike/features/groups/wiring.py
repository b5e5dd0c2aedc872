"""Wires groups into a site."""

from ..accounts.wiring import AccountsFeature
from ..wiring import Feature, SiteWiring
from .routes import Context, routes
from .service import Groups


class GroupsFeature(Feature):
    routes = (routes,)

    def __init__(self, site: SiteWiring) -> None:
        players = site.get(AccountsFeature)
        self.groups = Groups(site.space, players.lists)
        players.keepers.append(self.groups)
        site.contexts[routes] = Context(self.groups, players.accounts, site.limits)
