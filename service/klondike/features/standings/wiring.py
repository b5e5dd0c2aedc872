"""Wires standings and tournaments into a site."""

from ..accounts.wiring import AccountsFeature
from ..challenges.wiring import ChallengesFeature
from ..notices.wiring import NoticesFeature
from ..rankings.wiring import RankingsFeature
from ..series.wiring import SeriesFeature
from ..wiring import Feature, SiteWiring
from .contests import Contests
from .finishing import Finisher
from .reading import StandingsReader
from .rounds import Rounds
from .routes import Context, routes
from .tournaments import Tournaments
from .trimming import Trimming


class StandingsFeature(Feature):
    routes = (routes,)

    def __init__(self, site: SiteWiring) -> None:
        players, below, rankings = site.get(AccountsFeature), site.get(ChallengesFeature), site.get(RankingsFeature)
        rounds = Rounds(below.challenges, site.get(SeriesFeature).previews)
        self.tournaments = tournaments = Tournaments(site.space, below.challenges, rounds)
        self.contests = contests = Contests(
            site.space,
            players.journals,
            rankings.writer,
            tournaments,
            below.voiding.rounds,
            site.agenda(),
            site.settings.standings_ttl * 1000,
        )
        trimming = Trimming(contests, players.journals, site.agenda())
        players.journals.fold_old_days = trimming.fold_old_days
        site.chores["departures"] = trimming.sweep
        calendar = site.get(SeriesFeature).calendar
        reader = StandingsReader(contests, calendar, tournaments, below.challenges, below.reader, rankings.crowd)
        rankings.writer.sources.insert(0, contests.projections)
        below.voiding.listeners.append(contests.leave_out)
        players.keepers.append(contests)
        finisher = Finisher(tournaments, reader, site.get(NoticesFeature).webhooks, site.agenda())
        below.closer.listeners.append(finisher.note_final_board)
        site.chores["tournament"] = finisher.tell_if_final
        site.chores["round"] = contests.recount_some
        site.contexts[routes] = Context(reader, tournaments, rounds, below.challenges, below.reader)
