"""The stored form of a game that has ended. It is kept for weeks and seldom read, so it is made small."""

import zlib
from typing import TYPE_CHECKING, Any

from msgspec import msgpack

from klondike.infra.storage.codecs import Codec
from klondike.infra.storage.envelope import Damaged

from .codecs import LAYOUT_PLACE, LOG_PLACE

if TYPE_CHECKING:
    from .stored import StoredGame

# Up to this many actions, the last layout is played again from the log instead of being stored.
_MOST_REPLAYED = 250
_RAW_DEFLATE = -10
# What most games hold. Stored games need these very bytes, so they never change.
_PHRASES = (
    b"\xa5vegas\xa7windows\xa7time_up\xa8no_moves\xa4easy\xa6medium\xa4hard\xa3won\xa8complete"
    b"\x93\x95\xa3win\x00\xa0\xa0\x00\xc0\xacranked_lower\xb0daily-20\xa7classic\xa4lost\xa8resigned"
    b"\x99\x01\xc0\xc2\xc2\xc3\xc3\xc2\xc3\xa4none\xc0\x94\x34\x35\x36\x37\xc3\xc2\xc2\xc0\xc0\xc0\xc0"
    b"\x00\x00\xc4\x00\xc4\x00\xc0\x00\xa8turn-one\xb9play_\xbawatch_\xcf\x00\x00\x01"
    b"\xc0\xc0\x00\xc3\xc2\xc2\xc0\xc0\xc0\x00\xc2\xc4\x00\xc0\xc0\xc0\xc0\xc3\x90\xc2\xc0"
)


class GameCodec(Codec["StoredGame"]):
    """The log is deflated apart from the rest, since it draws on far fewer bytes than tokens and receipts do."""

    def fields_of(self, record: "StoredGame") -> list[Any]:
        fields = super().fields_of(record)
        if not record.is_over:
            return fields
        log, fields[0][LOG_PLACE] = fields[0][LOG_PLACE], b""
        if record.game.action_count <= _MOST_REPLAYED:
            fields[0][LAYOUT_PLACE] = None
        return [deflate(log), deflate(msgpack.encode(fields))]

    def from_fields(self, record_id: str, fields: list[Any]) -> "StoredGame":
        if isinstance(fields[0], bytes):
            log, rest = map(inflate, fields)
            fields = msgpack.decode(rest)
            fields[0][LOG_PLACE] = log
        return super().from_fields(record_id, fields)


def deflate(plain: bytes) -> bytes:
    packer = zlib.compressobj(wbits=_RAW_DEFLATE, memLevel=4, zdict=_PHRASES)
    return packer.compress(plain) + packer.flush()


def inflate(deflated: bytes) -> bytes:
    try:
        return zlib.decompressobj(_RAW_DEFLATE, _PHRASES).decompress(deflated)
    except zlib.error:
        raise Damaged from None
