"""The organiser's commands call a running service, so they work whatever store it uses."""

import contextlib
import functools
import itertools
import json
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator, Mapping
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

import click

_PAGE = 100


class _Refused(click.ClickException):
    def __init__(self, refusal: urllib.error.HTTPError) -> None:
        is_problem = refusal.headers.get_content_type() == "application/problem+json"
        super().__init__(json.load(refusal)["detail"] if is_problem else str(refusal))
        self.status = refusal.code
        self.retry_after = int(refusal.headers.get("Retry-After", 10)) if is_problem else 10


class RemoteService(NamedTuple):
    url: str
    key: str

    def call(
        self,
        method: str,
        *path: str,
        body: Any = None,
        query: Mapping[str, Any] | None = None,
        missing_ok: bool = False,
        patient: bool = False,
    ) -> Any:
        """`patient` is for calls that keep the solver busy: they get longer, and wait out a rate limit."""
        while True:
            try:
                with self._reply(method, path, body, query, 600 if patient else 60) as reply:
                    return json.loads(reply.read() or b"null")
            except _Refused as refusal:
                if refusal.status == 404 and missing_ok:
                    return None
                if not (refusal.status == 429 and patient):
                    raise
                click.echo(f"{refusal.message} Waiting.", err=True)
                time.sleep(refusal.retry_after)

    def every(self, name: str, *path: str, query: Mapping[str, Any] | None = None) -> list[Any]:
        """All of a list that comes in pages, each of which has its items under `name`."""
        items: list[Any] = []
        for offset in itertools.count(0, _PAGE):
            page = self.call("GET", *path, query={**(query or {}), "limit": _PAGE, "offset": offset})
            items += page[name]
            if not page["has_more"]:
                break
        return items

    def download(self, *path: str, query: Mapping[str, Any], output: Path | None) -> None:
        """Print a CSV, or write the kind of file that `output` names. That is written only once it has all come."""
        file_format = output.suffix[1:].lower() if output else "csv"
        with self._reply("GET", path, None, {**query, "format": file_format}, 600) as reply:
            if "-provisional" in reply.headers.get("Content-Disposition", ""):
                click.echo("These results are not final: attempts from before the close may still count.", err=True)
            if output is None:
                for chunk in _chunks(reply):
                    click.echo(chunk, nl=False)
                return
            whole = b"".join(_chunks(reply))
        try:
            output.write_bytes(whole)
        except OSError as fault:
            raise click.FileError(str(output), fault.strerror) from None

    @contextlib.contextmanager
    def _reply(
        self, method: str, path: tuple[str, ...], body: Any, query: Mapping[str, Any] | None, seconds: int
    ) -> Iterator[HTTPResponse]:
        address = "/".join([self.url.rstrip("/"), "v1", *(quote(part.strip(), safe="") for part in path)])
        address += f"?{urlencode(query)}" if query else ""
        data = None if body is None else json.dumps(body).encode()
        try:
            request = urllib.request.Request(address, data, {"Content-Type": "application/json"}, method=method)
            request.add_unredirected_header("Authorization", f"Bearer {self.key}")
            with urllib.request.urlopen(request, timeout=seconds) as reply:
                yield reply
        except urllib.error.HTTPError as refusal:
            raise _Refused(refusal) from None
        except BrokenPipeError:  # Whatever was reading the output has stopped, which click handles.
            raise
        except (OSError, ValueError, HTTPException):
            raise click.ClickException(f"No klondike answers at {self.url}. Start it, or set --url.") from None


def _chunks(reply: HTTPResponse) -> Iterator[bytes]:
    try:
        while chunk := reply.read(65_536):
            yield chunk
    except (OSError, HTTPException):
        raise click.ClickException("The reply broke off, so the file is not whole. Try again.") from None


def _check_output(context: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() not in (".xlsx", ".csv"):
        raise click.BadParameter("Give a name that ends in .xlsx or .csv.")
    return path


output_option = click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_check_output,
    help="Write this file instead: a workbook if it ends in .xlsx, or else a .csv.",
)


def with_service(command: Callable[..., None]) -> Callable[..., None]:
    @click.option("--url", envvar="KLONDIKE_URL", default="http://127.0.0.1:8000", show_default=True, show_envvar=True)
    @click.option("--key", envvar="KLONDIKE_ADMIN_KEY", required=True, show_envvar=True, help="The organiser's key.")
    @functools.wraps(command)
    def run(url: str, key: str, **options: Any) -> None:
        command(RemoteService(url if "://" in url else f"http://{url}", key.strip()), **options)

    return run


def show(value: Any) -> None:
    click.echo(json.dumps(value, indent=2, ensure_ascii=False))
