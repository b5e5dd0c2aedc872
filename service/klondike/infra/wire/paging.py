"""How a list is paged. Its reply says in `has_more` whether there is another page."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, TypeVar

from . import inputs
from . import outputs as out

T = TypeVar("T")
DEFAULT_LIMIT = 20


class PageQuery(inputs.Input):
    limit = inputs.whole_in_query(1, 100, f"Default: {DEFAULT_LIMIT}.")
    offset = inputs.whole_in_query(0, 10**9, "How many to skip. Default: 0.")


class Page(out.Output):
    has_more = out.flag("Ask for the rest with a larger `offset`.")


def page_of(items: Iterable[T], query: Mapping[str, Any]) -> tuple[list[T], bool]:
    """The page that a `PageQuery` asks for, and whether more follows."""
    offset, limit = query.get("offset", 0), query.get("limit", DEFAULT_LIMIT)
    page = list(islice(items, offset, offset + limit + 1))
    return page[:limit], len(page) > limit
