"""Hearing that a record has changed. All of a worker's listeners share one connection to each Redis node."""

import contextlib
import itertools
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from .store import Store, StoreDown

_PING_SECONDS = 2
# With no stream open. Some hosts charge for each command.
_PING_SECONDS_AT_REST = 10
_TICK_SECONDS = 0.25
# While a slot migrates, a key that has moved is announced on its new node, where nobody can subscribe yet.
_CLUSTER_LOOK_TICKS = 60


class Announcements:
    """An announcement carries nothing: whoever is woken reads the record.

    Redis's confirmation of a subscription wakes listeners too. So a change made just before it, or while the
    connection was down, is never missed.
    """

    def __init__(self, store: Store, stopping: threading.Event, patience_seconds: float) -> None:
        self._store = store
        self._stopping = stopping
        self._patience = patience_seconds
        self._at_rest: set[bytes] = set()
        self._listeners: dict[bytes, set[threading.Event]] = {}
        self._heard: dict[bytes, int] = {}
        self._count = itertools.count(1)
        self._subscribers: dict[str, _Subscriber] = {}
        self._lock = threading.RLock()

    @contextlib.contextmanager
    def listening(self, channel: str) -> Iterator[threading.Event]:
        """Yield an event that is set at each change, at first, and when the instance is stopping."""
        name, wake = channel.encode(), threading.Event()
        node = self._node_of(name)
        with self._lock:
            if name in self._listeners:
                wake.set()
            self._listeners.setdefault(name, set()).add(wake)
            self._subscribe(name, node)
        try:
            yield wake
        finally:
            with self._lock:
                self._listeners[name].discard(wake)
                if not self._listeners[name]:
                    del self._listeners[name]
                    self._heard.pop(name, None)
                    for subscriber in self._subscribers.values():
                        subscriber.drop(name)

    @contextlib.contextmanager
    def listening_at_rest(self, channels: Sequence[str]) -> Iterator[None]:
        """For a background job, which follows `heard`, and looks by itself now and then in case it has missed one."""
        self._at_rest.update(channel.encode() for channel in channels)
        with contextlib.ExitStack() as stack:
            for channel in channels:
                stack.enter_context(self.listening(channel))
            yield

    def heard(self, channel: str) -> int:
        """A number that rises before the channel's listeners are woken. A read begun at the same number is current."""
        return self._heard.get(channel.encode(), 0)

    def _node_of(self, channel: bytes) -> str:
        with contextlib.suppress(StoreDown):
            return self._store.node_of(channel)
        return ""  # That subscriber will fail, and the channel be placed again.

    def _subscribe(self, channel: bytes, node: str) -> None:
        """The caller holds the lock."""
        if any(channel in subscriber.channels for subscriber in self._subscribers.values()):
            return
        if node not in self._subscribers:
            self._subscribers[node] = _Subscriber(self._store, self._lock, self._wake, self._at_rest)
            threading.Thread(target=self._run, args=(node,), daemon=True).start()
        self._subscribers[node].add(channel)

    def _run(self, node: str) -> None:
        subscriber = self._subscribers[node]
        with contextlib.suppress(Exception):
            subscriber.listen(node, self._stopping, self._patience)
        self._stopping.wait(_TICK_SECONDS)
        # Connecting may take long, and streams need the lock in order to open and close.
        self._node_of(b"")
        with self._lock:
            del self._subscribers[node]
            orphans = list(subscriber.channels)
        if self._stopping.is_set():
            self._wake(orphans)
            return
        for channel in orphans:
            its_node = self._node_of(channel)
            with self._lock:
                if channel in self._listeners:
                    self._subscribe(channel, its_node)

    def _wake(self, channels: Iterable[bytes]) -> None:
        for channel in channels:
            if listeners := tuple(self._listeners.get(channel, ())):
                self._heard[channel] = next(self._count)
            for wake in listeners:
                wake.set()


class _Subscriber:
    """One connection to one node. After any trouble it ends, and its channels are placed anew."""

    def __init__(self, store: Store, lock: Any, wake: Callable[[Iterable[bytes]], None], at_rest: set[bytes]) -> None:
        self.channels: set[bytes] = set()
        self._at_rest = at_rest
        self._store = store
        self._lock = lock
        self._wake = wake
        self._connection: Any = None

    def add(self, channel: bytes) -> None:
        self.channels.add(channel)
        self._send("SSUBSCRIBE" if self._store.is_cluster else "SUBSCRIBE", channel)

    def drop(self, channel: bytes) -> None:
        if channel in self.channels:
            self.channels.remove(channel)
            self._send("SUNSUBSCRIBE" if self._store.is_cluster else "UNSUBSCRIBE", channel)

    def listen(self, node: str, stopping: threading.Event, patience_seconds: float) -> None:
        with self._store.own_connection(node) as connection:
            try:
                with self._lock:
                    self._connection = connection
                    for channel in list(self.channels):
                        self.add(channel)
                self._read(connection, stopping, patience_seconds)
            finally:
                with self._lock:
                    self._connection = None

    def _send(self, *command: str | bytes) -> None:
        with self._lock:
            try:
                if self._connection is not None:
                    self._connection.send_command(*command, check_health=False)
            except Exception:
                self._connection = None  # The reader sees this, and ends.

    def _read(self, connection: Any, stopping: threading.Event, patience_seconds: float) -> None:
        heard = pinged = looked = time.monotonic()
        is_outdated = getattr(connection, "is_outdated", lambda: False)
        ticks = 0
        while self._connection and self.channels and not stopping.is_set() and not is_outdated():
            if connection.can_read(_TICK_SECONDS):
                heard = time.monotonic()
                self._hear(connection.read_response(disconnect_on_error=False))
            now = time.monotonic()
            if pinged > heard:
                if now - pinged > patience_seconds:
                    raise TimeoutError
            elif now - heard > (_PING_SECONDS_AT_REST if self.channels <= self._at_rest else _PING_SECONDS):
                pinged = now
                self._send("PING")
            if self._store.is_cluster and now - looked > _TICK_SECONDS:
                looked, ticks = now, ticks + 1
                followed = self.channels - self._at_rest
                self._wake([one for one in followed if (hash(one) + ticks) % _CLUSTER_LOOK_TICKS == 0])

    def _hear(self, reply: Any) -> None:
        kind, channel = reply[:2] if isinstance(reply, list) else (b"pong", b"")
        if kind == b"sunsubscribe":
            # Redis says this by itself when the slot has gone to another node. Asking again brings MOVED.
            with self._lock:
                if channel in self.channels:
                    self.add(channel)
        elif kind != b"unsubscribe":
            self._wake([channel])
