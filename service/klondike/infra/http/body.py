"""Reading a JSON body, whatever its Content-Type says."""

import json
from typing import Any, NoReturn
from wsgiref.types import WSGIEnvironment

import gevent
import orjson

from ..core.errors import Problem

MAX_BYTES = 512 * 1024
READ_SECONDS = 10
# Four times what the longest record has. Making ten times as many arrays would hold the worker up.
_MOST_BRACKETS = 20_000
# A call for each number would hold the worker up in a larger body.
_CAREFUL_BYTES = 64 * 1024


def parse_json(raw: bytes) -> Any:
    if len(raw) > _MOST_BRACKETS and raw.count(b"[") + raw.count(b"{") > _MOST_BRACKETS:
        raise Problem("malformed_json", "The body is nested too deeply, or has too many arrays and objects.")
    try:
        return orjson.loads(raw)
    except orjson.JSONDecodeError:
        return _parse_leniently(raw) if raw.strip().removeprefix(b"\xef\xbb\xbf") else {}


def read_body(environ: WSGIEnvironment) -> bytes:
    declared = environ.get("CONTENT_LENGTH")
    length = int(declared) if declared else MAX_BYTES + 1 if environ.get("wsgi.input_terminated") else 0
    if declared and length > MAX_BYTES:
        raise Problem("too_large")
    with gevent.Timeout(READ_SECONDS, False):  # type: ignore[arg-type]  # False leaves the block quietly
        try:
            raw: bytes = environ["wsgi.input"].read(length)
        except Exception:
            raise Problem("malformed_request", "The body was cut short or wrongly chunked.") from None
        if len(raw) > MAX_BYTES:
            raise Problem("too_large")
        if declared and len(raw) < length:
            raise Problem("malformed_request", "The body is shorter than its Content-Length.")
        return raw
    raise Problem("request_timeout")


def _parse_leniently(raw: bytes) -> Any:
    """Take a byte order mark, and let lone surrogates and huge numbers through for their field to refuse by name."""
    try:
        return json.loads(raw, parse_int=_integer if len(raw) <= _CAREFUL_BYTES else None, parse_constant=_not_json)
    except json.JSONDecodeError as fault:
        cause = f"{fault.msg} (line {fault.lineno}, column {fault.colno})"
    except UnicodeDecodeError as fault:
        cause = f"byte {fault.start + 1} is not UTF-8"
    except RecursionError:
        cause = "it is nested too deeply"
    except ValueError:
        cause = "a number has thousands of digits"
    raise Problem("malformed_json", f"The body is not valid JSON: {cause}.")


def _integer(digits: str) -> int | float:
    return int(digits) if len(digits) < 30 else float("inf")


def _not_json(word: str) -> NoReturn:
    raise Problem("malformed_json", f"The body is not valid JSON: {word} is not a JSON number.")
