"""The `klondike` command."""

import click

from .challenges import challenge, entry
from .copy import copy
from .doctor import doctor
from .grants import grant
from .ladders import ladder
from .members import member
from .players import player
from .review import review
from .series import series
from .serve import compile_solver, openapi, serve
from .sites import console, site
from .solve import solve
from .tournaments import tournament
from .webhooks import webhook


@click.group(
    commands=[
        serve,
        console,
        doctor,
        copy,
        solve,
        review,
        compile_solver,
        openapi,
        series,
        challenge,
        tournament,
        ladder,
        entry,
        player,
        grant,
        webhook,
        site,
        member,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="klondike-service")
def main() -> None:
    """A Klondike solitaire back end."""
