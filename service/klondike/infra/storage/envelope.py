"""The outer form of every stored record: the version of its kind, a checksum, a random stamp, then MessagePack."""

import os
import zlib
from typing import Any

from msgspec import DecodeError, msgpack

_encode, _decode = msgpack.Encoder().encode, msgpack.Decoder().decode
_BODY = 13


class Unreadable(Exception):
    """A stored record that this release must neither use nor overwrite."""


class Damaged(Unreadable):
    """A stored record that no release wrote."""


class TooNew(Unreadable):
    """A stored record that a later release wrote."""


def seal(version: int, fields: list[Any]) -> bytes:
    # The stamp makes each write unique, so that a resent commit can recognise itself.
    stamped = os.urandom(8) + _encode(fields)
    return b"%c%b%b" % (version, zlib.crc32(stamped).to_bytes(4), stamped)


def unseal(sealed: bytes, newest: int) -> tuple[int, Any]:
    """The version and the fields."""
    if len(sealed) <= _BODY or zlib.crc32(sealed[5:]) != int.from_bytes(sealed[1:5]):
        raise Damaged
    if sealed[0] > newest:
        raise TooNew
    try:
        return sealed[0], _decode(sealed[_BODY:])
    except DecodeError:
        raise Damaged from None
