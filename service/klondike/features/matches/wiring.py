"""Wires Double Solitaire into a site."""

from klondike.play.loop import PlayLoop
from klondike.play.streams import Streams

from ..accounts.wiring import AccountsFeature
from ..wiring import Feature, SiteWiring
from .results import match_result
from .routes import Context, routes
from .service import Matches
from .stored import MATCHES


class MatchesFeature(Feature):
    routes = (routes,)

    def __init__(self, site: SiteWiring) -> None:
        players, life_ms = site.get(AccountsFeature), site.settings.game_ttl * 1000
        loop = PlayLoop(site.space, MATCHES, site.limits, site.agenda(), match_result, site.consumers, life_ms)
        self.matches = Matches(loop, players.owners, players.lists, site.settings.invite_ttl * 1000)
        players.keepers.append(self.matches)
        site.chores["match"] = loop.settle
        site.guards["match_id"] = loop.admit
        site.contexts[routes] = Context(self.matches, site.limits, site.worker.get(Streams))
