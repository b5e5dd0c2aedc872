"""How short the solver's lines are, beside pyksolve's `solve_minimal`. Budgets and times are CPU time, on one core."""

from collections.abc import Iterator
from itertools import count, islice
from statistics import mean
from time import process_time
from typing import NamedTuple

import click

from klondike.engine import Action, Deal, Game, Rules
from klondike.solver.exact import judge, shortest, solve, warm_up

_TURNED_UP = 21  # pyksolve counts turning a card up as a move


class Line(NamedTuple):
    length: int | None  # moves and draws; None if it found no win
    proved: bool
    cpu_s: float


def winnable_games(prefix: str, draw: int) -> Iterator[Game]:
    games = (Game.start(Deal.from_seed(f"{prefix}{number}"), Rules(draw=draw)) for number in count(1))
    return (game for game in games if judge(game, 1000, clock=process_time) == "winnable")


def _length(moves: list[Action]) -> int | None:
    return sum(move.type != "recycle" for move in moves) or None


def quick(game: Game) -> Line:
    start = process_time()
    return Line(_length(solve(game, 10_000, clock=process_time).moves), False, process_time() - start)


def ours(game: Game, budget_ms: int) -> Line:
    start = process_time()
    _, moves, proved = shortest(game, budget_ms, clock=process_time)
    return Line(_length(moves), proved, process_time() - start)


def pyksolve(game: Game, states: int) -> Line:
    try:
        from pyksolve.solver import Solitaire
    except ImportError:
        raise click.ClickException("Give --peer-states 0, or run: pip install pyksolve") from None
    peer = Solitaire()
    peer.load_solitaire("".join(f"{card // 4 + 1:02}{card % 4 + 1}" for card in game.deal.deck))
    peer.reset_game(game.rules.draw)
    start = process_time()
    result = peer.solve_minimal(states).name
    length = peer.moves_made_normalized_count - _TURNED_UP if result.startswith("Solved") else None
    return Line(length, result == "SolvedMinimal", process_time() - start)


def _brief(line: Line) -> str:
    return f"{line.length}{' proved' if line.proved else ''} in {line.cpu_s:.2f} s"


def report(name: str, lines: list[Line], best: list[int]) -> None:
    over = [100 * (line.length / least - 1) for line, least in zip(lines, best, strict=True) if line.length] or [0]
    won, proved = sum(line.length is not None for line in lines), sum(line.proved for line in lines)
    cpu_s = mean(line.cpu_s for line in lines)
    click.echo(f"{name:<18}{won:>5}{proved:>8}{cpu_s:>12.3f}{mean(over):>11.2f}{max(over):>12.2f}")


@click.command(help=__doc__)
@click.option("--draw", "draws", multiple=True, default=(3, 1), show_default=True, type=click.IntRange(1, 3))
@click.option("--deals", default=50, show_default=True, type=click.IntRange(1), help="How many winnable deals.")
@click.option("--prefix", default="fresh-", show_default=True, help="The seeds are this and 1, 2, 3 and so on.")
@click.option("--budget-ms", "budgets", multiple=True, default=(100, 1000, 10_000), show_default=True, type=int)
@click.option("--peer-states", default=5_000_000, show_default=True, help="pyksolve's limit; 0 leaves it out.")
def main(draws: tuple[int, ...], deals: int, prefix: str, budgets: tuple[int, ...], peer_states: int) -> None:
    warm_up()
    for draw in draws:
        results: dict[str, list[Line]] = {}
        # Deal by deal in turn, so that all meet the same load.
        for game in islice(winnable_games(prefix, draw), deals):
            lines, line = {"solve": quick(game)}, None
            for budget_ms in sorted(budgets):
                # With more time it would only repeat a proof.
                line = lines[f"shortest {budget_ms} ms"] = line if line and line.proved else ours(game, budget_ms)
            if peer_states:
                lines["pyksolve"] = pyksolve(game, peer_states)
            for name, line in lines.items():
                results.setdefault(name, []).append(line)
            click.echo(f"draw {draw}, {game.deal.seed}: {'; '.join(map(_brief, lines.values()))}", err=True)
        by_deal = list(zip(*results.values(), strict=True))
        best = [min(line.length for line in row if line.length) for row in by_deal]
        click.echo(f"draw {draw}              won  proved  mean CPU s  % over best  at worst")
        for name, column in results.items():
            report(name, column, best)
        beaten = [
            name
            for name, column in results.items()
            for line, least in zip(column, best, strict=True)
            if line.proved and line.length != least
        ]
        click.echo(f"mean best line {mean(best):.1f}; proofs that a shorter line refutes: {beaten or 'none'}\n")


if __name__ == "__main__":
    main()
