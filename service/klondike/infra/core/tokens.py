"""Random ids, seeds and bearer tokens."""

import base64
import hmac
import re
import secrets
from hashlib import sha256

ID_PATTERN = re.compile(r"[a-z2-7]{16}")


def _letters(raw: bytes) -> str:
    return base64.b32encode(raw).decode().lower().rstrip("=")


def new_id() -> str:
    return _letters(secrets.token_bytes(10))


def derived_id(digest: bytes) -> str:
    return _letters(digest[:10])


def new_seed() -> str:
    """105 bits, in letters and digits that survive being read aloud or put in a URL."""
    return _letters(secrets.token_bytes(14))[:21]


def new_token(kind: str) -> str:
    """120 bits, after a prefix that tells a reader of the token what it is."""
    return f"{kind}_{secrets.token_urlsafe(15)}"


def matches(given: str, token: str | None) -> bool:
    return token is not None and given.isascii() and hmac.compare_digest(given, token)


def digest(token: str) -> str:
    """What is stored of a token that need only be checked. Tokens are random, so a fast hash will do."""
    return sha256(token.encode(errors="replace")).hexdigest()
