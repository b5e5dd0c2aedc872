"""The one place where the features are wired together: once for a worker, and once for each site that it serves."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from flask import Flask

from .features.accounts.keepers import Keeper
from .features.accounts.lists import PlayerLists
from .features.accounts.owners import Owners
from .features.accounts.service import Accounts
from .features.activity import routes as activity_routes
from .features.activity.log import OrganiserLog
from .features.activity.usage import Usage
from .features.challenges import routes as challenge_routes
from .features.challenges.attempts import Attempts
from .features.challenges.boards import Boards
from .features.challenges.closing import Closer
from .features.challenges.dealing import Dealing
from .features.challenges.keeper import EntryKeeper
from .features.challenges.moderation import Review
from .features.challenges.par import Pars, ParSearches
from .features.challenges.reading import Reader
from .features.challenges.rulings import Rulings
from .features.challenges.service import Challenges
from .features.challenges.streaks import Streaks, VoidedDays
from .features.games import routes as game_routes
from .features.games.dealer import Dealer
from .features.games.service import Games
from .features.games.stored import GAMES
from .features.groups import routes as group_routes
from .features.groups.service import Groups
from .features.hints import routes as hint_routes
from .features.hints import solution_routes
from .features.hints.plans import Plans
from .features.hints.service import Hints
from .features.hints.solutions import Solutions
from .features.matches import routes as match_routes
from .features.matches.service import Matches
from .features.matches.stored import MATCHES
from .features.notices import routes as webhook_routes
from .features.notices.reporter import Reporter
from .features.notices.sender import Sender
from .features.notices.service import Webhooks
from .features.players import routes as player_routes
from .features.players.service import Players
from .features.players.stats import Stats
from .features.rankings.crowd import Crowd
from .features.series import routes as series_routes
from .features.series.calendar import Calendar
from .features.series.plan_check import PlanChecker
from .features.series.planning import Planner
from .features.series.plans import DayPlans
from .features.sites import routes as site_routes
from .features.sites.directory import Directory
from .features.sites.root_key import is_root_key
from .features.sites.service import Sites
from .features.sites.stored import Site
from .features.standings import routes as standings_routes
from .features.standings.counter import Counter
from .features.standings.keeper import StandingsKeeper
from .features.standings.ledger import Ledger
from .features.standings.reading import StandingsReader
from .features.standings.tournaments import Tournaments
from .infra.core.clock import DAY_MS, Clock, system_clock
from .infra.core.origins import Origins
from .infra.core.settings import Settings
from .infra.http import health
from .infra.http.dispatch import Dispatcher
from .infra.http.documents import Documents
from .infra.http.edge import Edge
from .infra.http.gate import Gate
from .infra.http.routes import Routes
from .infra.http.site import ServedSite
from .infra.outbound.client import Outbound
from .infra.signin.checker import TokenChecker
from .infra.signin.key_sets import KeySets
from .infra.solver_pool.client import Solver
from .infra.solver_pool.winnable import WinnableDeals
from .infra.storage.announcements import Announcements
from .infra.storage.keys import Keys
from .infra.storage.keyspace import Keyspace
from .infra.storage.limits import Limits
from .infra.storage.store import Store
from .infra.storage.tickets import Tickets
from .play.streams import Streams
from .play.tables import Tables
from .results.consumers import Consumers
from .results.due import Agenda, DueList
from .results.settler import Chore, Settler
from .upgrade import Upgrade
from .web import routes as web_routes

ROUTES = [
    game_routes.routes,
    hint_routes.routes,
    solution_routes.routes,
    player_routes.routes,
    challenge_routes.routes,
    series_routes.routes,
    standings_routes.routes,
    group_routes.routes,
    match_routes.routes,
    webhook_routes.routes,
    site_routes.routes,
    activity_routes.routes,
    health.routes,
]
DOCUMENTS = Documents(ROUTES)


@dataclass(frozen=True, kw_only=True)
class WiredSite(ServedSite):
    consumers: Consumers
    chores: Mapping[str, Chore]  # by the kind of item on the due list
    winnable: WinnableDeals
    upgrade: Upgrade
    webhooks: Webhooks
    pars: Pars


class Wiring:
    """What all of a worker's sites share."""

    def __init__(
        self, settings: Settings, store: Store, solver_address: Path, stopping: threading.Event, clock: Clock
    ) -> None:
        self.settings = settings
        self.root = Keyspace(store, Keys(settings.key_prefix), clock)
        self.solver_address = solver_address
        self.stopping = stopping
        announcements = Announcements(store, stopping, settings.redis_timeout_ms / 1000)
        self.streams = Streams(announcements, stopping, settings.max_streams)
        self.outbound = Outbound(settings.outbound_networks)
        self.key_sets = KeySets(self.outbound, clock)
        self.directory = Directory(self.root, partial(wire_site, self))
        self.due = DueList(self.root)
        self.settler = Settler(self.due, clock, self._chores_of)
        self.due_webhooks = DueList(self.root, "due_webhooks")
        self.sender = Sender(self.due_webhooks, clock, self._webhooks_of)
        self.due_pars = DueList(self.root, "due_pars")
        self.par_searches = ParSearches(self.due_pars, self._pars_of)
        self.sites = Sites(
            self.root,
            settings,
            self.directory,
            self.key_sets,
            Agenda(self.due, "", self.root),
            [self.due, self.due_webhooks, self.due_pars],
        )

    def start_background_jobs(self, *, is_first_worker: bool) -> None:
        """Every worker settles, so that a flood of time-outs is shared out. The rest is once for each instance."""
        root = self.directory.root_as_last_seen()
        jobs = [self.settler.run]
        if is_first_worker:
            jobs += [self.sender.run, self.par_searches.run, root.upgrade.keep_trying]
            jobs += [root.winnable.keep_filled] if self.settings.pool_size else []
        for job in jobs:
            threading.Thread(target=job, args=(self.stopping,), daemon=True).start()

    def _chores_of(self, handle: str) -> Mapping[str, Chore] | None:
        site = self.directory.by_handle(handle)
        return site.chores if site else None

    def _webhooks_of(self, handle: str) -> Webhooks | None:
        site = self.directory.by_handle(handle)
        return site.webhooks if site else None

    def _pars_of(self, handle: str) -> Pars | None:
        site = self.directory.by_handle(handle)
        return site.pars if site else None


def wire_site(shared: Wiring, site: Site) -> WiredSite:
    settings, clock = shared.settings, shared.root.clock
    space = shared.root if site.is_root else shared.root.within_site(site.salt)
    agenda = Agenda(shared.due, site.handle, space)
    limits = Limits(space, settings.rate_limits)
    solver = Solver(shared.solver_address, limits, site.handle)
    winnable = WinnableDeals(space.store, shared.root.keys, solver, settings.pool_size)
    game_life_ms = settings.game_ttl * 1000
    consumers = Consumers()
    keepers: list[Keeper] = []

    secrets = [secret.value for secret in site.player_secrets]
    secrets += filter(None, [settings.player_secret, settings.previous_player_secret] if site.is_root else [])
    checker = TokenChecker(secrets, site.issuers, shared.key_sets, clock)
    lists = PlayerLists(space, settings.player_ttl * 1000, game_life_ms)
    accounts = Accounts(space, lists, checker, sorted({one.issuer for one in site.issuers}), site.salt)
    owners, stats = Owners(accounts, lists), Stats(space, lists)

    webhooks = Webhooks(space, site.handle, shared.due_webhooks, shared.outbound)
    reporter = Reporter(webhooks, accounts)

    games = Games(Tables(space, GAMES, limits, agenda, consumers, game_life_ms), owners)
    dealer = Dealer(games, winnable, solver, limits)
    match_tables = Tables(space, MATCHES, limits, agenda, consumers, game_life_ms)
    matches = Matches(match_tables, owners, lists, settings.invite_ttl * 1000)

    boards, day_plans, voided_days = Boards(space), DayPlans(space), VoidedDays(space)
    dealing, par_agenda = Dealing(dealer, solver), Agenda(shared.due_pars, site.handle, space)
    challenges = Challenges(space, boards, dealing, lists, agenda, par_agenda, settings.challenge_ttl * 1000)
    pars = Pars(challenges, solver)
    calendar = Calendar(space, challenges, day_plans)
    ledger, tournaments, groups = Ledger(space), Tournaments(space, challenges), Groups(space, lists)
    counter, crowd = Counter(ledger, challenges, tournaments, accounts, agenda), Crowd(accounts, groups.members_of)
    attempts = Attempts(challenges, games, accounts, lists, stats, limits, counter)
    reader, rulings = Reader(challenges, attempts, crowd), Rulings(challenges, voided_days, counter, agenda)
    planner = Planner(calendar, day_plans, challenges, reader)
    standings = StandingsReader(ledger, calendar, tournaments, reader, crowd)
    players = Players(accounts, lists, stats, games, agenda, Streaks(calendar, voided_days, clock).of, keepers)
    usage, log = Usage(space), OrganiserLog(space)

    # Each is given every result, at least once.
    consumers += [
        attempts.count,
        stats.count,
        usage.count,
        reporter.report,
    ]
    # Each follows players' merges, bans, exports and erasures.
    keepers += [
        EntryKeeper(challenges, counter),
        StandingsKeeper(ledger, counter, calendar, tournaments),
        groups,
        matches,
        log,
        reporter,
    ]
    chores: dict[str, Chore] = {
        "game": games.tables.settle,
        "match": match_tables.settle,
        "challenge": Closer(challenges, attempts, reader, webhooks.publish).close_board,
        "voiding": rulings.finish_voiding,
        "standing": counter.finish_following,
        "recount": counter.recount_some,
        "player": players.finish_changes,
        "erasure": players.finish_erasure,
        "site": shared.sites.sweep,
    }
    contexts: dict[Routes, Any] = {
        game_routes.routes: game_routes.Context(games, dealer, limits, shared.streams),
        hint_routes.routes: Hints(games, solver, Plans(space)),
        solution_routes.routes: Solutions(solver, limits),
        player_routes.routes: player_routes.Context(players, games, limits),
        challenge_routes.routes: challenge_routes.Context(
            challenges, calendar, attempts, reader, Review(boards, crowd), rulings, games, limits
        ),
        series_routes.routes: series_routes.Context(
            calendar, planner, PlanChecker(calendar, planner, day_plans, challenges.dealing), reader
        ),
        standings_routes.routes: standings_routes.Context(standings, tournaments, challenges, reader),
        group_routes.routes: group_routes.Context(groups, standings, limits),
        match_routes.routes: match_routes.Context(matches, limits, shared.streams),
        webhook_routes.routes: webhooks,
        site_routes.routes: site_routes.Context(shared.sites, site, settings, checker, accounts),
        activity_routes.routes: activity_routes.Context(usage, log),
        health.routes: health.Instance(space.store, shared.stopping),
    }
    gate = Gate(
        is_root=site.is_root,
        is_admin_key=partial(is_root_key, settings) if site.is_root else site.has_admin_key,
        metrics_key=settings.metrics_key,
        identify_player=accounts.identify,
        guards={"game_id": games.tables.admit, "match_id": match_tables.admit},
        limits=limits,
    )
    return WiredSite(
        title=site.title,
        origins=Origins(settings.allowed_origins if site.origins is None else site.origins),
        gate=gate,
        limits=limits,
        tickets=Tickets(space, max(game_life_ms, DAY_MS)),
        log_change=log.recording,
        contexts=contexts,
        consumers=consumers,
        chores=chores,
        winnable=winnable,
        webhooks=webhooks,
        pars=pars,
        upgrade=Upgrade(space, agenda, games, accounts, lists, challenges, [counter.recount]),
    )


def create_app(
    settings: Settings,
    store: Store,
    solver_address: Path,
    *,
    stopping: threading.Event,
    clock: Clock = system_clock,
) -> Flask:
    wiring = Wiring(settings, store, solver_address, stopping, clock)
    app = Flask("klondike", static_folder=None)
    app.extensions["klondike"] = wiring
    dispatcher = Dispatcher(app, settings)
    for routes in ROUTES:
        dispatcher.mount(routes)
    DOCUMENTS.mount(app)
    web_routes.mount(app)
    app.wsgi_app = Edge(dispatcher, settings, wiring.directory)  # type: ignore[method-assign]
    return app
