"""The list of features, and the application that serves them for each site."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from flask import Flask

from .features.accounts.service import Realm
from .features.accounts.wiring import AccountsFeature
from .features.activity.wiring import ActivityFeature
from .features.challenges.wiring import ChallengesFeature
from .features.games.wiring import GamesFeature
from .features.grants.wiring import GrantsFeature
from .features.groups.wiring import GroupsFeature
from .features.hints.wiring import HintsFeature
from .features.ladders.wiring import LaddersFeature
from .features.matches.wiring import MatchesFeature
from .features.members.wiring import MembersFeature
from .features.notices.wiring import NoticesFeature
from .features.players.wiring import PlayersFeature
from .features.progress.wiring import ProgressFeature
from .features.races.wiring import RacesFeature
from .features.reviews.wiring import ReviewsFeature
from .features.series.wiring import SeriesFeature
from .features.sites.directory import Directory
from .features.sites.doorkeeper import Doorkeeper
from .features.sites.root_key import weak_root_keys
from .features.sites.service import Sites
from .features.sites.stored import Site
from .features.sites.wiring import SitesFeature
from .features.standings.wiring import StandingsFeature
from .features.wiring import Feature, Job, SiteWiring, WorkerWiring
from .infra.core.clock import DAY_MS, Clock, system_clock
from .infra.core.origins import Origins
from .infra.core.settings import Settings
from .infra.http import health
from .infra.http.dispatch import Dispatcher
from .infra.http.documents import Documents
from .infra.http.edge import Edge
from .infra.http.gate import Gate
from .infra.http.site import ServedSite
from .infra.http.sockets import routes as sockets
from .infra.outbound.client import Outbound
from .infra.signin.checker import TokenChecker
from .infra.signin.key_sets import KeySets
from .infra.solver_pool.client import Solver
from .infra.storage.announcements import Announcements
from .infra.storage.footprints import Share
from .infra.storage.keys import Keys
from .infra.storage.keyspace import Keyspace
from .infra.storage.limits import Limits
from .infra.storage.store import Store
from .infra.storage.tickets import Tickets
from .play.streams import Streams
from .results.due import Agenda, DueList
from .results.settler import Chore, Settler
from .upgrade.stages import Upgrade
from .web import routes as web_routes

# In the order of the OpenAPI document.
FEATURES: list[type[Feature]] = [
    GamesFeature,
    HintsFeature,
    ReviewsFeature,
    PlayersFeature,
    ProgressFeature,
    ChallengesFeature,
    SeriesFeature,
    StandingsFeature,
    RacesFeature,
    LaddersFeature,
    GrantsFeature,
    GroupsFeature,
    MatchesFeature,
    NoticesFeature,
    SitesFeature,
    MembersFeature,
    ActivityFeature,
]
ROUTES = [*(routes for feature in FEATURES for routes in feature.routes), sockets.routes, health.routes]
DOCUMENTS = Documents(ROUTES)


@dataclass(frozen=True, kw_only=True)
class WiredSite(ServedSite):
    wiring: SiteWiring


class Service:
    """One worker's."""

    def __init__(
        self, settings: Settings, store: Store, solver_address: Path, stopping: threading.Event, clock: Clock
    ) -> None:
        self.settings = settings
        self.stopping = stopping
        self.root = root = Keyspace(store, Keys(settings.key_prefix), clock)
        outbound = Outbound(settings.outbound_networks)
        self._key_sets = KeySets(outbound, clock)
        self._sockets = sockets.Sockets(ROUTES, settings, stopping)
        self.directory = Directory(root, self._wire)
        self.upgrade = Upgrade(root, self.directory, self._wiring_by_handle)
        names = ["due", *(name for feature in FEATURES for name in feature.due_lists)]
        announcements = Announcements(store, stopping, settings.redis_timeout_ms / 1000)
        due = {name: DueList(root, announcements, name) for name in names}
        self.settler = Settler(due["due"], clock, self._chores_of)
        sites = Sites(root, settings, self.directory, self._key_sets, Agenda(due["due"], "", root), [*due.values()])
        self.worker = WorkerWiring(
            settings=settings,
            root=root,
            solver_address=solver_address,
            due_lists=due,
            site_by_handle=self._site_by_handle,
            parts={
                Streams: Streams(announcements, stopping, settings.max_streams),
                Announcements: announcements,
                Outbound: outbound,
                Sites: sites,
            },
        )

    def start_background_jobs(self, *, is_first_worker: bool) -> None:
        """Every worker settles, to share out a flood of time-outs, and follows the upgrade. The rest is for one."""
        root = self.directory.root_as_last_seen().wiring
        jobs: list[Job] = [self.settler.run, self.upgrade.keep_trying]
        jobs.append(self._sockets.end_all_when)
        if is_first_worker:
            jobs += [job for feature in FEATURES for job in feature.background_jobs(self.worker, root)]
        for job in jobs:
            threading.Thread(target=job, args=(self.stopping,), daemon=True).start()

    def _site_by_handle(self, handle: str) -> SiteWiring | None:
        self.upgrade.prepare()
        return self._wiring_by_handle(handle)

    def _wiring_by_handle(self, handle: str) -> SiteWiring | None:
        site = self.directory.by_handle(handle)
        return site.wiring if site else None

    def _chores_of(self, handle: str) -> Mapping[str, Chore] | None:
        site = self._site_by_handle(handle)
        return site.chores if site else None

    def _wire(self, site: Site) -> WiredSite:
        settings, wiring = self.settings, self._wiring_of(site)
        for feature in FEATURES:
            wiring.get(feature)
        self.upgrade.wire(wiring)
        wiring.contexts[health.routes] = health.Instance(wiring.space.store, self.stopping)
        wiring.contexts[sockets.routes] = self._sockets
        doorkeeper = Doorkeeper(self.worker.get(Sites), site, settings)
        gate = Gate(
            is_root=site.is_root,
            member_with=doorkeeper.member_with,
            is_repeating_rotation=doorkeeper.is_repeating_rotation,
            weak_keys=weak_root_keys(settings) if site.is_root else (),
            metrics_key=settings.metrics_key,
            identify_player=wiring.get(AccountsFeature).accounts.identify,
            guards=wiring.guards,
            limits=wiring.limits,
        )
        return WiredSite(
            title=site.title,
            origins=Origins(settings.allowed_origins if site.origins is None else site.origins),
            prepare_store=self.upgrade.prepare,
            gate=gate,
            limits=wiring.limits,
            tickets=Tickets(wiring.space, max(settings.game_ttl * 1000, DAY_MS)),
            log_change=wiring.get(ActivityFeature).log.recording,
            contexts=wiring.contexts,
            wiring=wiring,
        )

    def _wiring_of(self, site: Site) -> SiteWiring:
        settings, space = self.settings, self.root if site.is_root else self.root.within_site(site.salt)
        share = Share(space, settings, site.memory_mib, site.logo_bytes) if site.memory_mib else None
        limits = Limits(space, settings.rate_limits, self.root.keys, share)
        secrets = [secret.value for secret in site.player_secrets]
        secrets += filter(None, [settings.player_secret, settings.previous_player_secret] if site.is_root else [])
        parts = {
            Site: site,
            Solver: Solver(self.worker.solver_address, limits, site.handle),
            TokenChecker: TokenChecker(secrets, site.issuers, self._key_sets, space.clock),
            Realm: Realm(site.salt, site.issuers, site.names == "signed"),
        }
        return SiteWiring(worker=self.worker, space=space, handle=site.handle, limits=limits, parts=parts)


def create_app(
    settings: Settings,
    store: Store,
    solver_address: Path,
    *,
    stopping: threading.Event,
    clock: Clock = system_clock,
) -> Flask:
    service = Service(settings, store, solver_address, stopping, clock)
    app = Flask("klondike", static_folder=None)
    app.extensions["klondike"] = service
    dispatcher = Dispatcher(app, settings)
    for routes in ROUTES:
        dispatcher.mount(routes)
    DOCUMENTS.mount(app)
    web_routes.mount(app)
    app.wsgi_app = Edge(dispatcher, settings, service.directory)  # type: ignore[method-assign]
    return app
