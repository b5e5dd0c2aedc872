"""A notice's JSON in about a tenth of its size, and back, byte for byte.

Ids and times are taken out and kept as numbers. What is left is deflated against the phrases that most notices share.
"""

import base64
import contextlib
import re
import zlib
from datetime import datetime
from importlib.resources import files

from msgspec import msgpack

from klondike.infra.core import tokens
from klondike.infra.core.clock import instant

_ID_OR_TIME = re.compile(rb'"(?:([a-z2-7]{16})|([0-9]{4}-[0-9-]{5}T[0-9:.]{8,12}Z))"')
_GAP = b"\0"  # JSON holds no control character as it is.
_RAW_DEFLATE = -13


def _phrases(number: int) -> bytes:
    text = files(str(__package__)).joinpath(f"phrases-{number}.txt").read_text("utf-8")
    return text.replace("\n", "").encode().replace(b"#", _GAP)


# A stored notice begins with the number of those that it needs. So a file of them is never edited: add another.
_PHRASES = [_phrases(0)]


def pack(text: bytes) -> bytes:
    values: list[bytes | int] = []  # Each time is given by its distance from the one before.
    last_ms = 0

    def take_out(found: re.Match[bytes]) -> bytes:
        nonlocal last_ms
        if found[1]:
            values.append(base64.b32decode(found[1], casefold=True))
        elif (ms := _time_in(found[2].decode())) is not None:
            values.append(ms - last_ms)
            last_ms = ms
        else:
            return found[0]
        return _GAP

    packer = zlib.compressobj(9, wbits=_RAW_DEFLATE, memLevel=4, zdict=_PHRASES[-1])
    deflated = packer.compress(_ID_OR_TIME.sub(take_out, text)) + packer.flush()
    return msgpack.encode([len(_PHRASES) - 1, deflated, *values])


def unpack(packed: bytes) -> bytes:
    number, deflated, *values = msgpack.decode(packed)
    first, *rest = zlib.decompressobj(_RAW_DEFLATE, _PHRASES[number]).decompress(deflated).split(_GAP)
    pieces, ms = [first], 0
    for value, following in zip(values, rest, strict=True):
        spelled = tokens.derived_id(value) if isinstance(value, bytes) else instant(ms := ms + value)
        pieces += [f'"{spelled}"'.encode(), following]
    return b"".join(pieces)


def _time_in(text: str) -> int | None:
    """None for a player's own text that only looks like a time as the service writes one."""
    with contextlib.suppress(ValueError, OverflowError):
        if instant(ms := round(datetime.fromisoformat(text).timestamp() * 1000)) == text:
            return ms
    return None
