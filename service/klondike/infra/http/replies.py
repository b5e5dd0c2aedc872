"""What a route returns, and the reply for each thing that can go wrong."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import orjson

from ..core import logs
from ..core.errors import Missing, Problem
from ..core.slices import in_slices
from ..storage.envelope import Damaged, TooNew
from ..storage.store import StoreDown, StoreFull
from .problems import KINDS, MEDIA_TYPE, problem_headers, problem_json


class Reply(NamedTuple):
    status: int
    body: bytes | Iterable[bytes]
    media_type: str | None
    headers: Sequence[tuple[str, str]] = ()


NO_CONTENT = Reply(204, b"", None)


def json_reply(value: Any, status: int = 200, location: str | None = None) -> Reply:
    return Reply(status, orjson.dumps(value), "application/json", [("Location", location)] if location else ())


def streamed_json_reply(members: Mapping[str, Any]) -> Reply:
    """An object in which each iterator is written as an array, with other requests served between items."""

    def chunks() -> Iterator[bytes]:
        for place, (name, value) in enumerate(members.items()):
            yield (b"," if place else b"{") + orjson.dumps(name) + b":"
            if not isinstance(value, Iterator):
                yield orjson.dumps(value)
                continue
            yield b"["
            for number, item in enumerate(in_slices(value)):
                yield b"," * bool(number) + orjson.dumps(item)
            yield b"]"
        yield b"}"

    return Reply(200, chunks(), "application/json")


def problem_reply(problem: Problem, *headers: tuple[str, str]) -> Reply:
    body = orjson.dumps(problem_json(problem))
    return Reply(KINDS[problem.code].status, body, MEDIA_TYPE, [*problem_headers(problem), *headers])


def as_problem(fault: Exception, request_id: str | None) -> Problem:
    if isinstance(fault, Problem):
        return fault
    if isinstance(fault, Missing):
        return Problem("not_found", f"There is no such {fault}. It may have expired or been deleted.")
    if isinstance(fault, StoreFull):
        logs.warn("store_full", cause=str(fault), request_id=request_id)
        detail = f"{fault} Nothing new can be stored until the operator makes room. Reading and deleting still work."
        return Problem("unavailable", detail, retry_after=5)
    if isinstance(fault, StoreDown):
        logs.warn("store_down", cause=str(fault), request_id=request_id)
        return Problem(
            "unavailable", "The store is not answering. Send the request again, with the same Idempotency-Key if any."
        )
    if isinstance(fault, Damaged | TooNew):
        code = "record_damaged" if isinstance(fault, Damaged) else "record_too_new"
        logs.warn(code, request_id=request_id)
        return Problem(code, retry_after=5)
    logs.report("internal_error", fault, request_id=request_id)
    return Problem("internal_error", f"The service failed. Its log has more under the request id {request_id}.")
