"""Wires notices and webhooks into a site."""

from collections.abc import Sequence

from klondike.infra.outbound.client import Outbound

from ..accounts.wiring import AccountsFeature
from ..wiring import Feature, Job, SiteWiring, WorkerWiring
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
        self.webhooks = Webhooks(site.space, site.handle, site.worker.due_lists[_DUE], site.worker.get(Outbound))
        reporter = Reporter(self.webhooks, players.accounts)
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
