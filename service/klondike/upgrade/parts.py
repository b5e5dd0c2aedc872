"""The parts of a site that its upgrade works with."""

from klondike.features.accounts.wiring import AccountsFeature
from klondike.features.challenges.wiring import ChallengesFeature
from klondike.features.games.wiring import GamesFeature
from klondike.features.matches.wiring import MatchesFeature
from klondike.features.rankings.wiring import RankingsFeature
from klondike.features.series.wiring import SeriesFeature
from klondike.features.wiring import SiteWiring


class Parts:
    def __init__(self, site: SiteWiring) -> None:
        players, challenges = site.get(AccountsFeature), site.get(ChallengesFeature)
        self.space = site.space
        self.agenda = site.agenda()
        self.accounts = players.accounts
        self.lists = players.lists
        self.journals = players.journals
        self.challenges = challenges.challenges
        self.boards = challenges.challenges.boards
        self.voiding = challenges.voiding
        self.games = site.get(GamesFeature).games.loop.records
        self.matches = site.get(MatchesFeature).matches.loop.records
        self.rankings = site.get(RankingsFeature).writer
        self.calendar = site.get(SeriesFeature).calendar
