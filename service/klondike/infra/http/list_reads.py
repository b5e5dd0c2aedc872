"""Reads of lists take turns in a worker, so that a move waits behind a few of them at most. Large ones are charged."""

from collections.abc import Callable

from ..core.errors import Problem
from ..storage.limits import Limits
from ..storage.turns import Turns
from .call import Call
from .replies import Reply

_ORDINARY_ROWS = 100
_FREE_BYTES = 32 * 1024
_ORDINARY_TURNS, _ORDINARY_WAIT_SECONDS = Turns(2), 1
_LARGE_TURNS, _LARGE_WAIT_SECONDS = Turns(1), 20


def answer_in_turn(call: Call, limits: Limits, read: Callable[[], Reply]) -> Reply:
    if call.query.get("limit", 0) > _ORDINARY_ROWS or call.query.get("format", "json") != "json":
        return _answer_large(call, limits, read)
    with _ORDINARY_TURNS.preferably(_ORDINARY_WAIT_SECONDS):
        return read()


def _answer_large(call: Call, limits: Limits, read: Callable[[], Reply]) -> Reply:
    """The price is the size of the reply, so a short list costs nothing, whatever `limit` was asked for."""
    is_charged = not call.caller.is_organiser
    if is_charged:
        limits.spend("read_kib", call.address(), 0)
    if not _LARGE_TURNS.take(_LARGE_WAIT_SECONDS):
        raise Problem("unavailable", "Too many large reads are waiting. Try again, or lower limit.", retry_after=5)
    try:
        reply = read()
    finally:
        _LARGE_TURNS.give_back()
    if is_charged and isinstance(reply.body, bytes) and len(reply.body) > _FREE_BYTES:
        limits.spend("read_kib", call.address(), len(reply.body) // 1024)
    return reply
