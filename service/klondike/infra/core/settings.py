"""Everything that an operator can set, read from KLONDIKE_* variables and checked before the start."""

import difflib
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any, NamedTuple

from .data_folder import holds_a_store
from .origins import read_origin

_DAY = 86_400
_EMBEDDED = "embedded"
_REDIS_SCHEMES = ("redis", "rediss", "unix", "redis+cluster", "rediss+cluster", "redis+sentinel", "rediss+sentinel")


class BadSetting(ValueError):
    """Its text names the variable, and never repeats a value that may be secret."""


class Rate(NamedTuple):
    allowance: int
    seconds: int


DEFAULT_RATES = {
    "games": Rate(3000, 60),
    "guests": Rate(3000, 600),
    "challenges": Rate(200, 600),
    "matches": Rate(200, 600),
    "replays": Rate(600, 60),
    "body_kib": Rate(32_768, 60),
    "read_kib": Rate(32_768, 60),
    "stored_bytes": Rate(130_000_000, _DAY),
    "moves": Rate(1200, 60),
    "frames": Rate(1000, 10),
    "credentials": Rate(200, 60),
    "solver_ms": Rate(120_000, 300),
}


def _whole(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,12}", text) or not least <= int(text) <= most:
            raise ValueError(f"must be a whole number from {least} to {most}")
        return int(text)

    return parse


STANDINGS_TTL = 730 * _DAY
_seconds = _whole(1, 3650 * _DAY)


def _secret(shortest: int) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if len(text) < shortest or re.search(r"change.?me", text, re.IGNORECASE):
            raise ValueError(f"is too weak. Use {shortest} or more random characters, as from `openssl rand -hex 32`")
        if not (text.isascii() and text.isprintable()):
            raise ValueError("must be printable ASCII")
        return text

    return parse


def _redis_url(text: str) -> str:
    if text.partition("://")[0] not in _REDIS_SCHEMES:
        raise ValueError(f"must begin with one of {', '.join(f'{scheme}://' for scheme in _REDIS_SCHEMES)}")
    return text


def _store(text: str) -> str | None:
    return None if text.lower() == _EMBEDDED else _redis_url(text)


def _yes_or_no(text: str) -> bool:
    if text.lower() not in ("yes", "true", "1", "no", "false", "0"):
        raise ValueError("must be yes or no")
    return text.lower() in ("yes", "true", "1")


def _key_prefix(text: str) -> str:
    # Braces would put every key on one Cluster node, and the rest mean something in a SCAN pattern.
    if not re.fullmatch(r"[A-Za-z0-9_.:-]{1,40}", text):
        raise ValueError("must be 1 to 40 letters, digits and the marks _ . : -")
    return text.removesuffix(":") + ":"


def _items(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _rates(text: str) -> dict[str, Rate]:
    if text.lower() in ("off", "on"):
        return {} if text.lower() == "off" else dict(DEFAULT_RATES)
    rates = dict(DEFAULT_RATES)
    for item in _items(text.lower()):
        found = re.fullmatch(r"(\w+)=([1-9][0-9]{0,8})/([1-9][0-9]{0,5})", item)
        if not found or found[1] not in rates:
            raise ValueError(f"must be off, on, or a list such as games=600/60 of {', '.join(rates)}")
        rates[found[1]] = Rate(int(found[2]), int(found[3]))
    return rates


def _networks(text: str) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(item, strict=False) for item in _items(text))
    except ValueError:
        raise ValueError("must list addresses or networks, such as 127.0.0.1,10.0.0.0/8") from None


def _origins(text: str) -> frozenset[str]:
    return frozenset(map(read_origin, _items(text)))


def _log_level(text: str) -> str:
    if text.lower() not in ("info", "warning", "error"):
        raise ValueError("must be info, warning or error")
    return text.lower()


def _default_data_dir() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share")) / "klondike"


def _from(parse: Callable[[str], Any]) -> dict[str, Any]:
    return {"parse": parse}


@dataclass(frozen=True, kw_only=True, repr=False)
class Settings:
    """Each field is set by the variable of its name in capitals, after KLONDIKE_."""

    redis_url: str | None = field(default=None, metadata=_from(_store))
    default_redis_url: str | None = field(default=None, metadata=_from(_redis_url))
    key_prefix: str = field(default="k:", metadata=_from(_key_prefix))
    redis_timeout_ms: int = field(default=1500, metadata=_from(_whole(100, 60_000)))
    redis_connections: int = field(default=8, metadata=_from(_whole(1, 1000)))
    wait_replicas: int | None = field(default=None, metadata=_from(_whole(0, 9)))
    accept_eviction: bool = field(default=False, metadata=_from(_yes_or_no))
    data_dir: Path = field(
        default_factory=_default_data_dir, metadata=_from(lambda text: Path(text).expanduser().absolute())
    )
    game_ttl: int = field(default=30 * _DAY, metadata=_from(_seconds))
    challenge_ttl: int = field(default=90 * _DAY, metadata=_from(_seconds))
    player_ttl: int = field(default=365 * _DAY, metadata=_from(_seconds))
    notice_ttl: int = field(default=7 * _DAY, metadata=_from(_seconds))
    standings_ttl: int = field(default=STANDINGS_TTL, metadata=_from(_seconds))
    invite_ttl: int = field(default=_DAY, metadata=_from(_seconds))
    admin_key: str | None = field(default=None, metadata=_from(_secret(16)))
    previous_admin_key: str | None = field(default=None, metadata=_from(_secret(16)))
    player_secret: str | None = field(default=None, metadata=_from(_secret(32)))
    previous_player_secret: str | None = field(default=None, metadata=_from(_secret(32)))
    metrics_key: str | None = field(default=None, metadata=_from(_secret(16)))
    rate_limits: Mapping[str, Rate] = field(default_factory=DEFAULT_RATES.copy, metadata=_from(_rates))
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = field(default=(), metadata=_from(_networks))
    outbound_networks: tuple[IPv4Network | IPv6Network, ...] = field(default=(), metadata=_from(_networks))
    allowed_origins: frozenset[str] = field(default=frozenset("*"), metadata=_from(_origins))
    keep_alive_seconds: int = field(default=5, metadata=_from(_whole(1, 7200)))
    max_streams: int = field(default=2500, metadata=_from(_whole(0, 100_000)))
    max_sockets: int = field(default=10_000, metadata=_from(_whole(0, 100_000)))
    solver_processes: int | None = field(default=None, metadata=_from(_whole(1, 256)))
    solver_queue: int = field(default=16, metadata=_from(_whole(1, 128)))
    pool_size: int = field(default=50, metadata=_from(_whole(0, 10_000)))
    drain_seconds: int = field(default=0, metadata=_from(_whole(0, 300)))
    log_level: str = field(default="info", metadata=_from(_log_level))

    @classmethod
    def from_environment(cls, environment: Mapping[str, str]) -> "Settings":
        values = {}
        for name, setting in VARIABLES.items():
            if text := environment.get(name, "").strip():
                try:
                    values[setting.name] = setting.metadata["parse"](text)
                except ValueError as fault:
                    raise BadSetting(f"{name} {fault}.") from None
        if "default_redis_url" in values:
            values.setdefault("redis_url", values["default_redis_url"])
        if "redis_url" not in values and (url := environment.get("REDIS_URL", "").strip()):
            values["redis_url"] = _platform_redis_url(url, values.get("data_dir") or _default_data_dir())
        if values.get("wait_replicas") and not values.get("redis_url"):
            raise BadSetting("KLONDIKE_WAIT_REPLICAS needs KLONDIKE_REDIS_URL: the embedded store has no replica.")
        return cls(**values)


def _platform_redis_url(url: str, data_dir: Path) -> str:
    if holds_a_store(data_dir):
        raise BadSetting(
            f"REDIS_URL is set, but {data_dir} already holds a store. To keep using that, set "
            f'KLONDIKE_REDIS_URL={_EMBEDDED}. To use Redis, set KLONDIKE_REDIS_URL="$REDIS_URL": '
            "`klondike copy` can bring the data along."
        )
    try:
        return _redis_url(url)
    except ValueError as fault:
        raise BadSetting(f"REDIS_URL {fault}. To pass it over, set KLONDIKE_REDIS_URL={_EMBEDDED}.") from None


VARIABLES = {f"KLONDIKE_{setting.name.upper()}": setting for setting in fields(Settings)}


def misspellings(environment: Mapping[str, str]) -> list[str]:
    """Warnings, not errors: Kubernetes adds variables of its own under a service's name."""
    return [
        f"{name} is not a setting. Did you mean {close[0]}?"
        for name in environment
        if name.startswith("KLONDIKE_") and name not in VARIABLES
        if (close := difflib.get_close_matches(name, VARIABLES, 1, 0.9))
    ]
