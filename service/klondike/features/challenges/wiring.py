"""Wires challenges and their boards into a site."""

from collections.abc import Sequence

from klondike.infra.solver_pool.client import Solver

from ..accounts.wiring import AccountsFeature
from ..activity.wiring import ActivityFeature
from ..games.wiring import GamesFeature
from ..notices.wiring import NoticesFeature
from ..rankings.wiring import RankingsFeature
from ..wiring import Feature, Job, SiteWiring, WorkerWiring
from . import entry_routes
from .assessor import Assessor
from .attempts import Attempts
from .closing import Closer
from .counting import Counting
from .evidence import Evidence
from .idle_searches import IdleSearches, Searches
from .keeper import ChallengeKeeper
from .leaderboards import Leaderboards
from .luck_checks import LuckChecks
from .moderation import Moderation
from .par import Pars
from .player_entries import PlayerEntries
from .plays import Plays
from .reading import Reader
from .routes import Context, routes
from .rulings import Rulings
from .service import Challenges
from .voiding import VoidedRounds, Voiding

_DUE_SEARCHES = "due_pars"


class ChallengesFeature(Feature):
    routes = (routes, entry_routes.routes)
    due_lists = (_DUE_SEARCHES,)

    def __init__(self, site: SiteWiring) -> None:
        players, solo, rankings = site.get(AccountsFeature), site.get(GamesFeature), site.get(RankingsFeature)
        space, agenda, journals, writer = site.space, site.agenda(), players.journals, rankings.writer
        boards, self.plays, assessor = Leaderboards(space), Plays(space), Assessor(solo.dealer, site.get(Solver))
        life_ms = site.settings.challenge_ttl * 1000
        self.challenges = challenges = Challenges(
            space, boards, assessor, players.lists, agenda, site.agenda(_DUE_SEARCHES), life_ms
        )
        self.pars = Pars(challenges, site.get(Solver))
        evidence = Evidence(boards, self.plays, site.agenda(_DUE_SEARCHES), space.clock)
        luck_checks = LuckChecks(challenges, self.plays, writer, site.get(Solver))
        self.idle_searches: Searches = {"par": self.pars.improve, "luck": luck_checks.check}
        counting = Counting(challenges, solo.games, writer, evidence, self.pars)
        self.reader = Reader(challenges, counting, journals, self.plays, rankings.crowd)
        notices = site.get(NoticesFeature)
        self.voiding = Voiding(challenges, VoidedRounds(space), agenda, notices.webhooks)
        self.closer = Closer(challenges, counting, self.reader, notices.webhooks)
        self.attempts = Attempts(
            challenges, solo.games, writer, counting, players.lists, site.limits, players.accounts.ids
        )

        writer.sources.append(boards.projections)
        players.keepers.append(ChallengeKeeper(challenges, journals, writer, self.plays, players.accounts.ids))
        site.consumers.append(counting.count)
        site.chores["challenge"] = self.closer.close_board
        site.chores["amended"] = challenges.tell_listeners
        site.chores["voiding"] = self.voiding.finish
        moderation = Moderation(boards, journals, evidence, rankings.crowd)
        rulings = Rulings(journals, writer, notices.announcer, challenges)
        site.get(ActivityFeature).log.describers["ruleOnEntry"] = rulings.describe
        entries = PlayerEntries(players.accounts, journals, challenges, self.reader, moderation, rulings)
        players.keepers.append(entries)
        site.contexts[entry_routes.routes] = entries
        site.contexts[routes] = Context(
            challenges=challenges,
            attempts=self.attempts,
            reader=self.reader,
            moderation=moderation,
            rulings=rulings,
            voiding=self.voiding,
            games=solo.games,
            limits=site.limits,
        )

    @staticmethod
    def background_jobs(worker: WorkerWiring, root: SiteWiring) -> Sequence[Job]:
        return [idle_searches_of(worker).run]


def idle_searches_of(worker: WorkerWiring) -> IdleSearches:
    def searches_of(handle: str) -> Searches | None:
        site = worker.site_by_handle(handle)
        return site.get(ChallengesFeature).idle_searches if site else None

    return IdleSearches(worker.due_lists[_DUE_SEARCHES], searches_of)
