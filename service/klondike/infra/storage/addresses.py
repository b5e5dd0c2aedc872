"""Reading KLONDIKE_REDIS_URL."""

import re
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from redis.connection import parse_url

from ..core.settings import BadSetting

# redis-py takes any name at all, and many would change how replies are read or have a write sent twice.
_OPTIONS = {
    *("db", "username", "password", "client_name", "lib_name", "lib_version"),
    *("socket_timeout", "socket_connect_timeout", "socket_keepalive", "socket_read_size"),
    *("health_check_interval", "max_connections", "retry_on_timeout"),
}
_TLS_OPTIONS = {
    *("ssl_ca_certs", "ssl_ca_data", "ssl_ca_path", "ssl_certfile", "ssl_keyfile", "ssl_password"),
    *("ssl_cert_reqs", "ssl_check_hostname", "ssl_ciphers", "ssl_min_version"),
    *("ssl_include_verify_flags", "ssl_exclude_verify_flags", "ssl_validate_ocsp", "ssl_validate_ocsp_stapled"),
}
_SENTINEL_OPTIONS = {"sentinel_username", "sentinel_password"}


class Address(NamedTuple):
    scheme: str  # redis, rediss or unix
    topology: str  # cluster, sentinel, or nothing for one server
    nodes: list[tuple[str, int]]  # a Cluster's first nodes, or the Sentinels
    primary_name: str  # by which the Sentinels know the primary
    options: dict[str, Any]  # for each connection to Redis
    sentinel_options: dict[str, Any]


def parse_address(url: str) -> Address:
    """Raises `BadSetting` for an option that cannot work, and `ValueError` for what is no such URL."""
    parts = urlsplit(url)
    scheme, _, topology = parts.scheme.partition("+")
    login, at, hosts = parts.netloc.rpartition("@")
    options: dict[str, Any] = parse_url(f"{scheme}://{login}{at}host?{parts.query}" if topology else url)  # type: ignore[no-untyped-call]
    options.pop("connection_class", None)
    place = {
        name: options.pop(name) for name in (["path"] if scheme == "unix" else ["host", "port"]) if name in options
    }
    _check_options(options, scheme, topology)
    if not topology:
        return Address(scheme, topology, [], "", place | options, {})

    listed = [urlsplit(f"//{host}") for host in hosts.split(",")]
    if not all(node.hostname for node in listed):
        raise ValueError
    nodes = [(str(node.hostname), node.port or (26379 if topology == "sentinel" else 6379)) for node in listed]
    if topology == "cluster":
        if options.pop("db", 0) or parts.path.strip("/") not in ("", "0"):
            raise BadSetting("KLONDIKE_REDIS_URL names a database, but a Cluster has only database 0.")
        return Address(scheme, topology, nodes, "", options, {})

    name, _, database = parts.path.strip("/").partition("/")
    if not name:
        raise ValueError
    to_sentinels = {key: value for key, value in options.items() if key in _TLS_OPTIONS}
    to_sentinels |= {key.removeprefix("sentinel_"): options.pop(key, None) for key in _SENTINEL_OPTIONS}
    return Address(scheme, topology, nodes, name, {"db": int(database or 0)} | options, to_sentinels)


def _check_options(options: dict[str, Any], scheme: str, topology: str) -> None:
    if options.pop("protocol", 2) != 2:
        raise BadSetting("KLONDIKE_REDIS_URL sets protocol, but the service speaks only protocol 2. Leave it out.")
    for name in sorted(options.keys() - _OPTIONS):
        if name in _TLS_OPTIONS:
            fault = "" if scheme == "rediss" else f"sets {name}, which needs an address that begins with rediss"
        elif name in _SENTINEL_OPTIONS:
            fault = "" if topology == "sentinel" else f"sets {name}, which needs a +sentinel address"
        else:
            # The end of a password with a bare ? in it would be read as an option.
            shown = name if re.fullmatch(r"[a-z_]{1,40}", name) else "an option"
            fault = f"sets {shown}, which the service does not take: see docs/settings.md"
        if fault:
            raise BadSetting(f"KLONDIKE_REDIS_URL {fault}.")
