"""A notice, its types, and the two forms that it takes: the body that is sent, and the bytes that are stored."""

import base64
from collections.abc import Iterator, Mapping
from hashlib import sha256
from typing import Any, NamedTuple, Self

import orjson

from klondike.infra.core import tokens

from . import packing

EVENT_TYPES = (
    "game.ended",
    "game.handed_in",
    "match.ended",
    "entry.ruled",
    "day.excused",
    "challenge.finalised",
    "challenge.voided",
    "tournament.finalised",
    "player.merged",
    "player.renamed",
    "player.banned",
    "player.unbanned",
    "player.stats_reset",
    "player.rated",
    "player.erased",
)
ERASURE_TYPE, TEST_TYPE = "player.erased", "webhook.test"
NAMELESS = ""  # the name of an erased guest, whose results stay their account's
_ID_PREFIX = "msg_"
_PLAYER_FIELDS = ("player", "guest")


class Notice(NamedTuple):
    id: str
    type: str
    timestamp: str  # when the thing happened
    data: Mapping[str, Any]
    author: str | None = None  # a player who wrote a title or metadata in it, and whom it may not name. It is not sent

    @classmethod
    def of_body(cls, body: bytes) -> Self:
        return cls(**orjson.loads(body))

    @classmethod
    def unpack(cls, notice_id: str, packed: bytes) -> Self:
        return cls(notice_id, *orjson.loads(packing.unpack(packed)))

    def body(self) -> bytes:
        return orjson.dumps({"id": self.id, "type": self.type, "timestamp": self.timestamp, "data": self.data})

    def pack(self) -> bytes:
        return packing.pack(orjson.dumps(self[1:]))

    def player_ids(self) -> set[str]:
        """Those whose erasure changes it."""
        if self.type == ERASURE_TYPE:
            return set()
        return {*_named_in(self.data), *filter(None, [self.author])}


def _named_in(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _named_in(item)
    elif isinstance(value, dict):
        for field, inner in value.items():
            if field in _PLAYER_FIELDS and isinstance(inner, dict) and inner.get("name") != NAMELESS:
                yield inner["id"]
            elif isinstance(inner, dict | list):
                yield from _named_in(inner)


def derived_notice_id(source: str) -> str:
    return _ID_PREFIX + tokens.derived_id(sha256(source.encode()).digest())


def short_id(notice_id: str) -> bytes:
    """The ten bytes that the id spells."""
    return base64.b32decode(notice_id.removeprefix(_ID_PREFIX), casefold=True)


def spelled_id(short: bytes) -> str:
    return _ID_PREFIX + tokens.derived_id(short)
