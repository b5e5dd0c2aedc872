"""The one door to Redis. Every write is a Lua script, and every failure is `StoreDown`."""

import hashlib
import queue
from collections.abc import Callable, Sequence
from importlib.resources import files
from typing import Any, NamedTuple, TypeAlias, TypeVar

from redis import exceptions
from redis.client import PubSub

from ..core.settings import Settings
from .connections import Client

Argument: TypeAlias = str | bytes | int | float
T = TypeVar("T")


class StoreDown(Exception):
    """Redis did not answer, or refused. A write may or may not have happened."""

    def __init__(self, cause: str, *, dropped: bool = False) -> None:
        super().__init__(cause)
        self.dropped = dropped  # the connection broke at once, so another try costs no long wait


class WrongType(StoreDown):
    """The key holds something that this service did not put there."""


class Script(NamedTuple):
    source: str
    sha: str

    @classmethod
    def load(cls, package: str | None, *names: str) -> "Script":
        """One or more files of the package's lua folder, joined."""
        source = "".join(files(str(package)).joinpath("lua", f"{name}.lua").read_text("utf-8") for name in names)
        return cls(source, hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest())


class Store:
    def __init__(self, connect: Callable[[], Client], settings: Settings) -> None:
        self._connect = connect
        self._client: Any = None
        self._timeout = settings.redis_timeout_ms / 1000
        # A semaphore, but compiled, with and without gevent.
        self._turns: queue.SimpleQueue[int] = queue.SimpleQueue()
        for turn in range(settings.redis_connections):
            self._turns.put(turn)

    def read(self, *command: Argument) -> Any:
        return self._use(lambda client: client.execute_command(*command))

    def read_many(self, commands: Sequence[Sequence[Argument]]) -> list[Any]:
        """Several reads in one round trip to each node, not atomically."""

        def pipelined(client: Any) -> list[Any]:
            pipeline = client.pipeline(transaction=False)
            for command in commands:
                pipeline.execute_command(*command)
            return list(pipeline.execute())

        return self._use(pipelined) if commands else []

    def run(self, script: Script, keys: Sequence[str], *arguments: Argument) -> Any:
        def evaluate(client: Any) -> Any:
            try:
                return client.execute_command("EVALSHA", script.sha, len(keys), *keys, *arguments)
            except exceptions.NoScriptError:
                return client.execute_command("EVAL", script.source, len(keys), *keys, *arguments)

        return self._use(evaluate)

    def subscriber(self) -> PubSub:
        return self._use(lambda client: client.pubsub())  # type: ignore[no-any-return]

    def _use(self, job: Callable[[Any], T]) -> T:
        try:
            turn = self._turns.get(timeout=self._timeout)
        except queue.Empty:
            raise StoreDown("Every connection is busy.") from None
        try:
            if self._client is None:
                self._client = self._connect()
            return job(self._client)
        except (exceptions.RedisError, exceptions.RedisClusterException, OSError) as fault:
            if "WRONGTYPE" in str(fault):
                raise WrongType("WRONGTYPE") from None
            # Only a connection error's text is safe to log: others may quote a command's arguments.
            dropped = isinstance(fault, exceptions.ConnectionError)
            raise StoreDown(str(fault) if dropped else type(fault).__name__, dropped=dropped) from fault
        finally:
            self._turns.put(turn)
