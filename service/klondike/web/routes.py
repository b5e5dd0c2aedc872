"""Serves `/`, `/embed.js` and the files that they load."""

import gzip
import hashlib
import re
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from flask import Flask, Response, request

_STATIC = Path(__file__).parent / "static"
# Stated here because the system's own table may be wrong, and a browser refuses a module of the wrong type.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
_DOC_COMMENT = re.compile(rb"/\*\*\s.*?\*/", re.DOTALL)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
)
_HEADERS = {
    # The modules import each other by fixed names, so a stale one must never meet a new one.
    "Cache-Control": "no-cache",
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Resource-Policy": "cross-origin",
    "Referrer-Policy": "no-referrer",
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
}


class _Asset(NamedTuple):
    plain: bytes
    gzipped: bytes
    digest: str


@cache
def _load(file: Path) -> _Asset:
    plain = file.read_bytes()
    if file.suffix == ".js":
        # Types and their notes are a quarter of the download. Lines keep their numbers, for stack traces.
        plain = _DOC_COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), plain)
    return _Asset(plain, gzip.compress(plain, mtime=0), hashlib.sha256(plain).hexdigest()[:20])


def _serve(file: Path) -> Response:
    asset = _load(file)
    response = Response(asset.plain, headers=_HEADERS, mimetype=_MEDIA_TYPES[file.suffix])
    if request.accept_encodings["gzip"]:
        response.set_data(asset.gzipped)
        response.content_encoding = "gzip"
    # From the content, so that every instance agrees; weak, so that it fits both encodings.
    response.set_etag(asset.digest, weak=True)
    response.make_conditional(request)
    return response


def mount(app: Flask) -> None:
    """Each file gets a route of its own, so no part of a request ever becomes a path."""
    for file in _STATIC.rglob("*"):
        if file.suffix in _MEDIA_TYPES:
            name = file.relative_to(_STATIC).as_posix()
            app.add_url_rule("/" + name.removesuffix("index.html"), f"web:{name}", partial(_serve, file))
