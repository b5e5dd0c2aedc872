"""Connection classes for a primary that has replicas, and may become one."""

from typing import Any

from redis.exceptions import MasterDownError, ReadOnlyError, RedisError, ResponseError


class NotReplicated(RedisError):
    """A write reached the primary, but too few replicas confirmed it in time."""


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
                confirmed = 0
            if confirmed < replicas:
                self.disconnect()  # This may be a deposed primary: ask again who leads.
                raise NotReplicated("Too few replicas confirmed the write.")

    return Confirming
