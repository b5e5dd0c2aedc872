"""The `klondike` command."""

from pkgutil import resolve_name

import click

_COMMANDS = {
    "challenge": "challenges:challenge",
    "compile": "serve:compile_solver",
    "console": "sites:console",
    "copy": "copy:copy",
    "doctor": "doctor:doctor",
    "entry": "challenges:entry",
    "grant": "grants:grant",
    "ladder": "ladders:ladder",
    "member": "members:member",
    "openapi": "serve:openapi",
    "player": "players:player",
    "review": "review:review",
    "series": "series:series",
    "serve": "serve:serve",
    "site": "sites:site",
    "solve": "solve:solve",
    "tournament": "tournaments:tournament",
    "webhook": "webhooks:webhook",
}


class _LoadedOnDemand(click.Group):
    """`serve` must not import what the others do: no library may take hold of ssl before gevent has patched it."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return resolve_name(f"{__name__}.{_COMMANDS[cmd_name]}") if cmd_name in _COMMANDS else None


@click.group(cls=_LoadedOnDemand, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="klondike-service")
def main() -> None:
    """A Klondike solitaire back end."""
