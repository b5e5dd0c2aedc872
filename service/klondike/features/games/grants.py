"""Hints and undos that the organiser has added to a game's limits."""

from klondike.engine.conditions import MAX_UNDO_LIMIT
from klondike.infra.storage.codecs import Part

MAX_HINT_LIMIT = MAX_UNDO_LIMIT


class Grant(Part):
    hints: int = 0
    undos: int = 0
    key: bytes | None = None  # a digest of its Idempotency-Key
