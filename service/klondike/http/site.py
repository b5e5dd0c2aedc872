"""What the edge chooses once for each request, from the start of its path."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..core.origins import Origins
from ..storage.limits import Limits
from ..storage.tickets import Tickets
from .gate import Gate
from .routes import Routes

# Where a request's WSGI environment holds its site.
SITE = "klondike.site"


@dataclass(frozen=True, kw_only=True)
class ServedSite:
    title: str | None
    origins: Origins
    gate: Gate
    limits: Limits
    tickets: Tickets
    contexts: Mapping[Routes, Any]  # what the handlers of each group of routes are given
