"""Redis's data structures, each bound to a key. Features say what they store in these words, and spell no command.

A method sends nothing. It returns a `Lookup` for `Keyspace.read`, or a `Write` or an `Expectation` for
`Keyspace.write`. Members and fields are text, and values are bytes.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .commands import CommandName, Expectation, Lookup, Write
from .store import Argument


class Structure:
    def __init__(self, key: str) -> None:
        self.key = key

    def exists(self) -> Lookup[bool]:
        return Lookup("EXISTS", self.key, (), bool)

    def if_exists(self) -> Expectation:
        return Expectation(self.exists(), 1)

    def if_absent(self) -> Expectation:
        return Expectation(self.exists(), 0)

    def keep(self, life_ms: int) -> Write:
        """Every key must be given a life, after the write that creates it."""
        return Write("PEXPIRE", self.key, (max(1, life_ms),))

    def keep_at_least(self, life_ms: int) -> Write:
        """For a key that has a life already."""
        return Write("PEXPIRE", self.key, (life_ms, "GT"))

    def keep_if_new(self, life_ms: int) -> Write:
        return Write("PEXPIRE", self.key, (life_ms, "NX"))

    def delete(self) -> Write:
        return Write("UNLINK", self.key)


class String(Structure):
    def get(self) -> Lookup[bytes | None]:
        return Lookup("GET", self.key, (), _as_it_is)

    def if_holds(self, value: Argument | None) -> Expectation:
        return Expectation(self.get(), value)

    def put(self, value: Argument, life_ms: int) -> Write:
        return Write("SET", self.key, (value, "PX", max(1, life_ms)))


class Hash(Structure):
    def size(self) -> Lookup[int]:
        return Lookup("HLEN", self.key, (), int)

    def get(self, field: str | bytes) -> Lookup[bytes | None]:
        return Lookup("HGET", self.key, (field,), _as_it_is)

    def get_many(self, fields: Sequence[str | bytes]) -> Lookup[list[bytes | None]]:
        return Lookup("HMGET", self.key, tuple(fields), list, bool(fields))

    def get_all(self) -> Lookup[dict[str, bytes]]:
        return Lookup("HGETALL", self.key, (), _by_field)

    def random_fields(self, most: int) -> Lookup[list[str]]:
        return Lookup("HRANDFIELD", self.key, (most,), _texts)

    def scan(self, cursor: int, about: int) -> Lookup[tuple[int, dict[str, bytes]]]:
        """The cursor for more, which is 0 after the last, and about that many fields. One may come twice."""
        return Lookup("HSCAN", self.key, (cursor, "COUNT", about), lambda reply: (int(reply[0]), _by_field(reply[1])))

    def if_holds(self, field: str | bytes, value: Argument | None) -> Expectation:
        return Expectation(self.get(field), value)

    def if_has(self, field: str) -> Expectation:
        return Expectation(self.get(field), None, is_equal=False)

    def put(self, field: str | bytes, value: Argument) -> Write:
        return Write("HSET", self.key, (field, value))

    def put_if_new(self, field: str, value: Argument) -> Write:
        return Write("HSETNX", self.key, (field, value))

    def increase(self, field: str, by: int = 1) -> Write:
        return Write("HINCRBY", self.key, (field, by))

    def remove(self, *fields: str | bytes) -> Write:
        return Write("HDEL", self.key, fields, bool(fields))


class Set(Structure):
    def size(self) -> Lookup[int]:
        return Lookup("SCARD", self.key, (), int)

    def members(self) -> Lookup[list[str]]:
        return Lookup("SMEMBERS", self.key, (), _texts)

    def has(self, member: str | bytes) -> Lookup[bool]:
        return Lookup("SISMEMBER", self.key, (member,), bool)

    def if_lacks(self, member: str) -> Expectation:
        return Expectation(self.has(member), 0)

    def add(self, member: str | bytes) -> Write:
        return Write("SADD", self.key, (member,))

    def remove(self, member: str) -> Write:
        return Write("SREM", self.key, (member,))


class SortedSet(Structure):
    """Members in the order of their scores, and in alphabetical order where those are equal."""

    def size(self) -> Lookup[int]:
        return Lookup("ZCARD", self.key, (), int)

    def count(self, *, above: float | None = None, up_to: float | None = None) -> Lookup[int]:
        return Lookup("ZCOUNT", self.key, _range(above, up_to), int)

    def score(self, member: str) -> Lookup[float | None]:
        return Lookup("ZSCORE", self.key, (member,), _score)

    def scores(self, members: Sequence[str]) -> Lookup[list[float | None]]:
        return Lookup("ZMSCORE", self.key, tuple(members), lambda reply: list(map(_score, reply)), bool(members))

    def position(self, member: str) -> Lookup[int | None]:
        """How many are ahead of it."""
        return Lookup("ZRANK", self.key, (member,), _as_it_is)

    def members(self, offset: int = 0, most: int | None = None, *, descending: bool = False) -> Lookup[list[str]]:
        last = -1 if most is None else offset + most - 1
        return Lookup("ZREVRANGE" if descending else "ZRANGE", self.key, (offset, last), _texts, most != 0)

    def by_score(
        self, *, above: float | None = None, up_to: float | None = None, most: int = -1, descending: bool = False
    ) -> Lookup[dict[str, float]]:
        """The members in that range, in order, with their scores."""
        low, high = _range(above, up_to)
        name: CommandName = "ZREVRANGEBYSCORE" if descending else "ZRANGEBYSCORE"
        ends = (high, low) if descending else (low, high)
        return Lookup(name, self.key, (*ends, "WITHSCORES", "LIMIT", 0, most), _with_scores)

    def beginning_with(
        self, start: str, most: int, *, past: str | None = None, descending: bool = False
    ) -> Lookup[list[str]]:
        """For a set whose scores are all equal. `past` is where to go on from, and is itself left out."""
        low, high = f"[{start}".encode(), f"({start}".encode() + b"\xff"
        first, last = (high, low) if descending else (low, high)
        name: CommandName = "ZREVRANGEBYLEX" if descending else "ZRANGEBYLEX"
        return Lookup(name, self.key, (first if past is None else f"({past}", last, "LIMIT", 0, most), _texts)

    def scan(self, cursor: int, pattern: str, about: int) -> Lookup[tuple[int, list[str]]]:
        """The cursor for more, which is 0 after the last, and those of about that many members that match a glob."""
        arguments = cursor, "MATCH", pattern, "COUNT", about
        return Lookup("ZSCAN", self.key, arguments, lambda reply: (reply[0], _texts(one for one, _ in reply[1])))

    def random_members(self, most: int) -> Lookup[list[str]]:
        return Lookup("ZRANDMEMBER", self.key, (most,), _texts)

    def if_has(self, member: str) -> Expectation:
        return Expectation(self.score(member), None, is_equal=False)

    def put(self, scores: Mapping[str, float]) -> Write:
        return self._put(scores)

    def put_if_new(self, scores: Mapping[str, float]) -> Write:
        return self._put(scores, "NX")

    def put_if_present(self, scores: Mapping[str, float]) -> Write:
        return self._put(scores, "XX")

    def remove(self, *members: str) -> Write:
        return Write("ZREM", self.key, members, bool(members))

    def trim(self, *, up_to: float) -> Write:
        return Write("ZREMRANGEBYSCORE", self.key, ("-inf", up_to))

    def copy_from(self, source: "SortedSet") -> Write:
        return Write("ZRANGESTORE", self.key, (source.key, 0, -1))

    def _put(self, scores: Mapping[str, float], *options: str) -> Write:
        pairs = (argument for member, score in scores.items() for argument in (score, member))
        return Write("ZADD", self.key, (*options, *pairs), bool(scores))


class List(Structure):
    def before_the_last(self, passed: int, most: int) -> Lookup[list[bytes]]:
        """Those that come just before the last `passed`."""
        return Lookup("LRANGE", self.key, (-passed - most, -passed - 1), list)


class Stream(Structure):
    """Values in the order of their numbers, for a fifth of a sorted set's memory. Each is an entry's field `v`."""

    def after(self, number: int, most: int) -> Lookup[list[tuple[int, bytes]]]:
        def numbered(reply: Iterable[tuple[bytes, Any]]) -> list[tuple[int, bytes]]:
            return [(int(entry_id.partition(b"-")[0]), _by_field(fields)["v"]) for entry_id, fields in reply]

        return Lookup("XRANGE", self.key, (max(0, number + 1), "+", "COUNT", most), numbered)


class HyperLogLog(Structure):
    """An estimate of how many different items were added."""

    def count(self, *together_with: "HyperLogLog") -> Lookup[int]:
        return Lookup("PFCOUNT", self.key, tuple(other.key for other in together_with), int)

    def add(self, *items: bytes) -> Write:
        return Write("PFADD", self.key, items, bool(items))


def _range(above: float | None, up_to: float | None) -> tuple[Argument, Argument]:
    return "-inf" if above is None else f"({above}", "+inf" if up_to is None else up_to


def _as_it_is(reply: Any) -> Any:
    return reply


def _texts(reply: Iterable[bytes]) -> list[str]:
    return [one.decode() for one in reply]


def _score(reply: bytes | float | None) -> float | None:
    return None if reply is None else float(reply)


def _with_scores(reply: Sequence[bytes]) -> dict[str, float]:
    return dict(zip(_texts(reply[::2]), map(float, reply[1::2]), strict=True))


def _by_field(reply: Mapping[bytes, bytes] | Sequence[bytes]) -> dict[str, bytes]:
    """redis-py makes a dict of the reply, unless it comes through a script."""
    pairs = reply.items() if isinstance(reply, Mapping) else zip(reply[::2], reply[1::2], strict=True)
    return {field.decode(): value for field, value in pairs}
