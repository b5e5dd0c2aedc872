"""The compiled player behind fair hints, and the difficulty that it measures."""

import csv
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from klondike.engine import Conditions, Deal, Game, Rules, rules_for
from klondike.solver.fair import difficulty, fair_hint, foresight, moves, playout, steps, tuning, warm_up
from klondike.solver.fair.board import pack, unpack
from klondike.solver.fair.grading import _win_share
from klondike.solver.fair.hint import _first_action
from klondike.solver.fair.purposes import purpose_of
from klondike.solver.fair.seen import what_is_seen
from klondike.solver.fair.weights import WEIGHTS
from tests.support.positions import wander

with (Path(__file__).parents[1] / "data" / "verdicts.csv").open() as file:
    VERDICTS = list(csv.DictReader(file))


def deals(variant, verdict):
    rules = rules_for(variant)
    kind = (str(rules.draw), str(rules.passes or "unlimited"), verdict)
    return [Deal.from_seed(row["seed"]) for row in VERDICTS if (row["draw"], row["passes"], row["verdict"]) == kind]


@pytest.mark.parametrize("rules", [{}, {"draw": 2, "passes": 3}, {"partial_runs": False}, {"draw": 1, "passes": 1}])
def test_every_compiled_move_does_what_the_engine_does(rules):
    for seed in range(3):
        for game, action in wander(seed, Rules(thoughtful=True, scoring="windows", **rules), steps=100):
            game.conditions = Conditions(move_limit=1000)
            seen = what_is_seen(game)
            for macro in steps.steps_from(pack(seen), purpose_of(seen).aim) if game.status == "playing" else ():
                card, *_ = moves.parts(macro.move)
                trial = game.copy()
                while True:
                    step = _first_action(what_is_seen(trial), macro.move)
                    trial.apply(step)
                    if step.card >> 2 == card >> 2:
                        break
                # Equal bytes, since a route must be worth the same from each position along it.
                assert pack(what_is_seen(trial)) == macro.after
                assert trial.score() - game.score() == macro.points
            game.play(action)


@pytest.mark.parametrize("variant", ["classic", "turn-one", "one-pass", "vegas"])
def test_the_quick_player_never_wins_a_deal_that_cannot_be_won(variant):
    lost = deals(variant, "unwinnable")
    assert len(lost) >= 40
    assert not any(_win_share(deal, rules_for(variant), 3000) for deal in lost)


@pytest.mark.parametrize("variant", ["classic", "turn-one", "vegas"])
def test_each_level_holds_a_useful_share_of_winnable_deals(variant):
    levels = Counter(difficulty(deal, rules_for(variant)) for deal in deals(variant, "winnable")[:60])
    assert min(levels[level] for level in ("easy", "medium", "hard")) >= levels.total() / 12


def test_a_level_depends_only_on_the_cards_and_the_rules_of_play():
    for deal in deals("classic", "winnable")[:10]:
        levels = {difficulty(deal, rules_for(variant)) for variant in ("classic", "windows", "thoughtful")}
        assert levels == {difficulty(Deal.from_deck(deal.deck), Rules())}


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(draw=1, passes=99), Rules(draw=1, passes=2, reshuffle=True, blind_draw=True)]
)
def test_a_deal_that_plays_itself_is_easy(rules):
    # The lowest cards are dealt last, so they lie on top of the piles.
    assert difficulty(Deal.from_deck([*range(27, -1, -1), *range(28, 52)]), rules) == "easy"


def test_tuning_teaches_a_player_who_knows_nothing():
    weights = np.zeros_like(WEIGHTS)
    starts = unpack(b"".join(pack(what_is_seen(Game.start(Deal.from_seed(str(n)), Rules()))) for n in range(200)))
    before = tuning._fitness(weights, starts, 0)
    tuning.tune(weights, 0, Rules(), rounds=1)
    assert tuning._fitness(weights, starts, 0) > before + 0.03


def test_nothing_is_compiled_after_the_warm_up():
    entries = [
        moves.safe_tableau_move,
        steps._try_all,
        playout.play_out,
        foresight.glance,
        foresight.surprise,
        foresight.stopped,
    ]
    warm_up()
    before = [list(entry.signatures) for entry in entries]
    for rules in (Rules(passes=1), Rules(thoughtful=True, partial_runs=False)):
        game = Game.start(Deal.from_seed("warm"), rules)
        while hint := fair_hint(game):
            game.play(hint)
    assert [entry.signatures for entry in entries] == before
