"""What a game, or a seat in a match, remembers of its last keyed requests to move.

A receipt holds no answer. Play is deterministic, so the answer is worked out again from the version at which the
request began, and from a few numbers that the log of actions does not give.
"""

import struct
import zlib
from collections.abc import Sequence
from hashlib import blake2b
from typing import Any

from msgspec import msgpack

from klondike.engine import Action
from klondike.infra.core.errors import Problem
from klondike.infra.storage.codecs import Part

KEPT = 8


class Receipt(Part):
    key: bytes  # a digest
    actions: int  # a checksum
    version: int
    stale: bool
    moment: tuple[int, ...] = ()  # see `Playable.moment`


def key_digest(key: str) -> bytes:
    return blake2b(key.encode(errors="replace"), digest_size=6).digest()


def new_receipt(key: str, actions: Sequence[Action], version: int, stale: bool) -> Receipt:
    return Receipt(key_digest(key), zlib.crc32(msgpack.encode(actions)), version, stale)


def find_first(receipts: Sequence[Receipt], receipt: Receipt) -> Receipt | None:
    """The receipt of the request that this one repeats."""
    for first in receipts:
        if first.key == receipt.key:
            if first.actions != receipt.actions:
                raise Problem("idempotency_key_reused", "That Idempotency-Key was used for other moves. Use a new one.")
            return first
    return None


def with_receipt(receipts: tuple[Receipt, ...], receipt: Receipt) -> tuple[Receipt, ...]:
    return (*receipts[1 - KEPT :], receipt)


def from_version_1(packed: bytes) -> list[list[Any]]:
    """Version 1 of games and matches packed each receipt into 17 bytes. A match's age was always 0."""
    unpacked = struct.iter_unpack(">6sIHI?", packed)
    return [[key, actions, version, stale, [age_ms]] for key, actions, version, age_ms, stale in unpacked]
