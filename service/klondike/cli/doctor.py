"""The command that checks the operator's Redis."""

import os
import sys

import click

from klondike.infra.core.settings import BadSetting, Settings, misspellings


@click.command()
@click.option("--strict", is_flag=True, help="Fail on a warning too.")
def doctor(strict: bool) -> None:
    """Check the settings, and that the Redis at KLONDIKE_REDIS_URL is fit to keep games.

    It stores nothing, and ends with status 1 if it finds an error.
    """
    from klondike.infra.storage.checks import Finding, examine
    from klondike.server.embedded import CannotStart, check_folder, find_program

    findings = [Finding("warning", "settings", warning) for warning in misspellings(os.environ)]
    try:
        settings = Settings.from_environment(os.environ)
        if settings.redis_url:
            findings += examine(settings.redis_url, settings)
        else:
            check_folder(program := find_program(), settings.data_dir)
            keeper = program or "the built-in store"
            findings.append(Finding("ok", "store", f"With no KLONDIKE_REDIS_URL, {keeper} uses {settings.data_dir}."))
    except CannotStart as fault:
        findings.append(Finding("error", "store", str(fault)))
    except BadSetting as fault:
        findings.append(Finding("error", "settings", str(fault)))
    for level, check, detail, node in findings:
        click.echo(f"{level:<8} {node and f'{node}  '}{check:<12} {detail}")
    failing = ("error", "warning") if strict else ("error",)
    sys.exit(1 if any(finding.level in failing for finding in findings) else 0)
