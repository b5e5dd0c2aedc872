"""The JSON of a socket's frames, and the HTTP request that each stands for."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias
from urllib.parse import urlencode
from wsgiref.types import WSGIEnvironment

import orjson

from ...core.errors import Problem, invalid
from ..call import PARSED_BODY
from ..replies import Reply
from ..routes import Operation, Routes

Frame: TypeAlias = dict[str, Any]
_LONGEST_TEXT = 32_768  # room for the longest token
_LARGEST_ID = 2**53 - 1


class Target:
    """A route, as frames reach it: its path's and its query's parameters are members of the frame."""

    def __init__(self, operation: Operation, routes: Routes) -> None:
        self.operation = operation
        self.routes = routes
        self.in_path: list[str] = re.findall(r"\{(\w+)\}", operation.path)
        fields = operation.query.fields if operation.query else {}
        self._in_query = [field.data_key or name for name, field in fields.items()]
        of_a_change = ["key", "body"] if operation.body else []
        self._members = frozenset(["id", "op", "token", *self.in_path, *self._in_query, *of_a_change])

    def fill_in(self, environ: WSGIEnvironment, frame: Frame, size: int) -> dict[str, str]:
        """Make `environ` the frame's request, and return its path's parameters."""
        operation = self.operation
        environ["klondike.operation"], environ["REQUEST_METHOD"] = operation.name, operation.method
        if not self._members.issuperset(frame):
            raise invalid({name: ["Unknown field."] for name in frame if name not in self._members})
        path = {name: _text(frame, name) for name in self.in_path}
        environ["PATH_INFO"] = operation.path.format_map(path)
        if frame.get("token") is not None:
            environ["HTTP_AUTHORIZATION"] = "Bearer " + _text(frame, "token")
        if frame.get("key") is not None:
            environ["HTTP_IDEMPOTENCY_KEY"] = _text(frame, "key")
        if self._in_query:
            environ["QUERY_STRING"] = urlencode({n: frame[n] for n in self._in_query if frame.get(n) is not None})
        environ[PARSED_BODY] = frame.get("body", {}), size
        return path


def parse(message: bytes) -> Frame:
    try:
        frame = orjson.loads(message)
    except orjson.JSONDecodeError:
        frame = None
    if not isinstance(frame, dict):
        raise Problem("malformed_json", "A frame must be one JSON object.")
    return frame


def id_in(frame: Frame, name: str) -> int:
    number = frame.get(name)
    if type(number) is not int or not 0 <= number <= _LARGEST_ID:
        raise invalid({name: ["Must be a whole number, from 0 to 2^53 - 1."]})
    return number


def answer(frame_id: int | None, reply: Reply) -> bytes:
    status, body, _, headers = reply
    head = b'{"id":%b,"status":%d' % (b"null" if frame_id is None else b"%d" % frame_id, status)
    for name, value in headers:
        if name == "Retry-After":
            head += b',"retry_after":%d' % int(value)
    return b'%b,"body":%b}' % (head, body) if body and isinstance(body, bytes) else head + b"}"


def news(follow_id: int, data: Iterable[tuple[bytes, bool]]) -> Iterator[tuple[bytes, bool]]:
    """A stream's message as a frame, both in pieces that say whether they are the last."""
    head = b'{"follows":%d,"data":' % follow_id
    for piece, is_last in data:
        yield head + piece + b"}" * is_last, is_last
        head = b""


def ending(follow_id: int) -> bytes:
    return b'{"follows":%d,"ended":true}' % follow_id


def _text(frame: Frame, name: str) -> str:
    text = frame.get(name)
    if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
        raise invalid({name: [f"Must be text, of at most {_LONGEST_TEXT:,} characters."]})
    return text
