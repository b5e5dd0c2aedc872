"""The solver against a peer: CPU time and deals decided, on one core. README.md gives the peer's protocol."""

import shlex
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from statistics import median
from time import process_time
from typing import NamedTuple, TypeAlias

import click

from klondike.engine import Deal, Game, Rules
from klondike.engine.cards import NAMES
from klondike.solver.exact import judge, solve, warm_up


class Result(NamedTuple):
    verdict: str
    cpu_ms: float
    actions: int = 0


Solver: TypeAlias = Callable[[bytes, int, int], Result]  # from the deck, the draw and the cap in ms
_PYKSOLVE_STATES_PER_MS = 1000


def ours(deck: bytes, draw: int, cap_ms: int) -> Result:
    """Timed from the deck to a line that is shortened and replayed by the engine."""
    start = process_time()
    verdict, moves = solve(Game.start(Deal.from_deck(deck), Rules(draw=draw)), cap_ms, clock=process_time)
    return _capped(verdict, start, cap_ms)._replace(actions=len(moves))


def verdict_alone(deck: bytes, draw: int, cap_ms: int) -> Result:
    """Timed from the deck to the verdict."""
    start = process_time()
    verdict = judge(Game.start(Deal(None, deck), Rules(draw=draw)), cap_ms, clock=process_time)
    return _capped(verdict, start, cap_ms)


def _capped(verdict: str, start: float, cap_ms: int) -> Result:
    cpu_ms = 1000 * (process_time() - start)
    return Result(verdict, cpu_ms) if cpu_ms < cap_ms else Result("unknown", cap_ms)


def pyksolve(deck: bytes, draw: int, cap_ms: int) -> Result:
    """It has no clock, so it gets a limit on states, and a run that overshoots is charged the cap and not counted."""
    try:
        from pyksolve.solver import Solitaire
    except ImportError:
        raise click.ClickException("Give --peer, or run: pip install pyksolve") from None
    game = Solitaire()
    game.load_solitaire("".join(f"{card // 4 + 1:02}{card % 4 + 1}" for card in deck))
    game.reset_game(draw)
    start = process_time()
    result = game.solve_fast(0, 0, _PYKSOLVE_STATES_PER_MS * cap_ms)
    cpu_ms = 1000 * (process_time() - start)
    # Its fast search skips moves, so a failure proves nothing.
    won = result.name.startswith("Solved") and cpu_ms <= cap_ms
    return Result("winnable" if won else "unknown", min(cpu_ms, cap_ms))


@contextmanager
def command_peer(command: str) -> Iterator[Solver]:
    try:
        peer = subprocess.Popen(shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    except (OSError, ValueError) as fault:
        raise click.ClickException(f"The peer does not start: {fault}") from None

    def ask(deck: bytes, draw: int, cap_ms: int) -> Result:
        assert peer.stdin
        assert peer.stdout
        try:
            print(draw, cap_ms, *(NAMES[card] for card in deck), file=peer.stdin, flush=True)
            verdict, cpu_ms = peer.stdout.readline().split()
            return Result(verdict, float(cpu_ms))
        except (OSError, ValueError):
            raise click.ClickException("The peer did not answer with a verdict and a time.") from None

    with peer:
        yield ask


def report(name: str, results: list[Result], cap_ms: int) -> None:
    decided = [result.cpu_ms for result in results if result.verdict != "unknown"]
    within = "".join(f"{sum(ms <= limit for ms in decided):>10}" for limit in (10, 100, cap_ms))
    times = [result.cpu_ms for result in results]
    click.echo(f"{name:<10}{sum(times) / 1000:>10.2f}{median(times):>11.3f}{within}")


@click.command(help=__doc__)
@click.option("--peer", help="A command that speaks the line protocol.  [default: pyksolve]")
@click.option("--draw", "draws", multiple=True, default=(3, 1), show_default=True, type=click.IntRange(1, 3))
@click.option("--deals", default=1000, show_default=True, type=click.IntRange(1))
@click.option("--prefix", default="bench-", show_default=True, help="The seeds are this and 1, 2, 3 and so on.")
@click.option("--cap-ms", default=1000, show_default=True, type=click.IntRange(1))
@click.option("--alone", is_flag=True, help="Leave out the peer.")
def main(peer: str | None, draws: tuple[int, ...], deals: int, prefix: str, cap_ms: int, alone: bool) -> None:
    warm_up()
    decks = [Deal.from_seed(f"{prefix}{number}").deck for number in range(1, deals + 1)]
    with command_peer(peer) if peer else nullcontext(pyksolve) as other:
        for draw in draws:
            # Deal by deal in turn, so that both meet the same load.
            pairs = [(ours(deck, draw, cap_ms), None if alone else other(deck, draw, cap_ms)) for deck in decks]
            mine, theirs = [one for one, _ in pairs], [two for _, two in pairs if two]
            click.echo(f"draw {draw}         CPU s  median ms  in 10 ms    100 ms   the cap")
            report("solve", mine, cap_ms)
            report("judge", [verdict_alone(deck, draw, cap_ms) for deck in decks], cap_ms)
            click.echo(f"median line {median([result.actions for result in mine if result.actions] or [0]):g} actions")
            if theirs:
                report("peer" if peer else "pyksolve", theirs, cap_ms)
                ratio = sum(result.cpu_ms for result in theirs) / sum(result.cpu_ms for result in mine)
                both = zip(mine, theirs, strict=True)
                clashes = sum({one.verdict, two.verdict} == {"winnable", "unwinnable"} for one, two in both)
                click.echo(f"CPU ratio {ratio:.1f}; {clashes} verdicts contradict")


if __name__ == "__main__":
    main()
