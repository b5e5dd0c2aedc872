"""An owner's commands for the members of a site's team."""

import click

from klondike.infra.core.roles import ROLES

from .remote import RemoteService, show, with_service


@click.group()
def member() -> None:
    """Give each person or server a key of their own, with a role."""


@member.command("add")
@click.argument("name")
@click.option("--role", type=click.Choice(list(ROLES)), required=True)
@with_service
def add_member(service: RemoteService, name: str, role: str) -> None:
    """Add a member. Their key, and their link to the console, are printed only this once."""
    invited = service.call("POST", "site", "members", body={"name": name, "role": role})
    show({**invited, "link": f"{service.url.rstrip('/')}/admin#key={invited['key']}"})


@member.command("list")
@with_service
def list_members(service: RemoteService) -> None:
    """Print the members as JSON."""
    show(service.every("members", "site", "members", query={}))


@member.command("set")
@click.argument("member_id")
@click.option("--name")
@click.option("--role", type=click.Choice(list(ROLES)))
@with_service
def change_member(service: RemoteService, member_id: str, name: str | None, role: str | None) -> None:
    """Change a member's name or role."""
    show(service.call("PATCH", "site", "members", member_id, body={"name": name, "role": role}))


@member.command("remove")
@click.argument("member_id")
@with_service
def remove_member(service: RemoteService, member_id: str) -> None:
    """Remove a member. Their key stops working."""
    service.call("DELETE", "site", "members", member_id)
