"""The files of the pages and the client library, as replies that are compressed and revalidated."""

import gzip
import hashlib
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from flask import Response, request

STATIC = Path(__file__).parent
# Stated here because the system's own table may be wrong, and a browser refuses a module of the wrong type.
MEDIA_TYPES = {
    ".js": "text/javascript",
    ".json": "application/json",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
# A site's logo and card back may be on any host.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' https:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
)
_DOC_COMMENT = re.compile(rb"/\*\*\s.*?\*/", re.DOTALL)
_STYLE_COMMENT = re.compile(rb"/\*.*?\*/", re.DOTALL)
_INDENT_AND_LINE_COMMENT = re.compile(rb"^ *(?:// .*)?", re.MULTILINE)
_HEADERS = {
    # The modules import each other by fixed names, so a stale one must never meet a new one.
    "Cache-Control": "no-cache",
    "Content-Security-Policy": POLICY,
    "Cross-Origin-Resource-Policy": "cross-origin",
    "Referrer-Policy": "no-referrer",
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
}


class Asset(NamedTuple):
    plain: bytes
    gzipped: bytes
    digest: str


def pack(plain: bytes) -> Asset:
    return Asset(plain, gzip.compress(plain, mtime=0), hashlib.sha256(plain).hexdigest()[:20])


@cache
def load(file: Path) -> Asset:
    plain = file.read_bytes()
    if file.suffix == ".js":
        # Types and their notes are a quarter of the download. Lines keep their numbers, for stack traces.
        plain = _DOC_COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), plain)
    if file.suffix == ".css":
        plain = _STYLE_COMMENT.sub(b"", plain)
    if file.suffix in (".js", ".css", ".json"):
        plain = _INDENT_AND_LINE_COMMENT.sub(b"", plain)
    return pack(plain)


def reply(asset: Asset, media_type: str) -> Response:
    response = Response(asset.plain, headers=_HEADERS, mimetype=media_type)
    if request.accept_encodings["gzip"] and media_type != "image/png":
        response.set_data(asset.gzipped)
        response.content_encoding = "gzip"
    # From the content, so that every instance agrees; weak, so that it fits both encodings.
    response.set_etag(asset.digest, weak=True)
    response.make_conditional(request)
    return response
