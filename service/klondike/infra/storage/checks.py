"""Whether a Redis is fit to keep games: the checks of `klondike doctor`, which the start makes too."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ..core.settings import Settings
from .commands import COMMAND_NAMES
from .connections import connector
from .refusals import eviction_risk
from .store import Script, Store, StoreDown

# Beside those that the scripts name.
_COMMANDS = (*COMMAND_NAMES, "SCAN")
_NEARLY_FULL = 0.9


class Finding(NamedTuple):
    level: Literal["ok", "warning", "error"]  # an error loses games or refuses play; a warning is a risk
    check: str
    detail: str
    node: str = ""


def examine(url: str, settings: Settings) -> list[Finding]:
    """Check each primary. Nothing is stored."""
    store = Store(connector(url, settings), settings)
    try:
        keys = store.probe_keys()
    except StoreDown as fault:
        return [Finding("error", "connection", str(fault))]
    return [
        finding._replace(node=node)
        for node, key in sorted(keys.items())
        for finding in _examine_node(store, node, key, settings)
    ]


def _examine_node(store: Store, node: str, key: str, settings: Settings) -> Iterator[Finding]:
    try:
        store.ask_node(node, "PING")
    except StoreDown as fault:
        yield Finding("error", "connection", str(fault))
        return
    try:
        info = store.ask_node(node, "INFO")
    except StoreDown as fault:
        yield Finding("warning", "info", f"Version, persistence and replicas are unknown, so none is awaited. {fault}")
        if fault.refused:
            yield _eviction(_setting(store, node, "maxmemory-policy"), {}, settings)
    else:
        if info.get("cluster_enabled") and not store.is_cluster:
            yield Finding("error", "address", "This is a node of a Cluster. Begin the address with redis+cluster://.")
            return
        yield _version(info)
        yield _eviction(info.get("maxmemory_policy") or _setting(store, node, "maxmemory-policy"), info, settings)
        yield _memory(info)
        yield _persistence(info, _setting(store, node, "appendfsync"))
        yield _replicas(info, settings.wait_replicas)
    yield _clock(store, node)
    yield _writes(store, key)


def _setting(store: Store, node: str, name: str) -> str | None:
    """Most hosts refuse CONFIG."""
    try:
        value: str | None = store.ask_node(node, "CONFIG GET", name).get(name)
    except StoreDown:
        return None
    return value


def _version(info: dict[str, Any]) -> Finding:
    version = str(info.get("redis_version", "0"))
    name = f"Valkey {info['valkey_version']}" if "valkey_version" in info else f"Redis {version}"
    if int(version.partition(".")[0]) < 7:
        return Finding("error", "version", f"{name} is too old. Use Redis 7 or later, or Valkey.")
    return Finding("ok", "version", f"{name}.")


def _eviction(policy: str | None, info: dict[str, Any], settings: Settings) -> Finding:
    if policy == "noeviction":
        return Finding("ok", "eviction", "A full Redis refuses writes, and drops nothing.")
    if not settings.accept_eviction:
        return Finding("error", "eviction", eviction_risk(policy))
    if info.get("maxmemory"):
        outcome = "Writes are refused before memory runs out, but anything else that fills this Redis drops games."
    else:
        outcome = "Redis tells no limit of memory, so if it has one, games are dropped there."
    return Finding("warning", "eviction", f"maxmemory-policy is {policy or 'unknown'}. {outcome}")


def _memory(info: dict[str, Any]) -> Finding:
    used, most = info.get("used_memory", 0), info.get("maxmemory", 0)
    detail = f"{used / 2**20:,.0f} MiB used, " + (f"of {most / 2**20:,.0f}." if most else "with no maxmemory.")
    if most and used > most * _NEARLY_FULL:
        return Finding("error" if used >= most else "warning", "memory", f"{detail} A full Redis stops all play.")
    return Finding("ok", "memory", detail)


def _persistence(info: dict[str, Any], sync: str | None) -> Finding:
    if info.get("aof_last_write_status") == "err":
        return Finding("error", "persistence", "Redis cannot write its append-only file. Look at its disk.")
    if not info.get("aof_enabled"):
        return Finding("warning", "persistence", "appendonly is off: a restart loses all since the last snapshot.")
    if sync in ("everysec", "no"):
        lost = "about a second" if sync == "everysec" else "half a minute"
        return Finding("warning", "persistence", f"appendfsync is {sync}: a power cut can lose {lost} of moves.")
    return Finding("ok", "persistence", f"The append-only file is on, and appendfsync is {sync or 'not shown'}.")


def _replicas(info: dict[str, Any], awaited: int | None) -> Finding:
    count = info.get("connected_slaves", 0)
    detail = f"{count} connected, and KLONDIKE_WAIT_REPLICAS is {awaited}"
    if info.get("role") == "slave":
        return Finding("error", "replicas", "The address leads to a replica, not to the primary.")
    if awaited is None:
        return Finding("ok", "replicas", f"{count} connected. While there is one, each write waits for it.")
    if count < awaited:
        return Finding("error", "replicas", f"{detail}: every write gets 503.")
    if count and not awaited:
        return Finding("warning", "replicas", f"{detail}: a failover can lose acknowledged moves.")
    if count and count == awaited:
        return Finding("warning", "replicas", f"{detail}: while one is away, every write gets 503.")
    return Finding("ok", "replicas", f"{detail}.")


def _clock(store: Store, node: str) -> Finding:
    try:
        store.ask_node(node, "TIME")
    except StoreDown as fault:
        return Finding("warning", "clock", f"Each instance goes by its own clock. {fault}")
    return Finding("ok", "clock", "Every instance takes the time from Redis.")


def _writes(store: Store, key: str) -> Finding:
    every_script = Script.of("".join(path.read_text("utf-8") for path in Path(__file__).parents[2].rglob("*.lua")))
    subscribing = ("SSUBSCRIBE", "SUNSUBSCRIBE") if store.is_cluster else ("SUBSCRIBE", "UNSUBSCRIBE")
    try:
        store.rehearse(every_script, key, *_COMMANDS, *subscribing)
    except StoreDown as fault:
        return Finding("error", "writes", str(fault))
    return Finding("ok", "writes", "A write was taken, and the ACL allows the service's commands, keys and channels.")
