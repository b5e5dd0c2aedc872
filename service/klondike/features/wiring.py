"""How a feature wires itself into a site. app.py lists the features, in any order."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, TypeAlias, TypeVar

from klondike.infra.core.settings import Settings
from klondike.infra.http.gate import Guard
from klondike.infra.http.routes import Routes
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.limits import Limits
from klondike.results.consumers import Consumers
from klondike.results.due import Agenda, DueList
from klondike.results.settler import Chore

T = TypeVar("T")
Job: TypeAlias = Callable[[threading.Event], None]  # runs until the event is set


@dataclass(kw_only=True)
class WorkerWiring:
    """What all of a worker's sites share."""

    settings: Settings
    root: Keyspace
    solver_address: Path
    due_lists: dict[str, DueList]  # by name
    # None only if the site has surely been deleted.
    site_by_handle: Callable[[str], "SiteWiring | None"]
    parts: dict[type, Any] = field(default_factory=dict)

    def get(self, kind: type[T]) -> T:
        part: T = self.parts[kind]
        return part


@dataclass(kw_only=True)
class SiteWiring:
    """What a feature is given, and where it signs up. No feature is told which site it serves."""

    worker: WorkerWiring
    space: Keyspace
    handle: str  # names the site on the due lists
    limits: Limits
    parts: dict[type, Any]
    consumers: Consumers = field(default_factory=Consumers)  # Each is given every result, at least once.
    chores: dict[str, Chore] = field(default_factory=dict)  # by the kind of item on the due list
    contexts: dict[Routes, Any] = field(default_factory=dict)  # what the handlers of each group of routes are given
    guards: dict[str, Guard] = field(default_factory=dict)  # by the name of a path's parameter

    @property
    def settings(self) -> Settings:
        return self.worker.settings

    def agenda(self, due_list: str = "due") -> Agenda:
        return Agenda(self.worker.due_lists[due_list], self.handle, self.space)

    def get(self, kind: type[T]) -> T:
        """One of the site's parts. A feature is wired when it is first asked for."""
        if kind not in self.parts and issubclass(kind, Feature):
            self.parts[kind] = kind(self)
        part: T = self.parts[kind]
        return part


class Feature:
    """Its constructor builds its parts for one site, and signs them up. Its attributes are for other features."""

    routes: ClassVar[Sequence[Routes]] = ()
    due_lists: ClassVar[Sequence[str]] = ()  # its own, for work that the settler must not wait for

    def __init__(self, site: SiteWiring) -> None:
        raise NotImplementedError

    @staticmethod
    def background_jobs(worker: WorkerWiring, root: SiteWiring) -> Sequence[Job]:
        """These run in one worker of each instance."""
        return ()
