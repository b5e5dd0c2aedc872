"""Wires notices and webhooks into a site."""

from collections.abc import Sequence

from klondike.infra.outbound.client import Outbound

from ..accounts.wiring import AccountsFeature
from ..wiring import Feature, Job, SiteWiring, WorkerWiring
from .announcer import Announcer
from .reporter import Reporter
from .routes import routes
from .sender import Sender
from .service import Webhooks

_DUE = "due_webhooks"


class NoticesFeature(Feature):
    routes = (routes,)
    due_lists = (_DUE,)

    def __init__(self, site: SiteWiring) -> None:
        players = site.get(AccountsFeature)
        due, life_ms = site.worker.due_lists[_DUE], site.settings.notice_ttl * 1000
        self.webhooks = Webhooks(site.space, site.handle, due, site.worker.get(Outbound), life_ms)
        self.announcer = Announcer(self.webhooks, players.accounts, players.lists, players.journals, site.agenda())
        reporter = Reporter(self.webhooks, players.accounts, players.journals)
        players.accounts.renaming = self.announcer.renaming
        site.chores["notice"] = self.announcer.tell
        players.keepers.append(reporter)
        site.consumers.append(reporter.report)
        site.contexts[routes] = self.webhooks

    @staticmethod
    def background_jobs(worker: WorkerWiring, root: SiteWiring) -> Sequence[Job]:
        return [sender_of(worker).run]


def sender_of(worker: WorkerWiring) -> Sender:
    def webhooks_of(handle: str) -> Webhooks | None:
        site = worker.site_by_handle(handle)
        return site.get(NoticesFeature).webhooks if site else None

    return Sender(worker.due_lists[_DUE], worker.root.clock, webhooks_of)
