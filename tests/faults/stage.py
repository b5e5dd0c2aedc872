"""What a fault strikes: a Redis, two instances behind nginx, and a crowd at play."""

import contextlib
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from klondike.infra.core.settings import DEFAULT_RATES
from klondike.results.due import SHARDS
from tests.deploy.proxy import Proxy
from tests.support.servers import Instance

from .client import PATIENCE_SECONDS, Broken, Journal
from .crowd import Crowd
from .receiver import Receiver
from .stores import STORES, Store
from .told import Told

# The limits stay on, so that their script meets the faults too, but no crowd reaches them.
_RATES = ",".join(f"{name}=100000000/60" for name in DEFAULT_RATES)


@dataclass
class Stage:
    store: Store
    instances: list[Instance]
    crowd: Crowd

    @property
    def journal(self) -> Journal:
        return self.crowd.journal

    def wait_for(self, what: str, check: Callable[[], object]) -> None:
        give_up = time.monotonic() + PATIENCE_SECONDS
        while not check():
            if self.journal.broken:
                raise Broken("\n".join(self.journal.broken))
            if time.monotonic() > give_up:
                raise Broken(f"Waited in vain for {what}.")
            time.sleep(0.01)

    def let_everyone_move(self, times: int = 1) -> None:
        goals = [(bot, bot.moves + times) for bot in self.crowd.bots]
        self.wait_for("every player to move", lambda: all(bot.moves >= goal for bot, goal in goals))

    def let_streams_catch_up(self) -> None:
        goals = [(told.watcher, told.state["version"]) for told in self.crowd.games() if told.watcher]
        self.wait_for("every stream to catch up", lambda: all(watcher.version >= goal for watcher, goal in goals))

    def wait_for_notices(self, games: list[Told]) -> None:
        notices, awaited = self.crowd.receiver.notices, [told for told in games if told.player_token]
        self.wait_for("every notice", lambda: all(told.id in notices[told.site.name] for told in awaited))

    def due_games(self) -> dict[str, float]:
        """When each game or match on the settler's list is due, by its id."""
        listed = {}
        for server in self.store.primaries():
            pipeline = server.client.pipeline(transaction=False)
            for shard in range(SHARDS):
                pipeline.zrange(f"k:due:{{{shard}}}", 0, -1, withscores=True)
            for reply in pipeline.execute(raise_on_error=False):
                for member, due_at in reply if isinstance(reply, list) else ():  # Another node may hold the shard.
                    _, kind, subject = member.decode().split(" ", 2)
                    if kind in ("game", "match"):
                        listed[subject] = due_at
        return listed

    def refused_moves(self) -> int:
        return sum(refusal.is_move for refusal in self.journal.refusals)

    @contextlib.contextmanager
    def until_moves_are_refused(self, count: int = 1) -> Iterator[None]:
        goal = self.refused_moves() + count
        yield
        self.wait_for("a move to be refused", lambda: self.refused_moves() >= goal)


@contextlib.contextmanager
def staged(
    folder: Path, store_kind: str, *, players: int, workers: int, think_seconds: float = 0, **settings: Any
) -> Iterator[Stage]:
    with contextlib.ExitStack() as stack:
        store = STORES[store_kind](folder)
        stack.callback(store.stop)
        settings |= {
            "wait_replicas": store.wait_replicas or "",
            "rate_limits": _RATES,
            "outbound_networks": "127.0.0.1",
        }
        receiver = Receiver(journal := Journal())
        stack.callback(receiver.stop)
        instances = [
            stack.enter_context(Instance(folder, workers=workers, redis_url=url, **settings)) for url in store.urls
        ]
        proxy = Proxy(folder, [instance.port for instance in instances])
        stack.callback(proxy.stop)
        crowd = Crowd(proxy.port, players, think_seconds, journal, receiver)
        stack.callback(crowd.leave)
        stack.callback(crowd.journal.abandoned.set)
        yield Stage(store, instances, crowd)
