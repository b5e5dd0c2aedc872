"""The web origins whose pages may call a site's API and frame its pages."""

import re
from collections.abc import Iterable

_ORIGIN = re.compile(r"\*|null|[a-z][a-z0-9+.-]*://(\*\.)?[a-z0-9_.:\[\]-]+")
_DEFAULT_PORT = re.compile(r"^(http://.+):80$|^(https://.+):443$")


def read_origin(text: str) -> str:
    """As browsers send it: in lower case, with no path and no default port. Raises ValueError."""
    origin = _DEFAULT_PORT.sub(r"\1\2", text.strip().lower().rstrip("/"))
    if not _ORIGIN.fullmatch(origin):
        raise ValueError("must be * or an origin without a path, such as https://example.com or https://*.example.com")
    return origin


class Origins:
    def __init__(self, origins: Iterable[str]) -> None:
        self._listed = frozenset(origins)
        self._wildcards = [tuple(origin.split("*")) for origin in self._listed if "://*." in origin]
        self.allows_any = "*" in self._listed

    def allows(self, origin: str) -> bool:
        if self.allows_any or origin in self._listed:
            return True
        is_origin = _ORIGIN.fullmatch(origin) is not None
        return is_origin and any(origin.startswith(start) and origin.endswith(end) for start, end in self._wildcards)

    @property
    def frame_ancestors(self) -> str | None:
        """The sources for that directive of a Content-Security-Policy, or None where any page may frame."""
        return None if self.allows_any else " ".join(["'self'", *sorted(self._listed - {"null"})])
