"""oEmbed 1.0 for `/play`, so that pasting its address into a blog gives a board."""

import re
from html import escape
from urllib.parse import urlencode, urlsplit

import orjson
from flask import Response, request

from klondike.infra.core.errors import Problem, invalid
from klondike.infra.http.call import base_path
from klondike.infra.http.site import SITE, ServedSite

_WIDTH, _HEIGHT = 760, 600
_HOST = re.compile(r"[A-Za-z0-9_.:\[\]-]+")


def title_of(site: ServedSite) -> str:
    return site.title or "Klondike solitaire"


def own_origin() -> str:
    """As the caller reaches the service. Any caller may send these headers, which change only their own reply."""

    def forwarded(name: str) -> str:
        return request.headers.get(f"X-Forwarded-{name}", "").partition(",")[0].strip()

    scheme = "https" if forwarded("Proto") == "https" else request.scheme
    host = next((one for one in (forwarded("Host"), request.host) if _HOST.fullmatch(one)), "localhost")
    return f"{scheme}://{host}"


def service_url() -> str:
    return own_origin() + base_path(request.environ)


def discovery_link() -> str:
    """Where the `/play` page that is being asked for is described."""
    service, query = service_url(), urlencode(list(request.args.items()))
    page = f"{service}/play?{query}" if query else f"{service}/play"
    return f"{service}/oembed?{urlencode({'url': page, 'format': 'json'})}"


def _size(parameter: str, usual: int) -> int:
    most = request.args.get(parameter)
    if not most:
        return usual
    if not (most.isascii() and most.isdigit() and len(most) < 10):
        raise invalid({parameter: ["Must be a whole number of pixels."]})
    # Some consumers send 0 for no limit.
    return min(usual, int(most) or usual)


def _frame_source(url: str, service: str) -> str:
    """Only the query and the fragment are taken from `url`, so the frame can show nothing but this site's board."""
    try:
        given, own = urlsplit(url), urlsplit(f"{service}/play")
    except ValueError:
        raise invalid({"url": ["Must be a web address."]}) from None
    if given.scheme not in ("http", "https") or (given.hostname, given.path.rstrip("/")) != (own.hostname, own.path):
        raise Problem("not_found", f"Only {service}/play can be embedded.")
    # A proxy that ends TLS may not have said so.
    scheme = "https" if given.scheme == "https" else own.scheme
    return own._replace(scheme=scheme, query=given.query, fragment=given.fragment).geturl()


def describe() -> Response:
    if request.args.get("format", "json") != "json":
        return Response("Only format=json is served.\n", 501, mimetype="text/plain")
    if not (url := request.args.get("url", "").strip()):
        raise invalid({"url": ["Give the address of a /play page."]})
    service, title = service_url(), title_of(request.environ[SITE])
    width, height = _size("maxwidth", _WIDTH), _size("maxheight", _HEIGHT)
    frame = (
        f'<iframe src="{escape(_frame_source(url, service))}" width="{width}" height="{height}" '
        f'title="{escape(title)}" allow="clipboard-write; web-share" style="border:0;max-width:100%"></iframe>'
    )
    description = {
        "version": "1.0",
        "type": "rich",
        "title": title,
        "provider_name": title,
        "provider_url": f"{service}/",
        "html": frame,
        "width": width,
        "height": height,
    }
    return Response(orjson.dumps(description), mimetype="application/json", headers={"Cache-Control": "no-cache"})
