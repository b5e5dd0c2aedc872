"""The organiser's commands for series and their days."""

import base64
from pathlib import Path
from typing import Any, BinaryIO

import click

from klondike.features.series.plan_csv.plan_file import MAX_BYTES

from .challenges import among_options
from .remote import RemoteService, output_option, show, with_service
from .setup_options import as_fields, deal_options, json_option, setup_options

_NOT_SETTINGS = ("name", "retired")


@click.group()
def series() -> None:
    """Set up series of daily challenges, plan their days, and read their standings."""


@series.command("list")
@with_service
def list_series(service: RemoteService) -> None:
    """Print every series as JSON."""
    show(service.call("GET", "series")["series"])


@series.command("set")
@click.argument("name")
@click.option("--timezone", help="An IANA zone, such as Europe/Paris.")
@click.option("--opens-time", help="When each day begins there, such as 06:00.")
@click.option(
    "--weekdays", callback=json_option, help="""As JSON: '{"monday": {"difficulty": "easy"}, "friday": null}'."""
)
@setup_options
@with_service
def set_series(service: RemoteService, name: str, **options: Any) -> None:
    """Create or revive a series, or change what you name and keep the rest."""
    old, given = service.call("GET", "series", name, missing_ok=True) or {}, as_fields(options)
    body = {field: value for field, value in old.items() if field not in _NOT_SETTINGS} | given
    if "variant" in given:
        body["rules"] = given.get("rules")
    elif isinstance(given.get("rules"), dict):
        body["rules"] = old.get("rules", {}) | given["rules"]
    if isinstance(given.get("weekdays"), dict):
        body["weekdays"] = old.get("weekdays", {}) | {day.lower(): one for day, one in given["weekdays"].items()}
    if given.get("winnable") is False and "difficulty" not in given:
        body["difficulty"] = None
    show(service.call("PUT", "series", name, body=body))


@series.command("retire")
@click.argument("name")
@with_service
def retire_series(service: RemoteService, name: str) -> None:
    """Open no more days of a series."""
    service.call("DELETE", "series", name)


@series.command("plan")
@click.argument("name")
@click.argument("file", type=click.File("rb"))
@click.option("--dates", type=click.Choice(["day-first", "month-first"]), help="How to read a date such as 03/04/2031.")
@click.option("--yes", "-y", is_flag=True, help="Do not ask before making the changes.")
@click.option("--dry-run", is_flag=True, help="Only show the changes.")
@with_service
def plan_days(service: RemoteService, name: str, file: BinaryIO, dates: str | None, yes: bool, dry_run: bool) -> None:
    """Plan days from a workbook or a CSV, after showing what would change.

    It has a row for each day, under a header such as: date,title,goal,difficulty
    """
    body = {"file": base64.b64encode(file.read(MAX_BYTES + 1)).decode(), "dates": dates}
    checked = service.call("POST", "series", name, "plan-previews", body=body, patient=True)
    if checked["faults"]:
        faults = (f"Line {fault['line']}: {fault['message']}" for fault in checked["faults"])
        raise click.ClickException("\n".join(["Nothing was changed.", *faults]))
    for row in checked["rows"]:
        verdict = [row["verdict"]] if row["verdict"] and row["action"] != "same" else []
        click.echo(f"{row['date']}  {row['action']:7}  {'; '.join(row['changes'] + verdict)}".rstrip())
    rows = [row for row in checked["rows"] if row["action"] in ("add", "replace")]
    if dry_run or not rows:
        click.echo("Nothing was changed.")
        return
    if not yes:
        click.confirm(f"Plan {_days(len(rows))}?", abort=True)
    for done, row in enumerate(rows):
        try:
            service.call("PUT", "series", name, "days", row["date"], body=row["plan"], patient=True)
        except click.ClickException as refusal:
            advice = f"Planned {_days(done)} before that. Run the command again for the rest."
            raise click.ClickException(f"Line {row['line']}: {refusal.message}\n{advice}") from None
    click.echo(f"Planned {_days(len(rows))}.")


def _days(count: int) -> str:
    return f"{count} day{'s' * (count != 1)}"


@series.command("days")
@click.argument("name")
@click.option("--from", "first", help="A date such as 2030-01-31. Default: today.")
@click.option("--days", type=int, default=31, show_default=True)
@with_service
def list_days(service: RemoteService, name: str, first: str | None, days: int) -> None:
    """Print the calendar, a day to a line."""
    for day in service.call("GET", "series", name, "days", query=as_fields({"from": first, "days": days}))["days"]:
        known = day["challenge"] or day["plan"] or day["usual"]
        state = "voided" if known.get("voided") else day["state"]
        facts = [day["title"], known["variant"], known["difficulty"], known.get("par") and f"par {known['par']}"]
        click.echo(f"{day['date']}  {state:9}  {', '.join(filter(None, facts))}")


@series.command("download")
@click.argument("name")
@click.option("--from", "first", help="A date such as 2030-01-31. Default: today.")
@output_option
@with_service
def download_plan(service: RemoteService, name: str, first: str | None, output: Path | None) -> None:
    """Print the plan of up to 400 days as CSV, or save a workbook, to edit and give to `series plan`."""
    service.download("series", name, "days", query=as_fields({"from": first}), output=output)


@series.group("day")
def day() -> None:
    """Plan, preview, show or clear one day that has not opened."""


def _add_planning(command: str, method: str, summary: str, *tail: str) -> None:
    @day.command(command, help=summary)
    @click.argument("name")
    @click.argument("date")
    @setup_options
    @deal_options
    @with_service
    def plan(service: RemoteService, name: str, date: str, **options: Any) -> None:
        show(service.call(method, "series", name, "days", date, *tail, body=as_fields(options)))


_add_planning("plan", "PUT", "Plan a day, or replace its plan. What you leave out follows the series.")
_add_planning("preview", "POST", "Print what a plan would give, and store nothing.", "preview")


@day.command("show")
@click.argument("name")
@click.argument("date")
@with_service
def show_day(service: RemoteService, name: str, date: str) -> None:
    """Print a day's plan, with its deal, par and solution."""
    show(service.call("GET", "series", name, "days", date))


@day.command("clear")
@click.argument("name")
@click.argument("date")
@with_service
def clear_day(service: RemoteService, name: str, date: str) -> None:
    """Let a day follow its series again."""
    service.call("DELETE", "series", name, "days", date)


@series.command("standings")
@click.argument("name")
@click.option("--period", type=click.Choice(["week", "month", "all"]), default="week", show_default=True)
@click.option("--date", help="Any date in the week or month. Default: today.")
@among_options
@output_option
@with_service
def print_standings(service: RemoteService, name: str, output: Path | None, **query: Any) -> None:
    """Print the whole standings as CSV, or save a workbook."""
    service.download("series", name, "standings", query=as_fields(query), output=output)
