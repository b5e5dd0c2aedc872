"""The networks that rate positions, what they are told, and their training."""

import random
import zlib

import numpy as np
import pytest
from click.testing import CliRunner

from klondike.engine import Deal, Game, Rules
from klondike.solver.cardsets import FROM_ENGINE, TO_ENGINE
from klondike.solver.compiled import entry
from klondike.solver.fair import features, judge, worth
from klondike.solver.fair.aims import unpack_aim
from klondike.solver.fair.board import pack, unpack
from klondike.solver.fair.features.rows import WITHOUT_LUCK
from klondike.solver.fair.foresight import glance
from klondike.solver.fair.lookahead import new_tree
from klondike.solver.fair.memory import key_of
from klondike.solver.fair.purposes import purpose_of
from klondike.solver.fair.seen import what_is_seen
from klondike.solver.fair.training import trainer as trainer_module
from klondike.solver.fair.training.__main__ import main
from klondike.solver.fair.training.asides import note_aside
from klondike.solver.fair.training.checkpoint import Checkpoint
from klondike.solver.fair.training.comparison import results_of
from klondike.solver.fair.training.curriculum import CURRICULUM, Course
from klondike.solver.fair.training.lessons import LESSON, RIVALS
from klondike.solver.fair.training.luck import luck_of
from klondike.solver.fair.training.selfplay import unseen_start
from klondike.solver.fair.training.trainer import Trainer
from klondike.solver.fair.training.weights import rounded, untrained, weights_of
from tests.support.positions import position, wander

EVERY_RULES = [rules for course in CURRICULUM.values() for rules in course.rules] + [Rules(thoughtful=True)]


@entry
def _describe(board, rows, notes):
    return features.describe(board, 0, rows, notes)


@entry
def _key(board):
    return key_of(board)


def described(game, hidden=None):
    rows, notes = np.zeros(2 * features.MOST_ROWS, np.int64), np.zeros(1, features.NOTES)
    count = _describe(unpack(pack(what_is_seen(game), hidden))[0], rows, notes)
    return rows[:count].tolist(), notes[0]


def test_every_judge_has_a_table_a_curriculum_and_an_effort():
    assert {path.stem for path in judge.FOLDER.iterdir()} == set(CURRICULUM) == set(worth.EFFORTS)
    assert all(np.isfinite(weights_of(judge.table_of(name))).all() for name in worth.EFFORTS)


def test_a_saved_table_comes_back_within_its_rounding(tmp_path, monkeypatch):
    monkeypatch.setattr(judge, "FOLDER", tmp_path)
    weights = untrained()
    judge.save("saved", rounded(weights))
    assert np.abs(weights_of(judge.table_of.__wrapped__("saved")) - weights).max() < 1 / 1000


def test_a_positions_rows_fit_the_table_and_do_not_depend_on_unseen_cards():
    dice = random.Random(1)
    for seed, rules in enumerate(EVERY_RULES):
        for game, action in wander(seed, rules, steps=80):
            rows, _ = described(game)
            assert len(rows) < features.MOST_ROWS
            assert 0 <= min(rows) <= max(rows) < features.OUTPUTS
            unseen = int(unpack(pack(what_is_seen(game)))[0]["unseen"])
            cards = [TO_ENGINE[card] for card in range(52) if (unseen >> card) & 1]
            assert described(game, bytes(dice.sample(cards, len(cards))))[0] == rows, (seed, rules)
            game.play(action)


def test_positions_have_the_rows_that_the_published_judges_learnt():
    checksum = 0
    for seed, rules in enumerate(EVERY_RULES):
        for game, action in wander(seed, rules, steps=80):
            checksum = zlib.crc32(str(sorted(described(game)[0])).encode(), checksum)
            game.play(action)
    assert checksum == 3034403309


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


def test_boards_are_remembered_as_one_only_if_they_have_the_same_rows():
    rows, notes, tree = np.zeros(2 * features.MOST_ROWS, np.int64), np.zeros(1, features.NOTES), new_tree()
    rows_by_key, boards = {}, 0
    # The same deal under every set of rules, so that boards differ as little as they can.
    for rules in EVERY_RULES:
        for game, action in wander(1, rules, steps=40):
            seen = what_is_seen(game)
            purpose = purpose_of(seen)
            glance(unpack(pack(seen))[0], unpack_aim(purpose.aim), judge.table_of(purpose.judge), 40, 9.0, tree)
            for board in tree.boards[: tree.size[0]]:
                found = sorted(rows[: _describe(board, rows, notes)].tolist())
                assert rows_by_key.setdefault(_key(board), found) == found, rules
                boards += 1
            game.play(action)
    assert 1000 < len(rows_by_key) < boards


def test_guesses_at_the_unseen_cards_are_remembered_as_one():
    seen = what_is_seen(Game.start(Deal.from_seed("guesses"), Rules()))
    board = unpack(pack(seen))[0]
    unseen = bytes(TO_ENGINE[card] for card in range(52) if (int(board["unseen"]) >> card) & 1)
    assert _key(unpack(pack(seen, unseen[::-1]))[0]) == _key(board)


def test_one_judge_is_never_given_what_another_said():
    (board, aim), shared = unseen_start(Rules()), new_tree()
    tables = [judge.table_of(name) for name in ("spare-three", "spare-one", "spare-three")]
    alone = [glance(board, aim, table, 40, 0.0, new_tree()) for table in tables]
    assert [glance(board, aim, table, 40, 0.0, shared) for table in tables] == alone
    assert alone[0] != alone[1]


def test_training_teaches_a_judge_who_knows_nothing():
    checkpoint = Checkpoint.starting_from(untrained(), seed=1)
    trainer = Trainer(checkpoint, Course(CURRICULUM["spare-three"].method, {Rules(): 1}))
    for _ in range(4):
        trainer.play_round(pace=0.0003)
    before, after = [results_of(rounded(weights), Rules(), 200) for weights in (untrained(), checkpoint.average)]
    assert after.mean() > before.mean() + 0.1


def test_luck_is_zero_on_average_over_the_cards_that_could_turn_up():
    table, aim, dice = judge.table_of("spare-three"), unseen_start(Rules())[1], np.zeros(1, np.int64)
    lucks = []
    for turned_up, *face_down in [("8H", "KD", "9D"), ("KD", "8H", "9D"), ("9D", "KD", "8H")]:
        game = position(f"{face_down[0]} / {turned_up}", f"{face_down[1]} / 7S", stock="2C 3C 5C")
        board = unpack(pack(what_is_seen(game)))[0]
        cards = [1 << FROM_ENGINE[card] for card in (*game.layout.piles[0], game.layout.piles[1][0])]
        board["fresh"], board["unseen"] = cards[1], sum(cards)
        lucks.append(luck_of(board, aim, table, new_tree(), dice))
    assert max(lucks) > 0
    assert sum(lucks) == pytest.approx(0, abs=1e-9)


def test_an_aside_teaches_what_a_search_finds_from_there():
    # Every line from here is a sure win.
    game = position("KS", "KC", "KD", "KH", stock="QS QC QD QH", home="JS JC JD JH")
    table, aim, tree = judge.table_of("spare-three"), unseen_start(Rules())[1], new_tree()
    glance(unpack(pack(what_is_seen(game)))[0], aim, table, 40, 9.0, tree)
    group, dice, taught = np.ones(RIVALS, LESSON), np.zeros(1, np.int64), []
    for _ in range(20):
        if note_aside(tree, new_tree(), aim, table, dice, group):
            taught.append(group[0]["target"] / group[0]["stake"])
            assert not group[1:]["stake"].any()
    assert taught
    assert taught == pytest.approx([1] * len(taught))


@pytest.fixture
def short_rounds(monkeypatch):
    monkeypatch.setattr(trainer_module, "_GAMES_A_ROUND", 10)


def test_a_resumed_run_learns_exactly_what_an_unbroken_one_does(tmp_path, short_rounds):
    course, path = CURRICULUM["limited-one"], tmp_path / "run.npz"
    unbroken = Checkpoint.starting_from(weights_of(judge.table_of("limited-one")), seed=3)
    trainer = Trainer(unbroken, course)
    trainer.play_round(pace=0.001)
    unbroken.write(path)
    trainer.play_round(pace=0.001)

    resumed = Checkpoint.read(path)
    assert not np.array_equal(resumed.average, unbroken.average)
    Trainer(resumed, course).play_round(pace=0.001)
    assert all(np.array_equal(value, getattr(resumed, name)) for name, value in vars(unbroken).items())


def test_a_failed_write_leaves_the_last_checkpoint_whole(tmp_path, monkeypatch):
    def fill_the_disk(file, **_arrays):
        file.write(b"half a file")
        raise OSError("No space left on device")

    path = tmp_path / "run.npz"
    Checkpoint.starting_from(untrained(), seed=1).write(path)
    monkeypatch.setattr(np, "savez", fill_the_disk)
    with pytest.raises(OSError, match="No space"):
        Checkpoint.starting_from(untrained(), seed=2).write(path)
    assert Checkpoint.read(path).seed == 1


def test_the_command_runs_resumes_compares_and_publishes(tmp_path, monkeypatch, short_rounds):
    def command(verb, *options):
        return CliRunner().invoke(main, [verb, "limited-one", str(tmp_path / "runs"), *options])

    path = tmp_path / "runs" / "limited-one.npz"
    assert "no checkpoint" in command("publish").output
    command("run", "--seconds", "0.001")
    first = Checkpoint.read(path)
    command("run", "--seconds", str(first.seconds))
    assert Checkpoint.read(path).rounds == first.rounds
    command("run", "--seconds", str(first.seconds + 0.001), "--sights", "2")
    assert Checkpoint.read(path).rounds > first.rounds
    assert "gain" in command("compare", "--deals", "20").output

    monkeypatch.setattr(judge, "FOLDER", tmp_path)
    command("publish")
    assert np.array_equal(judge.table_of.__wrapped__("limited-one").rows, rounded(Checkpoint.read(path).average).rows)


def test_several_runs_are_published_as_their_mean(tmp_path, monkeypatch):
    monkeypatch.setattr(judge, "FOLDER", tmp_path)
    for folder, weight in (("one", 0.25), ("other", 0.75)):
        weights = np.full_like(untrained(), weight)
        Checkpoint.starting_from(weights, seed=0).write(tmp_path / folder / "limited-one.npz")
    CliRunner().invoke(main, ["publish", "limited-one", str(tmp_path / "one"), str(tmp_path / "other")])
    assert (weights_of(judge.table_of.__wrapped__("limited-one")) == 0.5).all()
