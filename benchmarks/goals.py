"""How often the goal search reaches a verdict, and how much shorter its lines are than a win's first moves."""

import argparse
import time
from collections import Counter
from statistics import median

from klondike.engine import Conditions, Deal, Game, Goal, replay, rules_for
from klondike.solver import exact, goals
from klondike.solver.goals.solving import SHORTEST

CASES = [
    ("classic", "20 cards", Conditions(Goal("cards", count=20))),
    ("turn-one", "20 cards", Conditions(Goal("cards", count=20))),
    ("turn-one", "two sevens", Conditions(Goal("rank", rank="7", count=2))),
    ("classic", "four aces", Conditions(Goal("rank", rank="A", count=4))),
    ("classic", "queen of hearts", Conditions(Goal("card", card="QH"))),
    ("vegas", "0 points", Conditions(Goal("score", points=0))),
    ("windows", "400 points", Conditions(Goal("score", points=400))),
]


def measure(variant: str, conditions: Conditions, deals: int, budget_ms: int) -> list[object]:
    rules = rules_for(variant)
    verdicts: Counter[str] = Counter()
    pars, savings, without_a_win = [], [], 0
    started = time.process_time()
    for number in range(1, deals + 1):
        deal = Deal.from_seed(f"bench-{number}")
        verdict, line = goals.solve(Game.start(deal, rules, conditions), budget_ms, polish=SHORTEST)
        verdicts[verdict] += 1
        if line:
            pars.append(len(line))
            win = exact.solve(Game.start(deal, rules), 100)
            without_a_win += win.verdict == "unwinnable"
            by_winning, _ = replay(deal, rules, win.moves, Conditions(conditions.goal))
            savings += [by_winning.moves - len(line)] if by_winning.status == "won" else []
    cpu_ms = round((time.process_time() - started) * 1000 / deals)
    counts = [verdicts["winnable"], without_a_win, verdicts["unwinnable"], verdicts["unknown"]]
    return [*counts, median(pars or [0]), median(savings or [0]), cpu_ms]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--budget-ms", type=int, default=1000)
    options = parser.parse_args()
    exact.warm_up()
    print("variant | goal | yes | of which cannot be won | no | unknown | median par | moves saved | CPU ms a deal")
    for variant, name, conditions in CASES:
        row = [variant, name, *measure(variant, conditions, options.deals, options.budget_ms)]
        print(*row, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
