import pytest

from klondike.engine import Deal, Game, rules_for
from klondike.engine.scoring import ScoreTally, itemise, total
from tests.support.positions import play, position
from tests.support.vectors import WINS


def scores_after(game, line):
    start, scores = game.score(), []
    for word in line.split():
        play(game, word)
        scores.append(game.score() - start)
    return scores


def test_windows_scores_each_kind_of_move():
    game = position("9D / AC", "3H", "2D", waste="2S", stock="5C", pass_number=1, scoring="windows")
    assert scores_after(game, "2S>t2 AC>f AC>t3 AC>f") == [5, 20, 5, 15]


def test_vegas_counts_the_cards_now_on_the_foundations():
    game = position("AC", "2D", stock="AS", scoring="vegas")
    assert game.score() == -52
    assert scores_after(game, "AC>f AC>t2") == [5, 0]


def test_a_take_back_and_replay_never_gains_even_from_zero():
    game = Game.start(Deal.from_seed("hello"), rules_for("windows"))
    game.wanted, game.layout = (4, 1, 2, 3), game.layout._replace(piles=(bytes([5]), *game.layout.piles[1:]))
    play(game, "AC>t1 AC>f " * 4)
    assert game.score() == 10 - 4 * 5


@pytest.mark.parametrize(
    ("draw", "before", "after"), [(1, 135, 35), (1, 105, 5), (1, 95, 0), (1, -20, -20), (3, 105, 105)]
)
def test_a_recycle_costs_100_at_draw_one_and_stops_at_zero(draw, before, after):
    game = position("KS", waste="AC", draw=draw, scoring="windows")
    game.recycle_cost = game.score() - before
    play(game, "r")
    assert game.score() == after
    play(game, "undo")
    assert game.score() == before


@pytest.mark.parametrize(
    ("cards", "taken_back", "ms", "points"),
    [
        (3, 0, 9_999, 30),
        (3, 0, 25_000, 26),
        (3, 0, 900_000, 0),
        (0, 2, 900_000, -10),
        (52, 0, 29_999, 516),
        (52, 0, 30_000, 514 + 23_333),
        (52, 0, 100_900, 500 + 7_000),
    ],
)
def test_timed_scoring(cards, taken_back, ms, points):
    assert total(itemise("windows-timed", ScoreTally(cards, 0, 0, taken_back, 0, 0), ms)) == points


@pytest.mark.parametrize("scoring", ["vegas", "windows"])
@pytest.mark.parametrize("win", WINS[::3], ids=lambda win: win["variant"])
def test_the_points_of_the_events_add_up_to_the_score(win, scoring):
    game = Game.start(Deal.from_seed(win["seed"]), rules_for(win["variant"], scoring=scoring))
    start = game.score()
    events = play(game, win["line"])
    assert start + sum(event.get("points", 0) for event in events) == game.score() == game.scores()[scoring]["points"]
