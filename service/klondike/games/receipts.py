"""What a game remembers of its last keyed requests.

A receipt holds no answer. Play is deterministic, so the answer is worked out again from the version at which the
request began.
"""

import struct
import zlib
from collections.abc import Sequence
from hashlib import blake2b
from typing import NamedTuple

import msgpack

from ..core.errors import Problem
from ..engine import Action

KEPT = 8
_FORM = struct.Struct(">6sIHI?")
_LONGEST_MS = 2**32 - 1


class Receipt(NamedTuple):
    key: bytes
    actions: int
    version: int
    age_ms: int  # of the game, at the first answer
    stale: bool


def new_receipt(key: str, actions: Sequence[Action], version: int, age_ms: int, stale: bool) -> Receipt:
    digest = blake2b(key.encode(errors="replace"), digest_size=6).digest()
    return Receipt(digest, zlib.crc32(msgpack.packb(actions)), version, max(0, min(age_ms, _LONGEST_MS)), stale)


def find_first(receipts: bytes, receipt: Receipt) -> Receipt | None:
    """The receipt of the request that this one repeats."""
    if receipt.key not in receipts:
        return None
    for first in map(Receipt._make, _FORM.iter_unpack(receipts)):
        if first.key == receipt.key:
            if first.actions != receipt.actions:
                raise Problem("idempotency_key_reused", "That Idempotency-Key was used for other moves. Use a new one.")
            return first
    return None


def with_receipt(receipts: bytes, receipt: Receipt) -> bytes:
    return receipts[-(KEPT - 1) * _FORM.size :] + _FORM.pack(*receipt)
