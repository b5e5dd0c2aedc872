"""One JSON object a line on standard error. No line holds a query string, a body or an exception's text."""

import logging
import sys
import traceback
from typing import Any

import orjson

from .clock import instant, system_clock


def write_line(level: str, event: str, details: dict[str, Any]) -> None:
    line = {"time": instant(system_clock()), "level": level, "event": event, **details}
    sys.stderr.write(orjson.dumps(line, default=repr, option=orjson.OPT_APPEND_NEWLINE).decode())


def warn(event: str, **details: Any) -> None:
    logging.getLogger("klondike").warning(event, extra={"details": details})


def report(event: str, fault: BaseException, **details: Any) -> None:
    logging.getLogger("klondike").error(event, exc_info=fault, extra={"details": details})


class JsonHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        details = dict(getattr(record, "details", {}))
        if record.exc_info and record.exc_info[0]:
            # The type and the place, but not the message, which could quote a card or a token.
            details["exception"] = record.exc_info[0].__name__
            frames = traceback.extract_tb(record.exc_info[2])
            details["stack"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
        write_line(record.levelname.lower(), record.getMessage(), details)


def configure(level: str) -> None:
    logging.basicConfig(handlers=[JsonHandler()], level=logging.WARNING, force=True)
    logging.getLogger("klondike").setLevel(level.upper())
    logging.captureWarnings(True)
