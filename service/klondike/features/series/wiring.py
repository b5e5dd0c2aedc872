"""Wires series and their plans into a site."""

from ..challenges.wiring import ChallengesFeature
from ..wiring import Feature, SiteWiring
from .calendar import Calendar
from .plan_check import PlanChecker
from .planning import Planner
from .plans import DayPlans
from .previews import Previews
from .routes import Context, routes


class SeriesFeature(Feature):
    routes = (routes,)

    def __init__(self, site: SiteWiring) -> None:
        below, plans = site.get(ChallengesFeature), DayPlans(site.space)
        self.calendar = calendar = Calendar(site.space, below.challenges, plans, below.voiding.rounds)
        self.previews = previews = Previews(site.space, below.challenges.assessor)
        planner = Planner(calendar, plans, below.challenges, below.reader, previews)
        checker = PlanChecker(calendar, planner, plans, previews)
        below.challenges.days = calendar
        site.contexts[routes] = Context(calendar, planner, checker, below.reader)
