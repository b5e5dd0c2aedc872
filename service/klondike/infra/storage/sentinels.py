"""Staying with the primary that the Sentinels name."""

import contextlib
import copy
import threading
import time
import weakref
from collections.abc import Callable
from typing import Any

from redis import Redis
from redis.exceptions import ConnectionError, RedisError
from redis.sentinel import Sentinel

_LOOKOUT_SECONDS = 0.5


class Sentinels(Sentinel):
    def discover_master(self, service_name: str) -> Any:
        # redis-py reorders its list in place, and two callers at once can drop a Sentinel from it for good.
        own = copy.copy(self)
        own.sentinels = list(self.sentinels)
        address = Sentinel.discover_master(own, service_name)
        self.sentinels = own.sentinels
        return address


def start_lookout(client: Redis) -> None:
    """redis-py asks who leads only to connect, but a deposed primary goes on taking writes that will be thrown away."""
    threading.Thread(target=_keep_lookout, args=(weakref.ref(client.connection_pool),), daemon=True).start()


def _keep_lookout(pool_if_alive: Callable[[], Any]) -> None:
    while pool := pool_if_alive():
        with contextlib.suppress(RedisError, OSError):
            pool.get_master_address()  # On a change, the pool drops its connections to the old one.
        del pool
        time.sleep(_LOOKOUT_SECONDS)


def following(kind: Any) -> Any:
    """A connection class that leaves a deposed primary even if it never returns to the pool, as a subscriber's does."""

    class Following(kind):  # type: ignore[misc]
        def send_command(self, *command: Any, **options: Any) -> None:
            if self.connection_pool.master_address != (self.host, self.port):
                self.disconnect()
                raise ConnectionError("The Sentinels name another primary.")
            super().send_command(*command, **options)

    return Following
