"""The OpenAPI document as JSON and YAML, and an interactive page that needs no CDN."""

import threading
from collections.abc import Sequence
from functools import cached_property, partial
from importlib.resources import files
from typing import Any

import gevent
import orjson
import yaml
from flask import Flask, Response, request, send_from_directory

from . import openapi
from .routes import Routes
from .site import SITE, ServedSite


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        flat = not any(isinstance(item, dict | list) for item in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=flat)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, style="|" if "\n" in data else None)


_Dumper.add_representer(list, _Dumper.represent_list)
_Dumper.add_representer(str, _Dumper.represent_str)


def _page() -> Response:
    site: ServedSite = request.environ[SITE]
    ancestors = site.origins.frame_ancestors
    headers = {"Content-Security-Policy": f"frame-ancestors {ancestors}"} if ancestors else {}
    return Response(files(str(__package__)).joinpath("docs.html").read_bytes(), headers=headers, mimetype="text/html")


class Documents:
    """Built on first use, which keeps a worker's start short."""

    def __init__(self, all_routes: Sequence[Routes]) -> None:
        self._routes = all_routes
        self._building = threading.Lock()

    @cached_property
    def json(self) -> bytes:
        return orjson.dumps(openapi.build(self._routes))

    @cached_property
    def yaml(self) -> bytes:
        return yaml.dump(
            orjson.loads(self.json), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120
        ).encode()

    def _reply(self, form: str) -> Response:
        """Building takes up to a second, so a real thread does it while the worker goes on serving."""
        with self._building:
            body = vars(self).get(form) or gevent.get_hub().threadpool.apply(getattr, (self, form))
        return Response(body, mimetype=f"application/{form}")

    def mount(self, app: Flask) -> None:
        assets = str(files("flask_swagger_ui") / "dist")
        for form in ("json", "yaml"):
            app.add_url_rule(f"/openapi.{form}", f"openapi.{form}", partial(self._reply, form))
        app.add_url_rule("/docs", "docs", _page, strict_slashes=True)
        app.add_url_rule("/docs/", "docs/", lambda: Response(status=308, headers={"Location": "../docs"}))
        app.add_url_rule("/docs/<name>", "docs-asset", lambda name: send_from_directory(assets, name, max_age=86400))
