"""Connection classes for a primary that has replicas, and may become one."""

import re
import time
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from redis.exceptions import MasterDownError, ReadOnlyError, RedisError, ResponseError

from ..core import logs

# How long writes are refused for want of a replica. A primary that has been deposed is found out in this time.
_GRACE_SECONDS = 3
_LOOK_SECONDS = 2


class NotReplicated(RedisError):
    """A write reached the primary, but too few replicas confirmed it in time."""


class Deposed(RedisError):
    """The server that ran a script has been made a replica, so what the script wrote may be thrown away."""


class WaitRefused(RedisError):
    """The server does not offer WAIT, or not to this user."""


def leaving_replicas(kind: Any) -> Any:
    """After a switchover behind one name, the old primary keeps its connections, and only refuses their writes.

    So at the first such refusal, every connection of the class looks the name up again before it is next used.
    """

    class LeavingReplicas(kind):  # type: ignore[misc]
        switchovers = 0  # as seen by any connection
        _known_switchovers = 0

        def connect(self) -> None:
            """The pool calls this each time that it hands the connection out."""
            if self._known_switchovers != LeavingReplicas.switchovers:
                self._known_switchovers = LeavingReplicas.switchovers
                self.disconnect()
            if self._sock is None:
                super().connect()

        def is_outdated(self) -> bool:
            return self._known_switchovers != LeavingReplicas.switchovers

        def read_response(self, *args: Any, **options: Any) -> Any:
            try:
                return super().read_response(*args, **options)
            except (ReadOnlyError, MasterDownError):
                LeavingReplicas.switchovers += 1
                raise

    return LeavingReplicas


def confirming(kind: Any, replicas: int, wait_ms: int) -> Any:
    """A connection class that follows each script with WAIT, which covers only its own connection's writes."""

    class Confirming(kind):  # type: ignore[misc]
        _ran_script = False

        def send_command(self, *command: Any, **options: Any) -> None:
            super().send_command(*command, **options)
            self._ran_script = command[0] in ("EVAL", "EVALSHA")

        def read_response(self, *args: Any, **options: Any) -> Any:
            ran_script, self._ran_script = self._ran_script, False
            reply = super().read_response(*args, **options)
            if ran_script:
                self._wait_for_replicas()
            return reply

        def _wait_for_replicas(self) -> None:
            self.send_command("WAIT", replicas, wait_ms)
            try:
                confirmed = super().read_response()
            except ResponseError as refusal:
                # A primary that has been made a replica since the script ran refuses WAIT too.
                if "replica" not in str(refusal):
                    raise WaitRefused from refusal
                self.disconnect()
                raise Deposed from refusal
            if confirmed < replicas:
                self.disconnect()  # This may be a deposed primary: ask again who leads.
                raise NotReplicated("Too few replicas confirmed the write.")

    return Confirming


@dataclass
class _Primary:
    """What a worker knows of one."""

    has_replica: bool = False
    missed_at: float | None = None  # when a write that was not confirmed began, if no replica has kept up since
    look_at: float = 0
    offset: int = 0  # how much it had written at the last look

    def see(self, info: bytes) -> None:
        """A replica reports once a second, and `lag` is the age of its last report."""
        replicas = re.findall(rb"state=online,offset=(\d+),lag=(\d+)", info)
        if any(int(offset) >= self.offset and int(lag) <= 1 for offset, lag in replicas):
            self.has_replica, self.missed_at = True, None
        written = re.search(rb"master_repl_offset:(\d+)", info)
        self.offset = int(written[1]) if written and replicas else 0
        self.look_at = time.monotonic() + _LOOK_SECONDS


def confirming_if_replicated(kind: Any, wait_ms: int) -> Any:
    """`confirming` with one replica, for as long as the primary has one that keeps up. It asks only after a script."""
    primaries: dict[Any, _Primary] = defaultdict(_Primary)

    class ConfirmingIfReplicated(confirming(kind, 1, wait_ms)):  # type: ignore[misc]
        def _wait_for_replicas(self) -> None:
            primary = primaries[getattr(self, "host", None), getattr(self, "port", None)]
            began = time.monotonic()
            if began >= primary.look_at and (primary.missed_at or not primary.has_replica):
                primary.see(self._replication_info())
            if not primary.has_replica:
                return
            try:
                super()._wait_for_replicas()
            except WaitRefused:
                primary.has_replica, primary.look_at = False, began + 3600
                logs.warn("replica_not_awaited", cause="Redis refuses WAIT.")
            except NotReplicated:
                if primary.missed_at is None:
                    primary.missed_at, primary.look_at = began, time.monotonic() + _LOOK_SECONDS
                if time.monotonic() < primary.missed_at + _GRACE_SECONDS:
                    raise
                if primary.has_replica:
                    logs.warn("replica_not_awaited", cause="No replica keeps up.")
                primary.has_replica = False

        def _replication_info(self) -> bytes:
            self.send_command("INFO", "replication")
            try:
                return bytes(self.read_response())
            except ResponseError:
                return b""

    return ConfirmingIfReplicated
