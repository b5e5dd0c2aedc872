"""What the fair-play signals catch, and how often they are wrong, among simulated players' wins.

python -m benchmarks.signals --deals 300
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from random import Random
from statistics import median, quantiles
from time import process_time
from typing import NamedTuple

import click

from klondike.engine import VARIANTS, Action, Deal, Game, Rules, replay
from klondike.fairplay import CODES, may_be_too_lucky, signals_of, too_lucky
from klondike.fairplay.sightings import steps_of
from klondike.solver import exact
from klondike.solver.review import odds_given_away

from . import signals_players as players
from .signals_pacing import LINKS, SCRIPTS, as_a_person
from .signals_peer import pyksolve_line

_HONEST = (players.casual, players.steady, players.careless, players.picky, players.patient)
# An expert's game costs a hundred times as much as another's.
_DEALS_FOR_EACH_EXPERT = 3
_OFFICE = 20
_RECENT_WINS = 5


class Win(NamedTuple):
    rows: tuple[str, ...]  # the rows of the table in which it counts
    game: Game
    times: bytes
    neighbours: tuple[bytes, ...] = ()


def _standing(game: Game) -> list[Action]:
    line: list[Action] = []
    for action in game.actions():
        line = line[:-1] if action.type == "undo" else [*line, action]
    return line


def _paced(game: Game, chance: Random, link: str = "fast") -> bytes:
    return as_a_person(steps_of(game), LINKS[link], chance)


def _cheats(
    start: Game, solution: list[Action], scouts: list[Game], office: tuple[bytes, ...], chance: Random
) -> Iterator[Win]:
    solved = players.follow(start, solution, chance)
    for name, script in SCRIPTS.items():
        yield Win((f"cheat: script, {name}",), solved, script(solved.action_count, chance))
    yield Win(("cheat: pre-solved, at a human pace",), solved, _paced(solved, chance))
    if start.rules in (Rules(), Rules(draw=1)) and (line := pyksolve_line(start)):
        solved = players.follow(start, line, chance)
        yield Win(("cheat: pre-solved by pyksolve",), solved, _paced(solved, chance))
    for scout in scouts:
        again = players.follow(start, _standing(scout), chance, slips=0.05)
        if again.status == "won":
            others = [log for log in office if log != scout.log][: _OFFICE - 1]
            yield Win(("cheat: scouted line, same address",), again, _paced(again, chance), (scout.log,))
            yield Win(("cheat: scouted line, in an office of 20",), again, _paced(again, chance), (scout.log, *others))
            yield Win(("cheat: scouted line, another address",), again, _paced(again, chance))


def _wins_on(start: Game, solution: list[Action], chance: Random, *, with_expert: bool) -> Iterator[Win]:
    kinds = [(choose, undoes) for choose in _HONEST for undoes in (False, True)] * 2
    kinds += [(players.expert, chance.random() < 0.5)] * with_expert
    games = [players.play_honestly(start, choose, chance, undoes=undoes) for choose, undoes in kinds]
    for (choose, undoes), game in zip(kinds, games, strict=True):
        if game.status != "won":
            continue
        link = chance.choice(list(LINKS))
        rows = ("all", f"style {choose.__name__}", f"link {link}", "with undo" if undoes else "without undo")
        times = _paced(game, chance, link)
        yield Win(tuple(f"honest: {row}" for row in rows), game, times)
        others = [other.log for other in games if other is not game]
        yield Win(("honest: after one other at the address",), game, times, (chance.choice(others),))
        yield Win(("honest: after seven others at the address",), game, times, tuple(chance.sample(others, 7)))
        yield Win(("honest: in an office of 20",), game, times, tuple(others[: _OFFICE - 1]))
    scouts = [game for game in games if game.status == "won" and game.undos]
    yield from _cheats(start, solution, scouts[:1], tuple(game.log for game in games), chance)


def _wins(variant: str, prefix: str, deals: int) -> Iterator[Win]:
    for number in range(1, deals + 1):
        start = Game.start(Deal.from_seed(f"{prefix}-{number}"), VARIANTS[variant].rules)
        if solution := exact.solve(start, 500).moves:
            chance = Random(f"{variant} {prefix} {number}")
            yield from _wins_on(start, solution, chance, with_expert=number % _DEALS_FOR_EACH_EXPERT == 0)


@lru_cache(maxsize=64)
def _is_too_lucky(seed: str, rules: Rules, actions: tuple[Action, ...]) -> bool:
    game = replay(Deal.from_seed(seed), rules, actions)[0]
    return may_be_too_lucky(game) and too_lucky(game, odds_given_away(game)) is not None


def _share_of_players(raised: list[bool], least: int) -> str:
    """Of those with five wins, each a run of this row's, the share who raised the signal that often."""
    runs = [raised[start : start + _RECENT_WINS] for start in range(len(raised) - _RECENT_WINS + 1)]
    return f"{100 * sum(sum(run) >= least for run in runs) / max(1, len(runs)):.1f}"


@click.command(help=__doc__)
@click.option("--deals", default=300, type=click.IntRange(1), show_default=True, help="For each variant.")
@click.option(
    "--variant", "variants", multiple=True, default=["turn-one", "classic"], type=click.Choice(list(VARIANTS))
)
@click.option("--prefix", default="bench", show_default=True, help="Thresholds were set on `tune`.")
def main(deals: int, variants: tuple[str, ...], prefix: str) -> None:
    exact.warm_up()
    table: defaultdict[str, Counter[str]] = defaultdict(Counter)
    lucky: defaultdict[str, list[bool]] = defaultdict(list)
    cpu_ms = []
    for variant in variants:
        for win in _wins(variant, prefix, deals):
            started = process_time()
            codes = [signal.code for signal in signals_of(win.game, win.times, win.neighbours)]
            cpu_ms.append(1000 * (process_time() - started))
            if is_lucky := _is_too_lucky(str(win.game.deal.seed), win.game.rules, tuple(win.game.actions())):
                codes.append("too_lucky")
            for row in win.rows:
                lucky[row].append(is_lucky)
                table[row].update(["wins", *codes, *["any"] * bool(codes)])
    print("| players | wins | any signal, % |", " | ".join(f"`{code}`" for code in CODES), "|")
    print("| --- " * (3 + len(CODES)) + "|")
    for row, counts in sorted(table.items()):
        shares = [f"{100 * counts[column] / counts['wins']:.1f}" for column in ("any", *CODES)]
        print(f"| {row} | {counts['wins']} |", " | ".join(shares), "|")
    print("\n| players | `too_lucky` in one or more of five wins, % | in two or more |\n| --- | --- | --- |")
    for row, raised in sorted(lucky.items()):
        if "pre-solved" in row or "style" in row:
            print(f"| {row} | {_share_of_players(raised, 1)} | {_share_of_players(raised, 2)} |")
    slowest = quantiles(cpu_ms, n=100)[-1]
    print(f"CPU ms an attempt, without `too_lucky`: median {median(cpu_ms):.1f}, 99th percentile {slowest:.1f}")


if __name__ == "__main__":
    main()
