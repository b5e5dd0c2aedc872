"""Redis commands as values. The structures make them, and a `Keyspace` sends them."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar, get_args

from .store import Argument

T_co = TypeVar("T_co", covariant=True)

CommandName = Literal[
    "EXISTS", "PEXPIRE", "UNLINK", "GET", "SET", "PFADD", "PFCOUNT",
    "HDEL", "HGET", "HGETALL", "HINCRBY", "HLEN", "HMGET", "HRANDFIELD", "HSCAN", "HSET", "HSETNX",
    "LRANGE", "XRANGE",
    "SADD", "SCARD", "SISMEMBER", "SMEMBERS", "SREM",
    "ZADD", "ZCARD", "ZCOUNT", "ZMSCORE", "ZRANDMEMBER", "ZRANGE", "ZRANGEBYLEX", "ZRANGEBYSCORE", "ZRANGESTORE",
    "ZRANK", "ZREM", "ZREMRANGEBYSCORE", "ZREVRANGE", "ZREVRANGEBYLEX", "ZREVRANGEBYSCORE", "ZSCAN", "ZSCORE",
]  # fmt: skip
COMMAND_NAMES: tuple[str, ...] = get_args(CommandName)


class Lookup(NamedTuple, Generic[T_co]):
    name: CommandName
    key: str
    arguments: tuple[Argument, ...]
    decode: Callable[[Any], T_co]
    is_needed: bool = True  # False if it asks about nothing, which Redis would refuse. The reply is then empty.


class Write(NamedTuple):
    name: CommandName
    key: str
    arguments: tuple[Argument, ...] = ()
    is_needed: bool = True  # False if it adds or removes nothing, which Redis would refuse


class Expectation(NamedTuple):
    """The writes beside it go ahead only if the lookup's undecoded reply is `reply`, or is not."""

    lookup: Lookup[Any]
    reply: Argument | None
    is_equal: bool = True


def decoded(lookups: Sequence[Lookup[T_co]], replies: Sequence[Any]) -> list[T_co]:
    """`replies` are those of the lookups that were needed."""
    remaining = iter(replies)
    return [one.decode(next(remaining) if one.is_needed else []) for one in lookups]
