"""The one place where the features are wired together: once for a worker, and once for each site that it serves."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from flask import Flask

from .activity import routes as activity_routes
from .activity.log import OrganiserLog
from .activity.usage import Usage
from .challenges import routes as challenge_routes
from .challenges import series_routes
from .challenges.attempts import Attempts
from .challenges.boards import Boards
from .challenges.calendar import Calendar
from .challenges.closing import Closer
from .challenges.crowd import Crowd
from .challenges.dealing import Dealing
from .challenges.keeper import EntryKeeper
from .challenges.plan_check import PlanChecker
from .challenges.planning import Planner
from .challenges.plans import DayPlans
from .challenges.reading import Reader
from .challenges.review import Review
from .challenges.rulings import Rulings
from .challenges.service import Challenges
from .challenges.streaks import Streaks, VoidedDays
from .core.clock import DAY_MS, Clock, system_clock
from .core.origins import Origins
from .core.settings import Settings
from .games import routes as game_routes
from .games.dealer import Dealer
from .games.service import Games
from .games.stored import GAMES
from .hints import routes as hint_routes
from .hints import solution_routes
from .hints.plans import Plans
from .hints.service import Hints
from .hints.solutions import Solutions
from .http import health
from .http.dispatch import Dispatcher
from .http.documents import Documents
from .http.edge import Edge
from .http.gate import Gate
from .http.routes import Routes
from .http.site import ServedSite
from .http.streams import Streams
from .matches import routes as match_routes
from .matches.service import Matches
from .matches.stored import MATCHES
from .outbound.client import Outbound
from .play.tables import Tables
from .players import routes as player_routes
from .players.accounts import Accounts
from .players.keepers import Keeper
from .players.lists import PlayerLists
from .players.owners import Owners
from .players.service import Players
from .players.stats import Stats
from .results.consumers import Consumers
from .results.due import Agenda, DueList
from .results.settler import Chore, Settler
from .signin.checker import TokenChecker
from .signin.key_sets import KeySets
from .sites import routes as site_routes
from .sites.directory import Directory
from .sites.root_key import is_root_key
from .sites.service import Sites
from .sites.stored import Site
from .solver_pool.client import Solver
from .solver_pool.winnable import WinnableDeals
from .standings import group_routes
from .standings import routes as standings_routes
from .standings.counter import Counter
from .standings.groups import Groups
from .standings.keeper import StandingsKeeper
from .standings.ledger import Ledger
from .standings.reading import StandingsReader
from .standings.tournaments import Tournaments
from .storage.announcements import Announcements
from .storage.keys import Keys
from .storage.keyspace import Keyspace
from .storage.limits import Limits
from .storage.store import Store
from .storage.tickets import Tickets
from .upgrade import Upgrade
from .web import routes as web_routes
from .webhooks import routes as webhook_routes
from .webhooks.reporter import Reporter
from .webhooks.sender import Sender
from .webhooks.service import Webhooks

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
        self.sites = Sites(
            self.root,
            settings,
            self.directory,
            self.key_sets,
            Agenda(self.due, "", self.root),
            [self.due, self.due_webhooks],
        )

    def start_background_jobs(self, *, is_first_worker: bool) -> None:
        """Every worker settles, so that a flood of time-outs is shared out. The rest is once for each instance."""
        root = self.directory.root_as_last_seen()
        jobs = [self.settler.run]
        if is_first_worker:
            jobs += [self.sender.run, root.upgrade.keep_trying]
            jobs += [root.winnable.keep_filled] if self.settings.pool_size else []
        for job in jobs:
            threading.Thread(target=job, args=(self.stopping,), daemon=True).start()

    def _chores_of(self, handle: str) -> Mapping[str, Chore] | None:
        site = self.directory.by_handle(handle)
        return site.chores if site else None

    def _webhooks_of(self, handle: str) -> Webhooks | None:
        site = self.directory.by_handle(handle)
        return site.webhooks if site else None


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
    challenges = Challenges(space, boards, Dealing(dealer, solver), lists, agenda, settings.challenge_ttl * 1000)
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
