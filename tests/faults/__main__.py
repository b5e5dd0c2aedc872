"""The long run: every fault, again and again, on each kind of Redis."""

import gc
import shutil
import signal
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

import click

from .client import Broken
from .stage import Stage, staged
from .stores import STORES
from .strikes import FAULTS, Strike, reckon, strike


@click.command()
@click.option("--moves", default=1_000_000, show_default=True, help="At least this many, shared among the stores.")
@click.option("--minutes", default=240.0, show_default=True, help="Begin no more rounds of faults after this long.")
@click.option("--players", default=24, show_default=True, type=click.IntRange(4, 500))
@click.option("--store", "stores", multiple=True, type=click.Choice(list(STORES)), help="[default: all]")
@click.option("--fault", "faults", multiple=True, type=click.Choice(list(FAULTS)), help="[default: all]")
def main(moves: int, minutes: float, players: int, stores: tuple[str, ...], faults: tuple[str, ...]) -> None:
    """Play games through faults on loopback, then check each game against what its client was told."""
    plan = {kind: [name for name in faults or FAULTS if kind in FAULTS[name].stores] for kind in stores or STORES}
    plan = {kind: names for kind, names in plan.items() if names}
    if not plan:
        raise click.UsageError("None of those faults can strike those stores.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped then too
    folder, began = Path(tempfile.mkdtemp(prefix="faults-")), time.monotonic()
    strikes: dict[str, list[Strike]] = defaultdict(list)
    totals: Counter[str] = Counter()
    try:
        for place, (kind, names) in enumerate(plan.items(), 1):
            (folder / kind).mkdir()
            with staged(folder / kind, kind, players=players, workers=2) as stage:
                while True:
                    for name in names:
                        progress = f"{time.monotonic() - began:.0f} s, {kind}, {stage.crowd.moves():,} moves"
                        click.echo(f"{progress}: {name}", err=True)
                        # The relays are threads of this process. Walking its whole journal would hang them for seconds.
                        gc.freeze()
                        strikes[name].append(strike(stage, name))
                    share = place / len(plan)
                    has_enough = totals["moves"] + stage.crowd.moves() >= moves * share
                    if has_enough or time.monotonic() - began > minutes * 60 * share:
                        break
                if broken := reckon(stage):
                    raise Broken("\n".join(broken))
                totals.update(_totals(stage))
    except (Broken, TimeoutError) as fault:
        raise click.ClickException(f"{fault}\nThe logs are in {folder}.") from None
    shutil.rmtree(folder)

    click.echo("| fault | times | 503s | median 503 | slowest 503 | slowest recovery |\n" + "| --- " * 6 + "|")
    for name in filter(strikes.__contains__, FAULTS):
        click.echo(_row(name, strikes[name]))
    counted = ", ".join(f"{count:,} {what}" for what, count in totals.items())
    click.echo(f"\nNo promise was broken in {time.monotonic() - began:.0f} s: {counted}.")


def _totals(stage: Stage) -> dict[str, int]:
    games = stage.crowd.games()
    return {
        "moves": stage.crowd.moves(),
        "requests to move": sum(bot.requests for bot in stage.crowd.bots),
        "games": sum(told.kind == "game" for told in games),
        "attempts": sum(told.challenge_id is not None for told in games),
        "wins": sum(told.state["status"] == "won" for told in games),
        "matches": sum(told.kind == "match" for told in games),
        "streams": sum(told.watcher is not None for told in games),
        "notices": sum(map(len, stage.crowd.receiver.notices.values())),
    }


def _row(name: str, strikes: list[Strike]) -> str:
    waits = [refusal.seconds for one in strikes for refusal in one.refusals]
    prompt = [f"{measure(waits) * 1000:,.0f} ms" if waits else "" for measure in (statistics.median, max)]
    recovery = max(one.recovery_seconds for one in strikes)
    return f"| `{name}` | {len(strikes)} | {len(waits):,} | {' | '.join(prompt)} | {recovery:.1f} s |"


if __name__ == "__main__":
    main()
