"""redis-py's Cluster client, made to keep trouble with one node away from requests to the others."""

import contextlib
import threading
import time
from collections.abc import Sequence
from typing import Any

from redis.cluster import ClusterNode, RedisCluster
from redis.exceptions import RedisClusterException, RedisError, ResponseError

_REFRESH_PAUSE_SECONDS = 0.25


class Cluster(RedisCluster):
    def __init__(self, **options: Any) -> None:
        self._newcomers: dict[tuple[str, int], ClusterNode] = {}
        self._refreshing = threading.Lock()
        super().__init__(**options)

    @classmethod
    def at(cls, nodes: Sequence[tuple[str, int]], connection_class: Any, options: dict[str, Any]) -> "Cluster":
        (host, port), *others = nodes
        return cls(
            # Only when given a URL does the client hand its connection class to each node's pool.
            url=f"redis://{f'[{host}]' if ':' in host else host}:{port}",
            startup_nodes=[ClusterNode(*node) for node in others],  # type: ignore[no-untyped-call]
            dynamic_startup_nodes=False,
            require_full_coverage=False,
            # redis-py would have the next request read the slots anew, and wait on any hung node. See `refresh_soon`.
            topology_refresh_min_interval=10**9,
            connection_class=connection_class,
            **options,
        )

    def get_node(self, host: Any = None, port: Any = None, node_name: Any = None) -> Any:
        """A node that is importing its first slot is in no map of the slots, but ASK already sends commands to it."""
        known = super().get_node(host, port, node_name)  # type: ignore[no-untyped-call]
        if known is None and host and port:
            return self._newcomers.setdefault((host, port), ClusterNode(host, port))  # type: ignore[no-untyped-call]
        return known

    def node_of(self, key: Any) -> str:
        """The name of the primary that holds the key, as far as is known without asking."""
        holders = self.nodes_manager.slots_cache.get(self.keyslot(key))  # type: ignore[no-untyped-call]
        return str(holders[0].name) if holders else ""

    def client_of(self, node_name: str) -> Any:
        node = self.get_node(node_name=node_name)
        if node is None:
            raise RedisClusterException("No node is known to hold the slot.")
        return self.get_redis_connection(node)

    def read_from(self, node_name: str, commands: Sequence[Sequence[Any]]) -> list[Any]:
        """One round trip to one node. A command that it sends elsewhere follows alone."""
        pipeline = self.client_of(node_name).pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        return [
            self.execute_command(*command) if isinstance(reply, ResponseError) else reply  # type: ignore[no-untyped-call]
            for command, reply in zip(commands, pipeline.execute(raise_on_error=False), strict=True)
        ]

    def refresh_soon(self, failed_node: str) -> None:
        """Read the slots anew in the background, asking the node that failed last of all."""
        if not self._refreshing.locked() and self._refreshing.acquire(blocking=False):
            threading.Thread(target=self._refresh, args=(failed_node,), daemon=True).start()

    def _refresh(self, failed_node: str) -> None:
        try:
            with contextlib.suppress(RedisError, RedisClusterException, OSError):
                self.nodes_manager.initialize(
                    # The URL may name only the node that failed.
                    additional_startup_nodes_info=[(node.host, node.port) for node in self.get_nodes()],  # type: ignore[no-untyped-call]
                    disconnect_startup_nodes_pools=False,
                    last_failed_node_name=failed_node,
                )
            time.sleep(_REFRESH_PAUSE_SECONDS)
        finally:
            self._refreshing.release()
