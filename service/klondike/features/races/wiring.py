"""Wires races into a site."""

from klondike.play.streams import Streams

from ..accounts.wiring import AccountsFeature
from ..challenges.wiring import ChallengesFeature
from ..games.wiring import GamesFeature
from ..wiring import Feature, SiteWiring
from .reading import RaceReader
from .routes import Context, routes
from .seats import Seats
from .tracking import Tracking


class RacesFeature(Feature):
    routes = (routes,)

    def __init__(self, site: SiteWiring) -> None:
        players, games, below = site.get(AccountsFeature), site.get(GamesFeature).games, site.get(ChallengesFeature)
        self.seats = Seats(below.challenges, players.lists, site.limits)
        tracking = Tracking(below.challenges, games, players.journals)
        below.attempts.admit_to_race = self.seats.admit
        games.loop.observers.append(tracking.note_play)
        players.keepers.append(tracking)
        site.consumers.append(tracking.count)
        reader = RaceReader(below.challenges, games, players.owners)
        site.contexts[routes] = Context(below.challenges, self.seats, reader, below.reader, site.worker.get(Streams))
