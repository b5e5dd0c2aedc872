"""Commands for sites, and the way into the console."""

import base64
import json
import os
from typing import Any, BinaryIO, TextIO

import click

from klondike.features.sites.logo import MOST_KIB
from klondike.infra.core.settings import BadSetting, Settings

from .remote import RemoteService, show, with_service

_KEY_KINDS = {"admin-key": "admin_key", "player-secret": "player_secret"}


@click.group()
def site() -> None:
    """Add, change and delete sites. For a site's own commands, end --url with /sites/NAME."""


@site.command("add")
@click.argument("name")
@click.option("--title")
@click.option("--origin", "origins", multiple=True, help="Such as https://*.example.org. Repeat it for several.")
@with_service
def add_site(service: RemoteService, name: str, title: str | None, origins: tuple[str, ...]) -> None:
    """Create a site. Its keys are printed only this once."""
    # PUT would change one that exists, and "add" should not.
    if not (created := service.call("PUT", "sites", name)).get("admin_key"):
        raise click.ClickException(f"The site {name} exists. Change it with `klondike site set`, or rotate its keys.")
    try:
        if title or origins:
            created |= service.call("PUT", "sites", name, body={"title": title, "origins": origins or None})
    finally:  # The keys must be shown even if a setting is refused.
        show({"url": f"{service.url.rstrip('/')}/sites/{created['name']}", **created})


@site.command("list")
@with_service
def list_sites(service: RemoteService) -> None:
    """Print every site."""
    show(_all_sites(service))


@site.command("share")
@click.argument("name")
@click.argument("mebibytes", type=click.IntRange(0))
@with_service
def set_share(service: RemoteService, name: str, mebibytes: int) -> None:
    """Limit the memory that a site may take in Redis. 0 removes the limit."""
    # PUT would create one that does not exist.
    if name.strip().lower() not in (one["name"] for one in _all_sites(service)):
        raise click.ClickException(f"There is no site called {name}. `klondike site list` shows them.")
    show(service.call("PUT", "sites", name, body={"memory_mib": mebibytes}))


def _all_sites(service: RemoteService) -> list[Any]:
    sites: list[Any] = []
    page = {"has_more": True}
    while page["has_more"]:
        sites += (page := service.call("GET", "sites", query={"offset": len(sites), "limit": 100}))["sites"]
    return sites


@site.command("delete")
@click.argument("name")
@click.confirmation_option(prompt="This deletes the site with all its players, games and boards, for good. Go on?")
@with_service
def delete_site(service: RemoteService, name: str) -> None:
    """Delete a site and all that it stored."""
    service.call("DELETE", "sites", name)


@site.command("show")
@with_service
def show_site(service: RemoteService) -> None:
    """Print the settings of the site at --url."""
    show(service.call("GET", "site"))


@site.command("set")
@click.option("--title")
@click.option("--origin", "origins", multiple=True, help="They replace the list. Repeat it for several.")
@click.option("--names", type=click.Choice(["free", "signed"]), help="With signed, members cannot rename themselves.")
@click.option(
    "--from-file", type=click.File(encoding="utf-8-sig"), help="JSON with any of the settings, such as issuers."
)
@with_service
def set_site(
    service: RemoteService, title: str | None, origins: tuple[str, ...], names: str | None, from_file: TextIO | None
) -> None:
    """Change what you name of the site at --url, and keep the rest."""
    try:
        changes = dict(json.load(from_file)) if from_file else {}
    except (ValueError, TypeError) as fault:
        raise click.BadParameter(f"It must hold a JSON object: {fault}", param_hint="--from-file") from None
    options = {"title": title, "origins": origins or None, "names": names}
    changes |= {name: value for name, value in options.items() if value is not None}
    show(service.call("PATCH", "site", body=changes))


@site.command("logo")
@click.argument("file", type=click.File("rb"), required=False)
@click.option("--remove", is_flag=True, help="Remove the one that was uploaded.")
@with_service
def set_logo(service: RemoteService, file: BinaryIO | None, remove: bool) -> None:
    """Upload a logo for the site at --url: a PNG, JPEG, WebP or GIF of up to 256 KiB."""
    if bool(file) == remove:
        raise click.UsageError("Give either a file or --remove.")
    if file:
        # One byte over is enough for the service to state its limit, which it cannot if the request is too large.
        picture = file.read(MOST_KIB * 1024 + 1)
        show(service.call("PUT", "site", "logo", body={"picture": base64.b64encode(picture).decode()}))
    else:
        service.call("DELETE", "site", "logo")


@site.command("rotate")
@click.argument("which", type=click.Choice(list(_KEY_KINDS)))
@click.option("--overlap-seconds", type=int, help="How long the old one goes on working. Default: a day.")
@click.option("--of", "name", help="As the root's organiser: the site, if it has lost its own key.")
@with_service
def rotate_key(service: RemoteService, which: str, overlap_seconds: int | None, name: str | None) -> None:
    """Make a new key for the site at --url, and print it."""
    path = ("sites", name, "keys") if name else ("site", "keys")
    show(service.call("POST", *path, body={"key": _KEY_KINDS[which], "overlap_seconds": overlap_seconds}))


@click.command()
@click.option("--url", envvar="KLONDIKE_URL", default="http://127.0.0.1:8000", show_default=True, show_envvar=True)
def console(url: str) -> None:
    """Make an organiser's key for the embedded store, and print the console's address.

    Run it as the user who owns the data folder. The new key works at once, and any earlier one stops working.
    """
    from klondike.features.sites.root_key import make_local_key, uses_local_key

    address = f"{url if '://' in url else f'http://{url}'}".rstrip("/") + "/admin"
    try:
        settings = Settings.from_environment(os.environ)
    except BadSetting as fault:
        raise click.ClickException(str(fault)) from None
    if settings.admin_key:
        click.echo(f"The console is at {address}\nIts key is KLONDIKE_ADMIN_KEY.")
        return
    if not uses_local_key(settings):
        raise click.ClickException("With KLONDIKE_REDIS_URL, start every instance with a KLONDIKE_ADMIN_KEY instead.")
    try:
        key = make_local_key(settings)
    except OSError as fault:
        cause = f"Cannot write in {settings.data_dir}: {fault.strerror}."
        raise click.ClickException(f"{cause} Run this as the folder's owner, or set KLONDIKE_DATA_DIR.") from None
    click.echo(f"The organiser's key, shown only this once:\n\n    {key}\n\nThe console:\n\n    {address}#key={key}")
