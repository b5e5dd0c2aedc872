"""Copying keys between stores. It goes by value, since DUMP's form differs between versions of Redis and Valkey."""

import itertools
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import msgpack

from .key_file import Contents
from .store import Store

_AT_ONCE = 500
_READS: dict[str, tuple[Any, ...]] = {
    "string": ("GET",),
    "hash": ("HGETALL",),
    "set": ("SMEMBERS",),
    "list": ("LRANGE", 0, -1),
    "zset": ("ZRANGE", 0, -1, "WITHSCORES"),
    "stream": ("XRANGE", "-", "+"),
}
_WRITES = {"string": "SET", "hash": "HSET", "set": "SADD", "list": "RPUSH", "zset": "ZADD", "hyperloglog": "PFADD"}


def contents_of_store(store: Store, pattern: str) -> Iterator[Contents]:
    for keys in store.scan(pattern):
        kinds = [kind.decode() for kind in store.read_many([("TYPE", key) for key in keys])]
        living = [(key, kind) for key, kind in zip(keys, kinds, strict=True) if kind != "none"]
        replies = store.read_many([(_READS[kind][0], key, *_READS[kind][1:]) for key, kind in living])
        expiries = store.read_many([("PEXPIRETIME", key) for key, _ in living])
        for (key, kind), reply, expires_at in zip(living, replies, expiries, strict=True):
            if expires_at != -2:  # It has expired meanwhile.
                yield Contents(key, kind, None if expires_at == -1 else expires_at, _members(kind, reply))


def fill(store: Store, everything: Iterable[Contents]) -> int:
    """Write the keys, each in place of any of its name, and return how many there were."""
    count = 0
    for page in _pages(everything):
        store.write_many([command for contents in page for command in _commands(contents)])
        count += len(page)
    return count


def empty(store: Store, pattern: str) -> None:
    for keys in store.scan(pattern):
        store.write_many([("UNLINK", key) for key in keys])


def _members(kind: str, reply: Any) -> dict[Any, Any]:
    if kind == "zset":
        return dict(zip(reply[::2], reply[1::2], strict=True))
    if kind == "stream":
        return {entry_id: msgpack.encode([*itertools.chain(*fields.items())]) for entry_id, fields in reply}
    if kind == "set":
        return dict.fromkeys(reply)
    return dict(reply if kind == "hash" else enumerate(reply if kind == "list" else [reply]))


def _commands(contents: Contents) -> Iterator[tuple[Any, ...]]:
    key, kind, expires_at, members = contents
    yield "UNLINK", key
    if kind == "stream":
        yield from (("XADD", key, entry_id, *fields) for entry_id, fields in contents.stream_entries())
    else:
        for page in _pages(members.items()):
            yield _WRITES[kind], key, *(argument for pair in page for argument in _arguments(kind, *pair))
    if expires_at is not None:
        yield "PEXPIREAT", key, expires_at


def _arguments(kind: str, member: Any, value: Any) -> tuple[Any, ...]:
    if kind in ("string", "list"):
        return (value,)
    return (member, value) if kind == "hash" else (value, member) if kind == "zset" else (member,)


def _pages(things: Iterable[Any]) -> Iterator[list[Any]]:
    remaining = iter(things)
    while page := list(itertools.islice(remaining, _AT_ONCE)):
        yield page
