"""The organiser's commands for webhooks."""

from typing import Any

import click

from .remote import RemoteService, show, with_service

_events_option = click.option(
    "--event",
    "events",
    multiple=True,
    help="A type of notice, such as game.ended. Repeat it for several.",
)


def _read_headers(context: click.Context, option: click.Parameter, lines: tuple[str, ...]) -> dict[str, str] | None:
    if not all(":" in line for line in lines):
        raise click.BadParameter("Write it as 'Name: value'.")
    return dict(line.split(":", 1) for line in lines) or None


_headers_option = click.option(
    "--header",
    "headers",
    multiple=True,
    callback=_read_headers,
    help="'Name: value' to send with each notice, or 'Name:' to stop. Repeat it for several.",
)


@click.group()
def webhook() -> None:
    """Have results sent to a site's back end, and see how that goes."""


@webhook.command("add")
@click.argument("address")
@_events_option
@_headers_option
@with_service
def add_webhook(service: RemoteService, address: str, events: tuple[str, ...], headers: dict[str, str] | None) -> None:
    """Send notices to ADDRESS, of every type unless you choose. Its secret is printed only this once."""
    show(service.call("POST", "webhooks", body={"url": address, "events": events or None, "headers": headers}))


@webhook.command("list")
@with_service
def list_webhooks(service: RemoteService) -> None:
    """Print every webhook, with how it is doing."""
    show(webhooks := service.call("GET", "webhooks")["webhooks"])
    for one in webhooks:
        if one["lost"]:
            lost = f"Notices that expired before they reached {one['id']}: {one['lost']}."
            click.echo(f"{lost} The last was lost at {one['last_lost_at']}.", err=True)


@webhook.command("set")
@click.argument("webhook_id")
@click.option("--address", help="Where to send notices, those that wait too.")
@_events_option
@_headers_option
@click.option("--all-events", is_flag=True, help="Send every type, those of later releases too.")
@click.option("--on/--off", "enabled", default=None, help="While it is off, its notices wait.")
@with_service
def set_webhook(
    service: RemoteService, webhook_id: str, address: str | None, events: tuple[str, ...], **changes: Any
) -> None:
    """Change what you name, and keep the rest."""
    changes |= {"url": address, "events": events or None, "all_events": changes["all_events"] or None}
    show(service.call("PATCH", "webhooks", webhook_id, body=changes))


@webhook.command("delete")
@click.argument("webhook_id")
@with_service
def delete_webhook(service: RemoteService, webhook_id: str) -> None:
    """Delete a webhook, with the deliveries that wait for it."""
    service.call("DELETE", "webhooks", webhook_id)


@webhook.command("rotate")
@click.argument("webhook_id")
@click.option("--overlap-seconds", type=int, help="How long the old secret goes on signing too. Default: a day.")
@with_service
def rotate_secret(service: RemoteService, webhook_id: str, overlap_seconds: int | None) -> None:
    """Give a webhook a new secret, and print it."""
    show(service.call("POST", "webhooks", webhook_id, "secret", body={"overlap_seconds": overlap_seconds}))


@webhook.command("test")
@click.argument("webhook_id")
@with_service
def send_test(service: RemoteService, webhook_id: str) -> None:
    """Send a test notice, and fail if it is not taken."""
    _show_outcome(service.call("POST", "webhooks", webhook_id, "test"))


@webhook.command("deliveries")
@click.argument("webhook_id")
@click.option("--failed", is_flag=True, help="Only those that were given up.")
@click.option("--failing", is_flag=True, help="Only those that were given up, or are being retried.")
@click.option("--limit", type=click.IntRange(1), default=20, show_default=True)
@with_service
def list_deliveries(service: RemoteService, webhook_id: str, failed: bool, failing: bool, limit: int) -> None:
    """Print a webhook's deliveries, the newest first."""
    status = "failing" if failing else "failed" if failed else None
    deliveries: list[Any] = []
    page = {"next": None, "has_more": True}
    while page["has_more"] and len(deliveries) < limit:
        query = {"before": page["next"], "limit": min(100, limit - len(deliveries)), "status": status}
        given = {name: value for name, value in query.items() if value}
        deliveries += (page := service.call("GET", "webhooks", webhook_id, "deliveries", query=given))["deliveries"]
    show(deliveries)
    if page["has_more"]:
        click.echo("There are older ones. Raise --limit to see them.", err=True)


@webhook.command("resend")
@click.argument("webhook_id")
@click.argument("notice_id", required=False)
@with_service
def resend(service: RemoteService, webhook_id: str, notice_id: str | None) -> None:
    """Send one notice again, or else all that have not been delivered."""
    if notice_id is None:
        show(service.call("POST", "webhooks", webhook_id, "resend"))
    else:
        _show_outcome(service.call("POST", "webhooks", webhook_id, "deliveries", notice_id, "resend"))


def _show_outcome(delivery: dict[str, Any]) -> None:
    show(delivery)
    if error := delivery["attempts"][-1]["error"]:
        raise click.ClickException(error)
