"""The networks that rate positions, what they are told, and their training."""

import random

import numpy as np
import pytest

from klondike.engine import Rules
from klondike.solver.cardsets import FROM_ENGINE, TO_ENGINE
from klondike.solver.compiled import entry
from klondike.solver.fair import features, judge, worth
from klondike.solver.fair.board import pack, unpack
from klondike.solver.fair.features.rows import WITHOUT_LUCK
from klondike.solver.fair.seen import what_is_seen
from klondike.solver.fair.training.checkpoint import Checkpoint
from klondike.solver.fair.training.curriculum import CURRICULUM, Course
from klondike.solver.fair.training.trainer import Trainer, untrained_table
from tests.support.positions import position, wander


@entry
def _describe(board, rows, notes):
    return features.describe(board, 0, rows, notes)


def described(game, hidden=None):
    rows, notes = np.zeros(2 * features.MOST_ROWS, np.int64), np.zeros(1, features.NOTES)
    count = _describe(unpack(pack(what_is_seen(game), hidden))[0], rows, notes)
    return rows[:count].tolist(), notes[0]


def test_every_judge_has_a_table_a_curriculum_and_an_effort():
    assert {path.stem for path in judge.FOLDER.iterdir()} == set(CURRICULUM) == set(worth.EFFORTS)
    assert all(np.isfinite(judge.table_of(name)).all() for name in worth.EFFORTS)


def test_a_saved_table_comes_back_within_its_rounding(tmp_path, monkeypatch):
    monkeypatch.setattr(judge, "FOLDER", tmp_path)
    table = untrained_table()
    judge.save("saved", table)
    assert np.abs(judge.table_of.__wrapped__("saved") - table).max() < 1 / 1000


def test_a_positions_rows_fit_the_table_and_do_not_depend_on_unseen_cards():
    dice = random.Random(1)
    every_rules = [rules for course in CURRICULUM.values() for rules in course.rules] + [Rules(thoughtful=True)]
    for seed, rules in enumerate(every_rules):
        for game, action in wander(seed, rules, steps=80):
            rows, _ = described(game)
            assert len(rows) < features.MOST_ROWS
            assert 0 <= min(rows) <= max(rows) < features.OUTPUTS
            unseen = int(unpack(pack(what_is_seen(game)))[0]["unseen"])
            cards = [TO_ENGINE[card] for card in range(52) if (unseen >> card) & 1]
            assert described(game, bytes(dice.sample(cards, len(cards))))[0] == rows, (seed, rules)
            game.play(action)


@pytest.mark.parametrize(
    ("stock", "moves"),
    [
        pytest.param("2C 3C 6C 2D 3D 5H", True, id="by a chain of two stock cards"),
        pytest.param("2C 3C 6C 2D 3D 9D 5H 9C TD", True, id="by a card that comes within reach after another has left"),
        pytest.param("2C 5H 9C 2D 3D 6C", False, id="not by a card that nothing brings within reach"),
    ],
)
def test_the_plan_moves_a_cover_without_luck(stock, moves):
    game = position("KD / 4S", "KC / 7D", stock=stock)
    cover = FROM_ENGINE[game.layout.piles[0][-1]]
    assert bool((described(game)[1]["moved"][WITHOUT_LUCK] >> cover) & 1) == moves


def test_training_teaches_a_judge_who_knows_nothing():
    course = Course(CURRICULUM["spare-three"].method, {Rules(): 1})
    trainer = Trainer(Checkpoint.starting_from(untrained_table(), seed=1), course)
    first, *_, last = [np.mean(trainer.play_round(pace=0.0003)) for _ in range(5)]
    assert last > first + 0.1
