"""Reads of hundreds of rows. A worker makes one at a time, so that moves go between its steps, and it is charged."""

from collections.abc import Callable

from ..core.errors import Problem
from ..storage.limits import Limits
from ..storage.turns import Turns
from .call import Call
from .replies import Reply

_ORDINARY_ROWS = 100
_FREE_BYTES = 32 * 1024
_PATIENCE_SECONDS = 20
_TURNS = Turns(1)


def asks_for_much(call: Call) -> bool:
    query = call.query
    return bool(query) and (query.get("limit", 0) > _ORDINARY_ROWS or query.get("format") == "csv")


def answer_in_turn(call: Call, limits: Limits, read: Callable[[], Reply]) -> Reply:
    """The price is the size of the reply, so a short list costs nothing, whatever `limit` was asked for."""
    is_charged = not call.caller.is_organiser
    if is_charged:
        limits.spend("read_kib", call.address(), 0)
    if not _TURNS.take(_PATIENCE_SECONDS):
        raise Problem("unavailable", "Too many large reads are waiting. Try again, or lower limit.", retry_after=5)
    try:
        reply = read()
    finally:
        _TURNS.give_back()
    if is_charged and isinstance(reply.body, bytes) and len(reply.body) > _FREE_BYTES:
        limits.spend("read_kib", call.address(), len(reply.body) // 1024)
    return reply
