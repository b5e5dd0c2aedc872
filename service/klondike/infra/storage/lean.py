"""redis-py's client and pool, without the bookkeeping around each command.

That serves retries, forks and OpenTelemetry, none of which happen here, and costs as much as a move's rules.
"""

from typing import Any

from redis import ConnectionPool, Redis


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
