"""Serves the pages `/`, `/play` and `/admin`, `/oembed`, `/embed.js`, and the files that they load."""

from collections.abc import Callable
from functools import partial
from html import escape
from pathlib import Path
from string import Template

from flask import Flask, Response, request

from klondike.infra.http.site import SITE, ServedSite

from . import assets, oembed, previews


def _file(file: Path) -> Response:
    return assets.reply(assets.load(file), assets.MEDIA_TYPES[file.suffix])


def _page(page: assets.Asset, frame_ancestors: str | None, policy: str = assets.POLICY) -> Response:
    response = assets.reply(page, "text/html")
    framing = f"; frame-ancestors {frame_ancestors}" if frame_ancestors else ""
    response.headers["Content-Security-Policy"] = policy + framing
    return response


def _filled(name: str, **more: str) -> assets.Asset:
    page, preview = (assets.load(assets.STATIC / one).plain.decode() for one in (name, "preview.html"))
    template = Template(page.replace("<!-- preview.html -->", preview))
    values = previews.describe(request.environ[SITE]) | more
    return assets.pack(template.substitute({key: escape(value) for key, value in values.items()}).encode())


def _front_page() -> Response:
    site: ServedSite = request.environ[SITE]
    return _page(_filled("index.html"), site.origins.frame_ancestors)


def _board_alone() -> Response:
    site: ServedSite = request.environ[SITE]
    page = _filled("play.html", site=site.title or "", oembed=oembed.discovery_link())
    # In a sandboxed frame, WebKit lets 'self' match nothing.
    origin = oembed.own_origin()
    policy = assets.POLICY.replace("'self'", f"'self' {origin}")
    policy = policy.replace("connect-src", f"connect-src {origin.replace('http', 'ws', 1)}")
    return _page(page, site.origins.frame_ancestors, policy)


def _add_page(app: Flask, name: str, view: Callable[[], Response]) -> None:
    # A final slash would send the page's relative links astray.
    def drop_slash() -> Response:
        query = request.query_string.decode("latin-1")
        return Response(status=308, headers={"Location": f"../{name}{'?' if query else ''}{query}"})

    app.add_url_rule(f"/{name}", f"web:{name}", view, strict_slashes=True)
    app.add_url_rule(f"/{name}/", f"web:{name}/", drop_slash, strict_slashes=True)


def mount(app: Flask) -> None:
    """Each file gets a route of its own, so no part of a request ever becomes a path."""
    for file in assets.STATIC.rglob("*"):
        if file.suffix in assets.MEDIA_TYPES:
            name = file.relative_to(assets.STATIC).as_posix()
            app.add_url_rule(f"/{name}", f"web:{name}", partial(_file, file))
    app.add_url_rule("/", "web:index.html", _front_page)
    app.add_url_rule("/oembed", "web:oembed", oembed.describe)
    _add_page(app, "play", _board_alone)
    if (console := assets.STATIC / "console" / "index.html").exists():
        # It holds the organiser's key, so no page may frame it.
        _add_page(app, "admin", lambda: _page(assets.load(console), "'none'"))
