"""redis-py's client and pool, without the bookkeeping around each command.

That serves retries, forks and OpenTelemetry, none of which happen here, and costs as much as a move's rules.
"""

from typing import Any

import hiredis
from redis import ConnectionPool, Redis


class _Packer:
    def pack(self, name: str, *arguments: Any) -> list[bytes]:
        return [hiredis.pack_command((*name.split(), *arguments))]  # type: ignore[arg-type]


class LeanPacking:
    """Mixed into a connection class. redis-py would encode each argument in Python first, and a script has dozens."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options, command_packer=_Packer())  # type: ignore[call-arg]


class LeanPool(ConnectionPool):
    """Borrows each connection from the real pool once, and then keeps it."""

    def reset(self) -> None:
        super().reset()
        self._idle: dict[Any, None] = {}  # a stack, on which a connection cannot lie twice

    def get_connection(self, *args: Any, **options: Any) -> Any:
        try:
            connection, _ = self._idle.popitem()
        except KeyError:
            return super().get_connection()
        try:
            self.ensure_connection(connection)
        except BaseException:
            self.release(connection)
            raise
        return connection

    def release(self, connection: Any) -> None:
        self._idle[connection] = None


class LeanRedis(Redis):
    def execute_command(self, *command: Any, **options: Any) -> Any:
        connection: Any = self.connection_pool.get_connection()
        try:
            # A connection that fails in either step closes itself, so no late reply can be mistaken for the next.
            connection.send_command(*command)
            return self.parse_response(connection, command[0], **options)  # type: ignore[no-untyped-call]
        finally:
            self.connection_pool.release(connection)
