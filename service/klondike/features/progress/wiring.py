"""Wires a player's progress into a site."""

from ..accounts.wiring import AccountsFeature
from ..challenges.wiring import ChallengesFeature
from ..notices.wiring import NoticesFeature
from ..series.wiring import SeriesFeature
from ..wiring import Feature, SiteWiring
from .routes import Context, routes
from .service import Progress


class ProgressFeature(Feature):
    routes = (routes,)

    def __init__(self, site: SiteWiring) -> None:
        journals, calendar = site.get(AccountsFeature).journals, site.get(SeriesFeature).calendar
        voided = site.get(ChallengesFeature).voiding.rounds
        announcer = site.get(NoticesFeature).announcer
        self.progress = Progress(journals, calendar, voided, announcer, site.chores, site.space.clock)
        site.contexts[routes] = Context(self.progress, site.limits)
