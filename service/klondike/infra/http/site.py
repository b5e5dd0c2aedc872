"""What the edge chooses once for each request, from the start of its path."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

from ..core.origins import Origins
from ..core.roles import Member
from ..storage.limits import Limits
from ..storage.tickets import Tickets
from .gate import Gate
from .routes import Routes

# Where a request's WSGI environment holds its site.
SITE = "klondike.site"
# A function that finds it again, as it is by then, for a stream or a socket.
FIND_SITE = "klondike.find_site"


@dataclass(frozen=True, kw_only=True)
class ServedSite:
    title: str | None
    origins: Origins
    prepare_store: Callable[[], None]  # returns once what is stored may be served
    gate: Gate
    limits: Limits
    tickets: Tickets
    # Takes a member, a route's name and summary, its path's parameters and its body, and surrounds the change.
    log_change: Callable[[Member, str, str, Mapping[str, str], Any], AbstractContextManager[None]]
    contexts: Mapping[Routes, Any]  # what the handlers of each group of routes are given
