"""The OpenAPI document as JSON and YAML, and an interactive page that needs no CDN."""

from collections.abc import Sequence
from functools import cached_property
from importlib.resources import files
from typing import Any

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

    @cached_property
    def json(self) -> bytes:
        return orjson.dumps(openapi.build(self._routes))

    @cached_property
    def yaml(self) -> bytes:
        return yaml.dump(
            orjson.loads(self.json), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120
        ).encode()

    def mount(self, app: Flask) -> None:
        assets = str(files("flask_swagger_ui") / "dist")
        app.add_url_rule("/openapi.json", "openapi.json", lambda: Response(self.json, mimetype="application/json"))
        app.add_url_rule("/openapi.yaml", "openapi.yaml", lambda: Response(self.yaml, mimetype="application/yaml"))
        app.add_url_rule("/docs", "docs", _page, strict_slashes=True)
        app.add_url_rule("/docs/", "docs/", lambda: Response(status=308, headers={"Location": "../docs"}))
        app.add_url_rule("/docs/<name>", "docs-asset", lambda name: send_from_directory(assets, name, max_age=86400))
