"""The organiser's commands call a running service, so they work whatever store it uses."""

import functools
import json
import urllib.error
import urllib.request
from collections.abc import Callable, Mapping
from http.client import HTTPException
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

import click


class Service(NamedTuple):
    url: str
    key: str

    def call(
        self,
        method: str,
        *path: str,
        body: Any = None,
        query: Mapping[str, Any] | None = None,
        missing_ok: bool = False,
    ) -> Any:
        address = "/".join([self.url.rstrip("/"), "v1", *(quote(part.strip(), safe="") for part in path)])
        address += f"?{urlencode(query)}" if query else ""
        data = None if body is None else json.dumps(body).encode()
        try:
            request = urllib.request.Request(address, data, {"Content-Type": "application/json"}, method=method)
            request.add_unredirected_header("Authorization", f"Bearer {self.key}")
            with urllib.request.urlopen(request, timeout=60) as reply:
                return json.loads(reply.read() or b"null")
        except urllib.error.HTTPError as refusal:
            if refusal.code == 404 and missing_ok:
                return None
            is_problem = refusal.headers.get_content_type() == "application/problem+json"
            raise click.ClickException(json.load(refusal)["detail"] if is_problem else str(refusal)) from None
        except (OSError, ValueError, HTTPException):
            raise click.ClickException(f"No klondike answers at {self.url}. Start it, or set --url.") from None


def with_service(command: Callable[..., None]) -> Callable[..., None]:
    @click.option("--url", envvar="KLONDIKE_URL", default="http://127.0.0.1:8000", show_default=True, show_envvar=True)
    @click.option("--key", envvar="KLONDIKE_ADMIN_KEY", required=True, show_envvar=True, help="The organiser's key.")
    @functools.wraps(command)
    def run(url: str, key: str, **options: Any) -> None:
        command(Service(url if "://" in url else f"http://{url}", key.strip()), **options)

    return run


def show(value: Any) -> None:
    click.echo(json.dumps(value, indent=2, ensure_ascii=False))
