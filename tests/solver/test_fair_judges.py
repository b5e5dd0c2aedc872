"""The networks that rate positions, and their training."""

import numpy as np

from klondike.engine import Rules
from klondike.solver.fair import judge, training, worth


def test_every_judge_has_a_table_a_curriculum_and_an_effort():
    assert {path.stem for path in judge.FOLDER.iterdir()} == set(training.CURRICULUM) == set(worth.EFFORTS)
    assert all(np.isfinite(judge.table_of(name)).all() for name in worth.EFFORTS)


def test_a_saved_table_comes_back_within_its_rounding(tmp_path, monkeypatch):
    monkeypatch.setattr(judge, "FOLDER", tmp_path)
    table = training.untrained_table()
    judge.save("saved", table)
    assert np.abs(judge.table_of.__wrapped__("saved") - table).max() < 1 / 1000


def test_training_teaches_a_judge_who_knows_nothing():
    trainer = training.Trainer(training.untrained_table(), {Rules(): 1}, seed=1)
    first, *_, last = [np.mean(trainer.play_round(pace=0.0003, fade=0.7)) for _ in range(3)]
    assert last > first + 0.1
