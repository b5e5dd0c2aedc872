"""Why a request is refused. Each code is stable; `http/problems.py` gives its status and its default wording."""

from typing import Any


class Problem(Exception):
    def __init__(self, code: str, detail: str | None = None, *, retry_after: int = 1, **members: Any) -> None:
        super().__init__(code)
        self.code = code
        self.detail = detail
        self.retry_after = retry_after  # seconds, for the codes that invite another try
        self.members = members


def invalid(errors: dict[str, list[str]]) -> Problem:
    """Refuse fields, each with its messages."""
    field, messages = next(iter(errors.items()))
    others = f" ({len(errors) - 1} more in errors.)" if len(errors) > 1 else ""
    return Problem("invalid_request", f"{field}: {messages[0]}{others}", errors=errors)


class Missing(Exception):
    """No such thing, or no longer. Its text is the kind of thing."""
